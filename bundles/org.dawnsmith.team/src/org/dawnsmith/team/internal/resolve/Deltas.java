package org.dawnsmith.team.internal.resolve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.GroupItems;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Settles a conflict between byte deltas of one tag, if they touch different bytes. That includes
 * groups which are in one conflict only because their collision shares a tag.
 */
record Deltas(Workspace workspace, Optional<ManifestItems> ancestor, GroupItems groups) {
  /**
   * Gives both sides the combined deltas.
   *
   * @return what was done; empty if the conflict is not of this kind
   * @throws Refusal with the reason that they do not combine
   */
  Optional<String> settle(Conflict conflict, ManifestItems ours, ManifestItems theirs) {
    if (!conflict.groups().isEmpty() && !areIndependent(conflict.items(), ours, theirs)) {
      return Optional.empty();
    }
    ManifestItems old = ancestor.orElseGet(ManifestItems::new);
    var result = new ManifestItems();
    var tags = new ArrayList<String>();
    for (Item item : conflict.items()) {
      if (!conflict.groups().isEmpty() && !(changes(ours, item) && changes(theirs, item))) {
        result.set(item, (changes(ours, item) ? ours : theirs).get(item));
      } else if (ours.get(item) instanceof Change our && theirs.get(item) instanceof Change their) {
        result.set(item, combined(old.get(item), our, their));
        tags.add(item.id());
      } else {
        return Optional.empty();
      }
    }
    if (tags.isEmpty()) {
      return Optional.empty();
    }
    for (Item item : conflict.items()) {
      ours.set(item, result.get(item));
      theirs.set(item, result.get(item));
    }
    return Optional.of("Combined the two byte deltas of " + String.join(" and of ", tags));
  }

  /** Whether the items are only moves, and no group was moved by both sides. */
  private boolean areIndependent(List<Item> items, ManifestItems ours, ManifestItems theirs) {
    for (Item item : items) {
      Object value = ours.get(item) != null ? ours.get(item) : theirs.get(item);
      if (!(value instanceof Change
          || value instanceof ObjectEdit edit && (edit.isChange() || edit.isAddition()))) {
        return false;
      }
    }
    return ancestor.isPresent() && Collections.disjoint(moved(items, ours), moved(items, theirs));
  }

  private Set<String> moved(List<Item> items, ManifestItems side) {
    var moved = new HashSet<String>();
    for (Item item : items) {
      if (changes(side, item) && groups.showsMove(item)) {
        moved.addAll(groups.groupsOf(item));
      }
    }
    return moved;
  }

  private boolean changes(ManifestItems side, Item item) {
    return !Objects.equals(side.get(item), ancestor.orElseThrow().get(item));
  }

  private @Nullable Change combined(@Nullable Object old, Change our, Change their) {
    if (!our.original().equals(their.original())) {
      throw new Refusal("the two deltas were made from different versions of the game");
    }
    byte[] installed = workspace.installed(our.tag());
    // Against the ancestor's bytes, so that taking back an older change counts as a change.
    byte[] base = old instanceof Change change ? workspace.bytesOf(change) : installed;
    byte[] combined = ByteMerge.combine(base, workspace.bytesOf(our), workspace.bytesOf(their));
    return Arrays.equals(combined, installed) ? null : workspace.withBytes(our, combined);
  }
}
