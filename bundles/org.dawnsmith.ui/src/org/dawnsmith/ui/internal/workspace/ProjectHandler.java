package org.dawnsmith.ui.internal.workspace;

import jakarta.inject.Inject;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.handlers.HandlerUtil;

/** A command on the project that has the focus. It is disabled while there is none. */
@NonNullByDefault({})
public abstract class ProjectHandler extends AbstractHandler {
  private UserFocus focus;
  private Runnable stopListening;

  @Inject
  final void follow(UserFocus injected) {
    focus = injected;
    stopListening =
        focus.changed().listen(ignored -> fireHandlerChanged(new HandlerEvent(this, true, false)));
  }

  protected abstract void execute(ProjectSession session, ExecutionEvent event);

  @Override
  public final Object execute(ExecutionEvent event) {
    if (HandlerUtil.getActiveMenuSelection(event) instanceof IStructuredSelection clicked
        && clicked.getFirstElement() instanceof IProject project) {
      focus.choose(project);
    }
    focus
        .session()
        .ifPresent(session -> session.input().inOrderForProject(() -> execute(session, event)));
    return null;
  }

  @Override
  public boolean isEnabled() {
    return focus.session().isPresent();
  }

  @Override
  public void dispose() {
    stopListening.run();
  }
}
