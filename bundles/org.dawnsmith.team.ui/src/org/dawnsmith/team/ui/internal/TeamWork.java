package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;
import org.dawnsmith.team.internal.git.KeptCopies;
import org.dawnsmith.team.internal.git.Launcher;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.workspace.ProblemOpener;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Git work on a project of the IDE, as jobs for the caller to start. */
final class TeamWork {
  private static final String HISTORY_VIEW = "org.dawnsmith.team.ui.history";
  private static final String CONFLICTS_VIEW = "org.dawnsmith.team.ui.conflicts";
  private static final QualifiedName CHANGES_FILES =
      new QualifiedName("org.dawnsmith.team.ui", "changes");
  static final String COPIES_STAY =
      "\n\nCopies of the files stay in the project's folder "
          + KeptCopies.FOLDER
          + " for "
          + KeptCopies.DAYS_KEPT
          + " days.";

  private TeamWork() {}

  /**
   * Work that may change the project's files, in its turn among the edits. The project then
   * reloads.
   */
  static <T> BackgroundTask<T> change(
      ProjectSession session, String label, BiFunction<GitProject, IProgressMonitor, T> task) {
    BackgroundTask<T> work =
        session.inTurn(
            label,
            monitor -> {
              try {
                return withGit(session, monitor, task);
              } finally {
                session.refresh();
                session.refreshFiles();
              }
            });
    work.job().setProperty(CHANGES_FILES, true);
    return work;
  }

  static boolean isChange(Job job) {
    return job.getProperty(CHANGES_FILES) != null;
  }

  /** Runs work that the user asked for, in which Git may ask for a password. For a job. */
  static <T> T withGit(
      ProjectSession session,
      IProgressMonitor monitor,
      BiFunction<GitProject, IProgressMonitor, T> task) {
    return GitQuestions.attend(
        monitor,
        attended -> {
          try (GitProject git = GitProject.open(session.folder(), attended)) {
            return task.apply(git, attended);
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
    Navigation.showView(CONFLICTS_VIEW);
  }

  static void showHistory() {
    Navigation.showView(HISTORY_VIEW);
  }

  /** Goes to the object or tag of a subject, if it is one. */
  static void goTo(ProjectSession session, String subject) {
    if (RowKey.parse(subject).isPresent()
        || PartKey.parse(subject).isPresent()
        || Tag.parse(subject).isPresent()) {
      ProblemOpener.goTo(session, subject);
    }
  }

  /** Since narrow columns cut their text. */
  static void showCellsOnHover(TableViewer viewer) {
    Table table = viewer.getTable();
    table.addListener(
        SWT.MouseMove,
        event -> {
          String cells =
              Stream.ofNullable(table.getItem(new Point(event.x, event.y)))
                  .flatMap(TeamWork::cellsOf)
                  .collect(Collectors.joining("\n"));
          table.setToolTipText(LegacyActionTools.escapeMnemonics(cells));
        });
  }

  private static Stream<String> cellsOf(TableItem row) {
    Table table = row.getParent();
    return IntStream.range(0, table.getColumnCount())
        .filter(i -> !row.getText(i).isEmpty())
        .mapToObj(i -> (i == 0 ? "" : table.getColumn(i).getText() + ": ") + row.getText(i));
  }

  static <T> List<T> selected(TableViewer table, Class<T> type) {
    return table.getStructuredSelection().stream()
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }
}
