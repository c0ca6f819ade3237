package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.team.internal.git.FileConflict;
import org.dawnsmith.team.internal.git.FileMerge;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.dawnsmith.ui.internal.widgets.Question;
import org.eclipse.core.runtime.OperationCanceledException;

/** Carries out the user's decisions about files in conflict. For the UI thread. */
final class FileConflicts {
  private static final String LABEL = "Settle Conflicts";

  private FileConflicts() {}

  /** Answers whether the work has started. */
  static boolean decide(
      ProjectSession session, List<FileConflict> conflicts, Consumer<FileMerge> decision) {
    if (conflicts.isEmpty() || !UnsavedScripts.allowRewriting(session, LABEL)) {
      return false;
    }
    TeamWork.change(
            session,
            LABEL,
            (git, monitor) -> {
              conflicts.forEach(conflict -> decision.accept(new FileMerge(git, conflict)));
              return conflicts;
            })
        .onDone(
            settled -> {
              ConflictCompare.close(session, settled::contains);
              TeamWork.showConflicts();
            })
        .start();
    return true;
  }

  /**
   * Asks first if that drops changes to a text which do not conflict. For a job.
   *
   * @throws OperationCanceledException if the user declines
   */
  static void take(FileMerge file, Side side) {
    Optional<String> cause = file.whyTextIsTakenWhole();
    if (cause.isPresent()) {
      Question.confirmInJob(
          LABEL,
          notByLines(file.conflict(), cause)
              + side.of(
                  " Take our whole file, and drop all their changes to it?",
                  " Take their whole file, and drop all our changes to it?")
              + TeamWork.COPIES_STAY,
          "&Take the Whole File");
    }
    file.take(side);
  }

  /**
   * Asks first if the file is only ours, as Git leaves one that it cannot merge. For a job.
   *
   * @throws OperationCanceledException if the user declines
   */
  static void markSettled(FileMerge file) {
    if (file.conflict().isOnBothSides() && file.isAsOurs()) {
      Question.confirmInJob(
          LABEL,
          file.conflict().path()
              + " is just as our side has it. Keep it so, and drop all their changes to it?",
          "&Keep Our File");
    }
    file.settle();
  }

  static String notByLines(FileConflict conflict, Optional<String> cause) {
    return conflict.path()
        + " cannot be merged by lines"
        + cause.map(", because "::concat).orElse("")
        + ".";
  }
}
