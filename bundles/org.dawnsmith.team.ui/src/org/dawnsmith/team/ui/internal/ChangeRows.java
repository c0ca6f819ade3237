package org.dawnsmith.team.ui.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.diff.ItemChange;
import org.dawnsmith.team.internal.git.Comparison;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.Uncommitted;
import org.dawnsmith.ui.internal.ProjectSession;

/**
 * What a commit changed, or what is uncommitted, for the UI thread to show.
 *
 * @param files the keys of those rows that are about a file, and not about the project's data
 * @param fault why the data could not be compared object by object
 */
record ChangeRows(
    List<ItemChange> rows, Set<String> files, List<Ghost> ghosts, Optional<Refusal> fault) {
  static final ChangeRows NONE = new ChangeRows(List.of(), Set.of(), List.of(), Optional.empty());
  static final String ALL_DATA = "The map edits, assets and mod details";

  static ChangeRows of(Comparison versions, ProjectSession session) {
    InstalledValues installed = TeamWork.installed(session);
    Manifest none = Manifest.named("");
    return new ChangeRows(
        versions.differences(installed),
        versions.files().stream()
            .map(ItemChange::key)
            .filter(path -> !Uncommitted.unitOf(path).equals(Uncommitted.DATA))
            .collect(Collectors.toSet()),
        Ghost.between(
            versions.before().orElse(none), versions.after().orElse(none), installed, Ghost.OLD),
        Optional.empty());
  }

  /** Has a row for all that a commit would take, so that even a damaged file can be discarded. */
  static ChangeRows uncommitted(GitProject git, ProjectSession session) {
    ChangeRows known;
    try {
      known = of(Comparison.uncommitted(git), session);
    } catch (Refusal e) {
      known = new ChangeRows(List.of(), Set.of(), List.of(), Optional.of(e));
    }
    var rows = new ArrayList<>(known.rows);
    var files = new HashSet<>(known.files);
    Set<String> listed = rows.stream().map(known::unitOf).collect(Collectors.toSet());
    for (Uncommitted.File file : new Uncommitted(git).files()) {
      if (listed.add(file.unit())) {
        rows.add(new ItemChange(file.unit(), file.isData() ? ALL_DATA : file.path(), "changed"));
        if (!file.isData()) {
          files.add(file.path());
        }
      }
    }
    return new ChangeRows(rows, files, known.ghosts, known.fault);
  }

  boolean isOfFile(ItemChange row) {
    return files.contains(row.key());
  }

  /** What is committed or discarded along with a row. */
  String unitOf(ItemChange row) {
    return isOfFile(row) ? row.key() : Uncommitted.DATA;
  }
}
