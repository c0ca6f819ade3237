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
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.resolve.Resolver;
import org.dawnsmith.ui.internal.ProjectSession;

/**
 * What a merge has left to decide at one moment, for the UI thread to show.
 *
 * @param message for the commit, if a merge is waiting for one
 * @param hasWork whether Resolve would do anything
 * @param fault why the manifest's conflicts cannot be told
 */
record OpenConflicts(
    List<Conflict> conflicts,
    List<Ghost> ghosts,
    List<FileConflict> files,
    Optional<String> message,
    boolean hasWork,
    Optional<Refusal> fault) {
  static final OpenConflicts NONE =
      new OpenConflicts(List.of(), List.of(), List.of(), Optional.empty(), false, Optional.empty());

  /** A merge whose manifest cannot be read is still told of, so that it can be aborted. */
  static OpenConflicts read(ProjectSession session) {
    List<FileConflict> files = List.of();
    Optional<String> message = Optional.empty();
    if (GitProject.find(session.folder()).orElse(null) instanceof GitProject git) {
      try (git) {
        var branches = new Branches(git);
        files = FileConflict.in(git);
        message = Optional.of(branches.preparedMessage()).filter(text -> branches.isMerging());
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
          message,
          hasWork,
          Optional.empty());
    } catch (Refusal e) {
      return new OpenConflicts(List.of(), List.of(), files, message, false, Optional.of(e));
    }
  }

  /** Each a {@link Conflict} or a {@link FileConflict}. */
  List<Object> rows() {
    return Stream.<Object>concat(conflicts.stream(), files.stream()).toList();
  }

  String headline() {
    if (!rows().isEmpty()) {
      return Numbers.count(rows().size(), "conflict") + ". Double-click one to see it.";
    } else if (hasWork) {
      return "Resolve can finish this merge by itself.";
    }
    return message.isPresent() ? "No conflicts are left." : "No conflicts.";
  }
}
