package org.dawnsmith.ui.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.editing.ProjectEvent;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/**
 * Gives the workspace's project the manifest's new name, unless the user has named it otherwise
 * there. That closes and reopens its editors, so it waits for a moment when nothing is under way.
 * For the UI thread.
 */
final class NameFollower {
  private static final int RETRY_MILLIS = 300;

  private final ProjectSession session;
  private final Runnable attempt = this::attempt;
  private Optional<String> wanted = Optional.empty();

  NameFollower(ProjectSession session) {
    this.session = session;
  }

  void saved(ProjectEvent event) {
    String before = event.before().manifest().name();
    String after = event.after().manifest().name();
    if (!before.equals(after)
        && (wanted.isPresent() || ModNature.isNamedAfter(session.resource(), before))) {
      wanted = Optional.of(after);
      attempt();
    }
  }

  private void attempt() {
    IProject project = session.resource();
    wanted =
        wanted.filter(
            name ->
                project.isOpen() && !ModNature.nameFor(project, name).equals(project.getName()));
    if (!(wanted.orElse(null) instanceof String name)) {
      return;
    }
    if (isUserAtWork(name)) {
      Display.getCurrent().timerExec(RETRY_MILLIS, attempt);
    } else {
      wanted = Optional.empty();
      boolean hasFocus =
          PlatformUI.getWorkbench()
              .getService(UserFocus.class)
              .session()
              .equals(Optional.of(session));
      new BackgroundTask<>("Rename Project", monitor -> ModNature.rename(project, name, monitor))
          .onDone(
              renamed -> {
                if (hasFocus) {
                  Injection.make(Projects.class).reveal(renamed);
                }
              })
          .start();
    }
  }

  /** The field in which the name was just entered does not count. */
  private boolean isUserAtWork(String name) {
    return session.isBusy()
        || session.isLinked()
        || Job.getJobManager().find(BackgroundTask.FAMILY).length > 0
        || UnsavedScripts.isAnyIn(session)
        || Display.getCurrent().getFocusControl() instanceof Text field
            && !field.getText().strip().equals(name)
        || Stream.of(Display.getCurrent().getShells())
            .anyMatch(shell -> shell.getData() instanceof Dialog);
  }
}
