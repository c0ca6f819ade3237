package org.dawnsmith.debug.ui.internal;

import java.util.List;
import java.util.Map;
import org.dawnsmith.debug.internal.wire.ToGame.Stride;
import org.dawnsmith.debug.ui.internal.model.ScriptThread;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextActivation;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;

/**
 * Resume or one of the three steps. Eclipse's own handlers work only while the Debug view is open,
 * and has the script selected.
 */
@NonNullByDefault({})
final class StepHandler extends AbstractHandler {
  /** Gives the commands their keys and their tool bar. */
  private static final String CONTEXT = DebugUi.BUNDLE + ".stepping";

  private static final Map<String, Stride> COMMANDS =
      Map.of(
          "Resume",
          Stride.RUN,
          "StepInto",
          Stride.INTO,
          "StepOver",
          Stride.OVER,
          "StepReturn",
          Stride.OUT);

  private final ScriptDebugger debugger;
  private final Stride stride;
  private final Runnable stopListening;

  private StepHandler(ScriptDebugger debugger, Stride stride) {
    this.debugger = debugger;
    this.stride = stride;
    stopListening =
        debugger
            .changed()
            .listen(ignored -> fireHandlerChanged(new HandlerEvent(this, true, false)));
  }

  /** Offers the commands until the returned action is run. */
  static Runnable offer(ScriptDebugger debugger) {
    IContextService contexts = PlatformUI.getWorkbench().getService(IContextService.class);
    // A window's handlers win over Eclipse's, which are the workbench's.
    IHandlerService handlers =
        UserFocus.page().orElseThrow().getWorkbenchWindow().getService(IHandlerService.class);
    List<IHandlerActivation> active =
        COMMANDS.entrySet().stream()
            .map(
                command ->
                    handlers.activateHandler(
                        "org.eclipse.debug.ui.commands." + command.getKey(),
                        new StepHandler(debugger, command.getValue())))
            .toList();
    IContextActivation context = contexts.activateContext(CONTEXT);
    return () -> {
      contexts.deactivateContext(context);
      handlers.deactivateHandlers(active);
      active.forEach(activation -> activation.getHandler().dispose());
    };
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
