package org.dawnsmith.ui.internal.workspace;

import org.dawnsmith.ui.internal.IdeActivator;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A command on the project that has the focus. It is disabled while there is none. */
@NonNullByDefault({})
public abstract class ProjectHandler extends AbstractHandler {
  private final Runnable stopListening =
      IdeActivator.focus()
          .changed()
          .listen(focus -> fireHandlerChanged(new HandlerEvent(this, true, false)));

  protected abstract void execute(ProjectSession session, ExecutionEvent event);

  @Override
  public final Object execute(ExecutionEvent event) {
    IdeActivator.focus()
        .session()
        .ifPresent(session -> session.input().inOrderForProject(() -> execute(session, event)));
    return null;
  }

  @Override
  public boolean isEnabled() {
    return IdeActivator.focus().session().isPresent();
  }

  @Override
  public void dispose() {
    stopListening.run();
  }
}
