package org.dawnsmith.editing.internal.baked;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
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

  /**
   * The objects, baked or not, that a tag's delta leaves neither as installed nor as they were
   * earlier. Collision instances are not among them.
   */
  List<DeltaMove> movesOf(Tag delta, Catalog earlier) {
    var moves = new ArrayList<DeltaMove>();
    for (InstalledLayout layout : state.registry().layouts()) {
      if (layout.traits().isCollision()) {
        continue;
      }
      moves.addAll(movesIn(layout, delta, delta, earlier));
      for (Tag source : sourcesPosedBy(delta)) {
        Catalog without = earlier == state.baseline().installed() ? without(delta) : earlier;
        moves.addAll(movesIn(layout, source, delta, without));
      }
    }
    return moves;
  }

  private Catalog without(Tag delta) {
    Catalog installed = state.baseline().installed();
    var original = new OverlayCatalog.Item(installed.entry(delta), installed.read(delta));
    return new OverlayCatalog(state.baseline().catalog(), List.of(original));
  }

  boolean isEditedOrRemoved(RowKey key) {
    return state.manifest().edits().containsKey(key.toString())
        || state.manifest().removalOf(key).isPresent();
  }

  boolean isBaked(DeltaMove move) {
    return isBaked(move.layout(), move.row());
  }

  /** Whether a tag holds collision: a compound, or a shape. */
  public boolean isCollision(Tag tag) {
    Entry entry = state.baseline().catalog().entry(tag);
    return state.registry().layouts().stream()
        .anyMatch(layout -> layout.traits().isCollision() && layout.canBeIn(entry));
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

  /** Rows are compared by their order, since a delta may have written the list elsewhere. */
  private List<DeltaMove> movesIn(InstalledLayout layout, Tag source, Tag delta, Catalog earlier) {
    List<Row> rows = installedRows(layout, source);
    if (rows.isEmpty()) {
      return List.of();
    }
    Catalog saved = state.baseline().catalog();
    var moves = new ArrayList<DeltaMove>();
    try {
      List<Values> poses = poses(layout, saved, source);
      List<Values> installed = poses(layout, state.baseline().installed(), source);
      List<Values> before = poses(layout, earlier, source);
      List<Row> now = poses.isEmpty() ? List.of() : layout.rows(saved, source);
      Set<Values> shifted = now.equals(rows) ? Set.of() : new HashSet<>(poses);
      for (int index = 0; index < rows.size(); index++) {
        Optional<Values> pose = at(poses, index);
        if (!pose.equals(at(installed, index))
            && !pose.equals(at(before, index))
            && at(installed, index).filter(shifted::contains).isEmpty()) {
          // In a shorter list, a row that has an installed pose is another object's.
          boolean isOther =
              now.size() < rows.size() && pose.filter(installed::contains).isPresent();
          moves.add(
              new DeltaMove(
                  layout, rows.get(index), delta, at(now, index).filter(row -> !isOther)));
        }
      }
    } catch (Refusal reportedAsUnreadable) {
      return List.of();
    }
    return moves;
  }

  /** In the order of their rows. None if another tag's delta has cut those off. */
  private List<Values> poses(InstalledLayout layout, Catalog tags, Tag source) {
    try {
      return layout.rows(tags, source).stream().map(row -> layout.read(tags, row)).toList();
    } catch (Refusal unreadable) {
      if (state.manifest().changes().containsKey(source)) {
        throw unreadable;
      }
      return List.of();
    }
  }

  private static <T> Optional<T> at(List<T> items, int index) {
    return index < items.size() ? Optional.of(items.get(index)) : Optional.empty();
  }
}
