package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.Committer;
import org.dawnsmith.team.internal.git.Uncommitted;
import org.dawnsmith.team.internal.git.Underway;
import org.dawnsmith.team.internal.resolve.Choices;
import org.dawnsmith.team.internal.resolve.Resolution;
import org.dawnsmith.team.internal.resolve.Resolver;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.widgets.Question;

/**
 * Starts, finishes and aborts merges, with the questions and reports around them. For the UI
 * thread.
 */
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

  static String finishLabel(Underway stopped) {
    return (stopped == Underway.MERGE ? "Commit " : "Continue ") + stopped.title();
  }

  /**
   * @param message for the commit of a merge; other commits have their own
   */
  static void finish(ProjectSession session, Underway stopped, String message) {
    String label = finishLabel(stopped);
    boolean isMerge = stopped == Underway.MERGE;
    if (isMerge
        ? !UnsavedScripts.allowReading(session, label)
        : !UnsavedScripts.allowRewriting(session, label)) {
      return;
    }
    TeamWork.change(
            session,
            label,
            (git, monitor) -> {
              // It may have been settled by hand, and so not be staged.
              new Resolver(session.folder(), TeamWork.game(session)).run(Choices.NONE, monitor);
              GitQuestions.requireIdentity(git, monitor);
              if (isMerge) {
                new Committer(git).commitMerge(message.isBlank() ? "Merge" : message, monitor);
              } else {
                new Committer(git).proceed(monitor);
              }
              return Underway.in(git).isEmpty();
            })
        .onDone(
            isOver -> {
              ConflictCompare.close(session, conflict -> true);
              if (isOver) {
                TeamWork.showHistory();
              }
            })
        .start();
  }

  static void askToAbort(ProjectSession session, Underway stopped) {
    String label = "Abort " + stopped.title();
    Question.ask(
        label,
        "Go back to where you were before the "
            + stopped.noun()
            + "? You lose the conflicts that you have settled, and "
            + (stopped == Underway.REBASE
                ? "what you have edited or committed since it began."
                : "your edits to the merged files.")
            + TeamWork.COPIES_STAY,
        List.of(Map.entry(label, () -> abort(session, stopped, label))));
  }

  private static void abort(ProjectSession session, Underway stopped, String label) {
    if (UnsavedScripts.allowRewriting(session, label)) {
      TeamWork.change(session, label, (git, monitor) -> new Uncommitted(git).abort(monitor))
          .onDone(
              copies -> {
                ConflictCompare.close(session, conflict -> true);
                TeamWork.showHistory();
                Messages.status("The " + stopped.noun() + " is aborted.");
              })
          .start();
    }
  }
}
