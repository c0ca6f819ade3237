package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.function.BiFunction;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;
import org.dawnsmith.team.internal.git.Launcher;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.workspace.ProblemOpener;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** Git work on a project of the IDE, as jobs for the caller to start. */
final class TeamWork {
  static final String CONFLICTS_VIEW = "org.dawnsmith.team.ui.conflicts";

  private TeamWork() {}

  /**
   * Work that may change the project's files, in its turn among the edits. The project then
   * reloads.
   */
  static <T> BackgroundTask<T> change(
      ProjectSession session, String label, BiFunction<GitProject, IProgressMonitor, T> task) {
    return session.inTurn(
        label,
        monitor -> {
          try (GitProject git = GitProject.open(session.folder(), monitor)) {
            return task.apply(git, monitor);
          } finally {
            session.refresh();
            session.refreshFiles();
          }
        });
  }

  static BackgroundTask<Boolean> setUp(ProjectSession session) {
    return session.inTurn(
        "Set Up Git",
        monitor -> {
          try (GitProject git =
              GitProject.find(session.folder(), monitor)
                  .orElseGet(() -> GitProject.create(session.folder(), monitor))) {
            return new GitSetup(git).run(Launcher.ofThisProduct());
          } finally {
            session.refreshFiles();
          }
        });
  }

  static ChosenGame game(ProjectSession session) {
    return session.state().map(ProjectState::chosenGame).orElse(ChosenGame.NONE);
  }

  static InstalledValues installed(ProjectSession session) {
    return new InstalledValues(
        game(session), session.state().map(ProjectState::registry).orElseGet(Registry::installed));
  }

  static void showConflicts() {
    try {
      if (UserFocus.page().orElse(null) instanceof IWorkbenchPage page) {
        // Showing an e4 view for the first time without activating it fails.
        page.showView(CONFLICTS_VIEW);
      }
    } catch (PartInitException e) {
      throw new IllegalStateException("The Conflicts view does not open", e);
    }
  }

  /** Goes to the object or tag of a subject, if it is one. */
  static void goTo(ProjectSession session, String subject) {
    if (RowKey.parse(subject).isPresent()
        || PartKey.parse(subject).isPresent()
        || Tag.parse(subject).isPresent()) {
      ProblemOpener.goTo(session, subject);
    }
  }

  static <T> List<T> selected(TableViewer table, Class<T> type) {
    return table.getStructuredSelection().stream().map(type::cast).toList();
  }
}
