package org.dawnsmith.team.internal.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.internal.Identities;
import org.dawnsmith.team.internal.merge.Item.Kind;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The copies and placements whose identities were counted, not drawn. Two versions under one such
 * KEY may be one object or two, and no manifest says which, so only a person combines them.
 */
public final class NewObjects {
  private NewObjects() {}

  public static boolean isCounted(ObjectEdit edit) {
    return edit.isAddition() && !Identities.isDrawn(edit);
  }

  /** Gives both sides both objects, theirs under a KEY of its own, which is returned. */
  public static RowKey keepBoth(
      ObjectEdit our, ObjectEdit their, ManifestItems ours, ManifestItems theirs) {
    RowKey free = Identities.refuge(their.object());
    while (ours.get(item(free)) != null || theirs.get(item(free)) != null) {
      free = Identities.refuge(free);
    }
    for (ManifestItems side : List.of(ours, theirs)) {
      side.set(item(our.object()), our);
      side.set(item(free), moved(their, free));
    }
    return free;
  }

  /**
   * Where one side has kept two objects of one KEY, and the other knows only one of them, gives
   * that one its new KEY in all three versions.
   *
   * @return the items for which it cannot be told which of the two the other side has changed
   */
  static List<Item> follow(ManifestItems base, ManifestItems side, ManifestItems other) {
    var unclear = new ArrayList<Item>();
    for (Item item : ManifestItems.differing(base, other)) {
      Object known = base.get(item) != null ? base.get(item) : other.get(item);
      if (!(known instanceof ObjectEdit edit && isCounted(edit))
          || side.get(item) != null && side.agrees(other, item)) {
        continue;
      }
      List<RowKey> refuges = newRefuges(edit.object(), base, side, other);
      RowKey ofBase = side.agrees(base, item) ? null : holding(base.get(item), refuges, side);
      if (ofBase != null) {
        move(base, item, ofBase);
        move(other, item, ofBase);
      } else if (holding(other.get(item), refuges, side) instanceof RowKey ofOther) {
        move(other, item, ofOther);
      } else if (!refuges.isEmpty() && side.agrees(other, item)) {
        // Neither has the KEY, so the deletion can only conflict under the new one.
        move(base, item, refuges.getFirst());
      } else if (!refuges.isEmpty()) {
        unclear.add(item);
      }
    }
    return unclear;
  }

  /** The KEYs that only this side has given to objects that once had that one. */
  private static List<RowKey> newRefuges(
      RowKey key, ManifestItems base, ManifestItems side, ManifestItems other) {
    var refuges = new ArrayList<RowKey>();
    for (RowKey next = Identities.refuge(key);
        side.get(item(next)) != null || base.get(item(next)) != null;
        next = Identities.refuge(next)) {
      if (base.get(item(next)) == null && other.get(item(next)) == null) {
        refuges.add(next);
      }
    }
    return refuges;
  }

  private static @Nullable RowKey holding(
      @Nullable Object value, List<RowKey> keys, ManifestItems side) {
    for (RowKey key : keys) {
      if (value instanceof ObjectEdit edit
          && Objects.equals(side.get(item(key)), moved(edit, key))) {
        return key;
      }
    }
    return null;
  }

  private static void move(ManifestItems facts, Item item, RowKey key) {
    if (facts.get(item) instanceof ObjectEdit edit) {
      facts.set(item, null);
      facts.set(item(key), moved(edit, key));
    }
  }

  private static ObjectEdit moved(ObjectEdit edit, RowKey key) {
    RowRef row = edit.target();
    return new ObjectEdit(
        edit.kind(),
        new RowRef(row.key(), row.length(), row.index(), key.addition(), row.sha256()),
        edit.name(),
        edit.values(),
        edit.model());
  }

  private static Item item(RowKey key) {
    return new Item(Kind.EDIT, key.toString());
  }
}
