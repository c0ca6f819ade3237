package org.dawnsmith.team.ui.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.FileConflict;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.Underway;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.resolve.Resolver;
import org.dawnsmith.ui.internal.ProjectSession;

/**
 * What a merge has left to decide at one moment, for the UI thread to show.
 *
 * @param message the one that Git has prepared for the commit
 * @param hasWork whether Resolve would do anything
 * @param fault why the manifest's conflicts cannot be told
 */
record OpenConflicts(
    List<Conflict> conflicts,
    List<Ghost> ghosts,
    List<FileConflict> files,
    Optional<Underway> underway,
    String message,
    boolean hasWork,
    Optional<Refusal> fault) {
  static final OpenConflicts NONE =
      new OpenConflicts(
          List.of(), List.of(), List.of(), Optional.empty(), "", false, Optional.empty());

  /** A merge whose manifest cannot be read is still told of, so that it can be aborted. */
  static OpenConflicts read(ProjectSession session) {
    List<FileConflict> files = List.of();
    Optional<Underway> underway = Optional.empty();
    String message = "";
    if (GitProject.find(session.folder()).orElse(null) instanceof GitProject git) {
      try (git) {
        files = FileConflict.in(git);
        underway = Underway.in(git);
        message = new Branches(git).preparedMessage();
      }
    }
    try {
      Merged merged = new Resolver(session.folder(), TeamWork.game(session)).read();
      boolean hasWork =
          session.failure().isPresent()
              || !merged.equals(Merged.of(session.opened().state().manifest()));
      InstalledValues installed = TeamWork.installed(session);
      var ghosts =
          new ArrayList<>(Ghost.between(merged.ours(), merged.theirs(), installed, Ghost.OURS));
      ghosts.addAll(Ghost.between(merged.theirs(), merged.ours(), installed, Ghost.THEIRS));
      return new OpenConflicts(
          merged.conflicts(TeamWork.game(session)),
          ghosts,
          files,
          underway,
          message,
          hasWork,
          Optional.empty());
    } catch (Refusal e) {
      return new OpenConflicts(
          List.of(), List.of(), files, underway, message, false, Optional.of(e));
    }
  }

  /** Each a {@link Conflict} or a {@link FileConflict}. */
  List<Object> rows() {
    return Stream.<Object>concat(conflicts.stream(), files.stream()).toList();
  }

  String headline() {
    if (!rows().isEmpty()) {
      return Numbers.count(rows().size(), "conflict")
          + (underway.equals(Optional.of(Underway.REBASE))
              ? ". In a rebase, Theirs is your own commit."
              : ". Double-click one to see it.");
    } else if (hasWork) {
      return "Resolve can finish this merge by itself.";
    }
    return underway.isPresent() ? "No conflicts are left." : "No conflicts.";
  }
}
