package org.dawnsmith.team.internal.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.Identities;

/**
 * Edits of different kinds that two sides have made to one installed object. The format could hold
 * both, and a removal would silently undo the other side's change. Without its plugin a kind's
 * effect is not known, so an edit of it is taken for whatever it could be.
 */
final class RivalEdits {
  private RivalEdits() {}

  /** The items that only a person can combine. */
  static Set<Item> between(ManifestItems base, ManifestItems ours, ManifestItems theirs) {
    var theirsByRow = new HashMap<RowKey, List<ObjectEdit>>();
    for (ObjectEdit edit : madeBy(theirs, base, ours)) {
      theirsByRow.computeIfAbsent(edit.object(), row -> new ArrayList<>()).add(edit);
    }
    var rivals = new HashSet<Item>();
    for (ObjectEdit our : madeBy(ours, base, theirs)) {
      for (ObjectEdit their : theirsByRow.getOrDefault(our.object(), List.of())) {
        if (!our.kind().equals(their.kind()) && !our.key().equals(their.key())) {
          rivals.addAll(List.of(item(our), item(their)));
        }
      }
    }
    return rivals;
  }

  /** Only a removal has neither values nor a model. */
  static boolean mayRemove(ObjectEdit edit) {
    return edit.isRemoval()
        || edit.declaration().isEmpty() && edit.values().isEmpty() && edit.model() == null;
  }

  /** What one side alone has done to installed objects. */
  private static List<ObjectEdit> madeBy(
      ManifestItems side, ManifestItems base, ManifestItems other) {
    var made = new ArrayList<ObjectEdit>();
    for (ObjectEdit edit : side.all(Item.Kind.EDIT, ObjectEdit.class)) {
      Item item = item(edit);
      boolean isNew =
          mayRemove(edit)
              ? base.get(item) == null && other.get(item) == null
              : !side.agrees(base, item);
      if (isNew && !isSurelyAnAddition(edit)) {
        made.add(edit);
      }
    }
    return made;
  }

  private static boolean isSurelyAnAddition(ObjectEdit edit) {
    return edit.declaration().isPresent()
        ? edit.isAddition()
        : !mayRemove(edit) && Identities.isDrawn(edit.target().identity());
  }

  private static Item item(ObjectEdit edit) {
    return new Item(Item.Kind.EDIT, edit.key());
  }
}
