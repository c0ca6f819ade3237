package org.dawnsmith.team.internal.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.internal.GroupFootprint;
import org.dawnsmith.team.internal.merge.Item.Kind;

/** The edits and byte deltas that say where the groups of a merge's two results are. */
public final class GroupItems {
  private final Map<Item, Set<String>> owners = new HashMap<>();
  private final Set<Item> compounds = new HashSet<>();
  private final Set<String> withObjects = new HashSet<>();

  public GroupItems(Merged merged) {
    this(merged, merged.ours(), merged.theirs());
  }

  /** With the edits and deltas of those two manifests. */
  GroupItems(Merged merged, Manifest ours, Manifest theirs) {
    for (Side side : Side.values()) {
      for (ObjectGroup group : merged.of(side).groups().values()) {
        add(group, ours);
        add(group, theirs);
      }
    }
  }

  /** The ids of the groups that change an item when they move. */
  public Set<String> groupsOf(Item item) {
    return owners.getOrDefault(item, Set.of());
  }

  /** Whether a change of the item shows that its group has moved: others share a tag's bytes. */
  public boolean showsMove(Item item) {
    Set<String> groups = groupsOf(item);
    return item.kind() == Kind.EDIT
        || groups.size() == 1 && !withObjects.containsAll(groups) && !isCompound(item);
  }

  Set<Item> items() {
    return owners.keySet();
  }

  /** Whether the item only holds the boxes around shapes, which a move never shrinks. */
  boolean isCompound(Item item) {
    return compounds.contains(item);
  }

  private void add(ObjectGroup group, Manifest manifest) {
    var footprint = GroupFootprint.of(group, manifest);
    footprint.editKeys().forEach(key -> own(Kind.EDIT, key, group));
    footprint.shapes().forEach(tag -> own(Kind.CHANGE, tag, group));
    footprint.compounds().forEach(tag -> compounds.add(own(Kind.CHANGE, tag, group)));
    if (!group.members().isEmpty()) {
      withObjects.add(group.id());
    }
  }

  private Item own(Kind kind, Object id, ObjectGroup group) {
    var item = new Item(kind, id.toString());
    owners.computeIfAbsent(item, first -> new TreeSet<>()).add(group.id());
    return item;
  }
}
