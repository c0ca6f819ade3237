package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.Uncommitted;
import org.dawnsmith.team.internal.resolve.Resolution;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.widgets.Question;

/** Starts and aborts merges, with the questions and reports around them. For the UI thread. */
final class Merging {
  private Merging() {}

  /**
   * The work that merges a branch, and brings up the conflicts if it stops; to be started. Empty if
   * the user does not save the editors first.
   */
  static Optional<BackgroundTask<Resolution>> of(
      ProjectSession session, String command, String branch) {
    if (!UnsavedScripts.allowRewriting(session, command)) {
      return Optional.empty();
    }
    return Optional.of(
        TeamWork.change(
                session,
                command,
                (git, monitor) -> {
                  var branches = new Branches(git);
                  if (git.hasCommits() && branches.hasDivergedFrom(branch)) {
                    GitQuestions.requireIdentity(git, monitor);
                  }
                  return branches.merge(branch, TeamWork.game(session), monitor);
                })
            .onDone(
                resolution -> {
                  if (resolution.isComplete()) {
                    Messages.status("Merged " + branch + ".");
                  } else {
                    TeamWork.showConflicts();
                  }
                }));
  }

  static void askToAbort(ProjectSession session) {
    Question.ask(
        "Abort Merge",
        "Go back to your last commit? You lose the conflicts that you have settled, and your edits to the merged files."
            + TeamWork.COPIES_STAY,
        List.of(Map.entry("Abort Merge", () -> abort(session))));
  }

  private static void abort(ProjectSession session) {
    if (UnsavedScripts.allowRewriting(session, "Abort Merge")) {
      TeamWork.change(
              session, "Abort Merge", (git, monitor) -> new Uncommitted(git).abortMerge(monitor))
          .onDone(
              copies -> {
                ConflictCompare.close(session, conflict -> true);
                TeamWork.showHistory();
                Messages.status("The merge is aborted.");
              })
          .start();
    }
  }
}
