package org.dawnsmith.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.Supplement.Section;

/**
 * Keeps the new objects of groups in the {@link Supplement}, since a group of Studio's names only
 * installed rows. An item whose object or group is gone, as a merge or a kill can leave, is
 * ignored.
 */
final class NewMembers {
  private NewMembers() {}

  /** The stored groups with their new objects, and the groups that have no others. */
  static PersistentMap<String, ObjectGroup> joinedTo(
      PersistentMap<String, ObjectGroup> stored,
      Map<String, ObjectEdit> edits,
      Supplement supplement) {
    var members = new HashMap<String, List<RowRef>>();
    supplement
        .items(Section.GROUPS)
        .forEach(
            (key, id) -> {
              if (edits.get(key) instanceof ObjectEdit edit
                  && !edit.isChange()
                  && !edit.isRemoval()) {
                members.computeIfAbsent(id, first -> new ArrayList<>()).add(referenceTo(edit));
              }
            });
    PersistentMap<String, ObjectGroup> groups = stored;
    for (Map.Entry<String, List<RowRef>> joining : members.entrySet()) {
      String id = joining.getKey();
      String name = supplement.items(Section.GROUP_NAMES).getOrDefault(id, id);
      ObjectGroup group = stored.getOrDefault(id, new ObjectGroup(id, name, List.of(), List.of()));
      groups = groups.with(id, group.with(joining.getValue(), List.of()));
    }
    return groups;
  }

  static List<RowKey> of(ObjectGroup group) {
    return group.members().stream().map(RowRef::key).filter(RowKey::isAddition).toList();
  }

  /** With exactly these as the new objects of a group. */
  static Supplement with(Supplement supplement, ObjectGroup group, List<RowKey> objects) {
    Supplement next = withoutGroup(supplement, group.id());
    for (RowKey object : objects) {
      next = next.with(Section.GROUPS, object.toString(), group.id());
    }
    return objects.isEmpty() ? next : next.with(Section.GROUP_NAMES, group.id(), group.name());
  }

  static Supplement withoutGroup(Supplement supplement, String id) {
    Supplement next = supplement.without(Section.GROUP_NAMES, id);
    for (Map.Entry<String, String> member : supplement.items(Section.GROUPS).entrySet()) {
      if (member.getValue().equals(id)) {
        next = next.without(Section.GROUPS, member.getKey());
      }
    }
    return next;
  }

  /** A group's name goes with the last of its new objects. */
  static Supplement without(Supplement supplement, Collection<String> keys) {
    var left = new HashSet<String>();
    Supplement next = supplement;
    for (String key : keys) {
      if (supplement.items(Section.GROUPS).get(key) instanceof String id) {
        left.add(id);
        next = next.without(Section.GROUPS, key);
      }
    }
    for (String id : left) {
      if (!next.items(Section.GROUPS).containsValue(id)) {
        next = next.without(Section.GROUP_NAMES, id);
      }
    }
    return next;
  }

  /** It does not ask whether the edit adds, which a kind whose plugin is missing cannot say. */
  private static RowRef referenceTo(ObjectEdit edit) {
    RowRef row = edit.target();
    RowKey object = row.key().added(edit.kind(), row.identity());
    return new RowRef(object, row.length(), row.index(), row.identity(), row.sha256());
  }
}
