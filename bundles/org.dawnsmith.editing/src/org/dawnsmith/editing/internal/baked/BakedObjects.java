package org.dawnsmith.editing.internal.baked;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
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
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.DecoratorSet;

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
    Catalog installed = state.baseline().installed();
    var warnings = new ArrayList<Problem>();
    for (Tag tag : state.manifest().changes().keySet()) {
      for (InstalledLayout layout : state.registry().layouts()) {
        firstMoved(layout, tag, installed).ifPresent(key -> warnings.add(warning(key, tag)));
      }
      if (!sourcesPosedBy(tag).isEmpty()) {
        var original = new OverlayCatalog.Item(installed.entry(tag), installed.read(tag));
        firstMovedThrough(tag, new OverlayCatalog(state.baseline().catalog(), List.of(original)))
            .ifPresent(key -> warnings.add(warning(key, tag)));
      }
    }
    return warnings;
  }

  private static Problem warning(RowKey key, Tag delta) {
    return Problem.warning(
            "a byte delta changes where this object is, so its bounds and collision do not follow; revert "
                + delta
                + " and edit the object itself")
        .about(key.toString());
  }

  /** The first such object in another tag that a change of this one has moved or dropped. */
  Optional<RowKey> firstMovedThrough(Tag tag, Catalog earlier) {
    return sourcesPosedBy(tag).stream()
        .flatMap(
            source ->
                state.registry().layouts().stream()
                    .flatMap(layout -> firstMoved(layout, source, earlier).stream()))
        .findFirst();
  }

  /** The other installed tags whose rows are decoded with the help of this one. */
  List<Tag> sourcesPosedBy(Tag tag) {
    try {
      return DecoratorSet.blocksDecodedWith(state.baseline().installed(), tag);
    } catch (Refusal damaged) {
      return List.of();
    }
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

  /**
   * The first that is neither as installed nor as it was earlier. Rows are compared by their order,
   * since a delta may have written the list elsewhere.
   */
  private Optional<RowKey> firstMoved(InstalledLayout layout, Tag source, Catalog earlier) {
    List<Row> rows = installedRows(layout, source);
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    Baseline baseline = state.baseline();
    try {
      IntFunction<Optional<Values>> installed = poses(layout, baseline.installed(), source);
      IntFunction<Optional<Values>> before = poses(layout, earlier, source);
      IntFunction<Optional<Values>> now = poses(layout, baseline.catalog(), source);
      for (int index = 0; index < rows.size(); index++) {
        Optional<Values> pose = now.apply(index);
        if (!pose.equals(installed.apply(index))
            && !pose.equals(before.apply(index))
            && isBaked(layout, rows.get(index))) {
          return Optional.of(layout.key(rows.get(index)));
        }
      }
    } catch (Refusal reportedAsUnreadable) {
      return Optional.empty();
    }
    return Optional.empty();
  }

  private IntFunction<Optional<Values>> poses(InstalledLayout layout, Catalog tags, Tag source) {
    try {
      List<Row> rows = layout.rows(tags, source);
      return index ->
          index < rows.size() ? Optional.of(layout.read(tags, rows.get(index))) : Optional.empty();
    } catch (Refusal unreadable) {
      if (state.manifest().changes().containsKey(source)) {
        throw unreadable;
      }
      return index -> Optional.empty(); // Another tag's delta has cut these rows off.
    }
  }
}
