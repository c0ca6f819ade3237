package org.dawnsmith.debug.ui.internal;

import jakarta.inject.Inject;
import org.dawnsmith.debug.internal.wire.ToGame.Stride;
import org.dawnsmith.debug.ui.internal.model.ScriptThread;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Resume and the three steps. Eclipse's own handlers work only while the Debug view is open, and
 * has the script selected.
 */
@NonNullByDefault({})
public final class StepHandler extends AbstractHandler implements IExecutableExtension {
  private final ScriptDebugger debugger;
  private final Runnable stopListening;
  private Stride stride;

  @Inject
  public StepHandler(ScriptDebugger debugger) {
    this.debugger = debugger;
    stopListening =
        debugger
            .changed()
            .listen(ignored -> fireHandlerChanged(new HandlerEvent(this, true, false)));
  }

  @Override
  public void setInitializationData(IConfigurationElement element, String property, Object data) {
    stride = Stride.valueOf((String) data);
  }

  @Override
  public Object execute(ExecutionEvent event) {
    debugger.thread().ifPresent(thread -> thread.go(stride));
    return null;
  }

  @Override
  public boolean isEnabled() {
    return debugger.thread().filter(ScriptThread::isSuspended).isPresent();
  }

  @Override
  public void dispose() {
    stopListening.run();
  }
}
