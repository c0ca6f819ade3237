package org.dawnsmith.editing.internal.baked;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * The installed objects from whose poses other data is baked, such as bounds and collision. Rules
 * rebuild that for an object edit, but not for a byte delta.
 */
public record BakedObjects(ProjectState state) {
  /** The first such object whose row starts at one of some offsets. */
  public Optional<RowKey> firstAt(Tag tag, IntPredicate offsets) {
    for (InstalledLayout layout : state.registry().layouts()) {
      for (Row row : installedRows(layout, tag)) {
        if (offsets.test(row.offset()) && isBaked(layout, row)) {
          return Optional.of(layout.key(row));
        }
      }
    }
    return Optional.empty();
  }

  /** One warning for each delta that moves or drops such an object. */
  public List<Problem> warningsOfDeltas() {
    var warnings = new ArrayList<Problem>();
    for (Tag tag : state.manifest().changes().keySet()) {
      for (InstalledLayout layout : state.registry().layouts()) {
        firstMoved(layout, tag)
            .map(
                key ->
                    Problem.warning(
                            "a byte delta changes where this object is, so its bounds and collision do not follow; revert "
                                + tag
                                + " and edit the object itself")
                        .about(key.toString()))
            .ifPresent(warnings::add);
      }
    }
    return warnings;
  }

  boolean isBaked(InstalledLayout layout, Row row) {
    Catalog installed = state.baseline().installed();
    var edit =
        new ObjectEdit(layout.kind(), layout.reference(installed, layout.key(row)), Values.NONE);
    return state.registry().rules().stream()
        .anyMatch(
            rule ->
                rule.makesCollisionFollow(edit)
                    ? rule.mayMoveCollisionOf(edit, installed)
                    : rule.takes(edit));
  }

  /** None in a tag that the project adds, or that is damaged: a change may be what mends it. */
  List<Row> installedRows(InstalledLayout layout, Tag tag) {
    Catalog installed = state.baseline().installed();
    try {
      return installed.find(tag).isPresent() ? layout.rows(installed, tag) : List.of();
    } catch (Refusal damaged) {
      return List.of();
    }
  }

  /** Rows are compared by their order, since a delta may have written the list elsewhere. */
  private Optional<RowKey> firstMoved(InstalledLayout layout, Tag tag) {
    Baseline baseline = state.baseline();
    List<Row> before = installedRows(layout, tag);
    try {
      List<Row> after = before.isEmpty() ? before : layout.rows(baseline.catalog(), tag);
      for (int index = 0; index < before.size(); index++) {
        Row row = before.get(index);
        boolean stays =
            index < after.size()
                && layout
                    .read(baseline.installed(), row)
                    .equals(layout.read(baseline.catalog(), after.get(index)));
        if (!stays && isBaked(layout, row)) {
          return Optional.of(layout.key(row));
        }
      }
    } catch (Refusal reportedAsUnreadable) {
      return Optional.empty();
    }
    return Optional.empty();
  }
}
