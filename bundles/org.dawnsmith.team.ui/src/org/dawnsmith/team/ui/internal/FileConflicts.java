package org.dawnsmith.team.ui.internal;

import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.team.internal.git.FileConflict;
import org.dawnsmith.team.internal.git.FileMerge;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;

/** Carries out the user's decisions about files in conflict. For the UI thread. */
final class FileConflicts {
  private static final String LABEL = "Settle Conflicts";

  private FileConflicts() {}

  static void decide(
      ProjectSession session, List<FileConflict> conflicts, Consumer<FileMerge> decision) {
    if (conflicts.isEmpty() || !UnsavedScripts.allowRewriting(session, LABEL)) {
      return;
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
  }
}
