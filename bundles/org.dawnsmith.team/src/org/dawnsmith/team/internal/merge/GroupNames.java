package org.dawnsmith.team.internal.merge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.GroupLabels;
import org.dawnsmith.model.internal.GroupLimits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.team.internal.merge.Item.Kind;

/** The names of groups in a merge, where merging them one by one is not enough. */
public final class GroupNames {
  private GroupNames() {}

  /** The name with the first number that no group has. */
  public static String free(String name, Collection<String> taken) {
    for (int number = 2; ; number++) {
      String suffix = " " + number;
      int room = Math.min(name.length(), GroupLimits.NAME_LENGTH - suffix.length());
      String free = name.substring(0, room) + suffix;
      if (!taken.contains(free)) {
        return free;
      }
    }
  }

  /**
   * With a free name for each group that has the name of a group of nothing but new objects. That
   * is left when the new objects' side is taken, and when the other group comes from Studio.
   */
  public static Manifest apart(Manifest manifest, Consumer<String> done) {
    var taken = new HashSet<String>();
    var owners = new HashMap<String, String>();
    for (ObjectGroup group : manifest.groups().values()) {
      taken.add(group.name());
      if (!manifest.storedGroups().containsKey(group.id())) {
        owners.putIfAbsent(group.name(), group.id());
      }
    }
    Manifest next = manifest;
    for (ObjectGroup group : manifest.groups().values()) {
      if (!owners.getOrDefault(group.name(), group.id()).equals(group.id())) {
        String free = free(group.name(), taken);
        taken.add(free);
        next =
            next.withGroups(
                List.of(new ObjectGroup(group.id(), free, group.members(), group.parts())));
        boolean isStored = manifest.storedGroups().containsKey(group.id());
        if (isStored) {
          next =
              next.withSupplement(
                  next.supplement().with(Section.LABELS, GroupLabels.key(group.id()), free));
        }
        done.accept(
            "Kept both groups named %s; the one %s is now %s"
                .formatted(
                    Texts.quote(group.name()),
                    isStored ? "with installed objects" : "of new objects",
                    Texts.quote(free)));
      }
    }
    return next;
  }

  /**
   * The members of each group that one side renames and the other no longer has. Without them the
   * new name would go unseen, although the group may live on in its new objects.
   */
  static List<Item> renamedAndGone(ManifestItems base, ManifestItems ours, ManifestItems theirs) {
    var members = new ArrayList<Item>();
    for (Side side : Side.values()) {
      ManifestItems own = side.of(ours, theirs);
      for (Item item : own.items(Kind.MEMBER)) {
        var group = new Item(Kind.GROUP, item.group(own.get(item)).orElseThrow());
        if (side.of(theirs, ours).get(group) == null
            && base.get(group) != null
            && !own.agrees(base, group)) {
          members.add(item);
        }
      }
    }
    return members;
  }

  /**
   * One result of a merge, in which every group of new objects has a name of its own. Of two with
   * one name the preferred side's keeps it, so the two results differ and a person chooses.
   */
  static Supplement settled(Supplement merged, Supplement preferred, Supplement other) {
    Map<String, String> own = preferred.items(Section.GROUP_NAMES);
    Map<String, String> others = other.items(Section.GROUP_NAMES);
    var stored = new HashMap<>(GroupLabels.namesIn(merged.items(Section.LABELS)));
    // A side that has given the name again has only a label left of a group that Studio changed.
    GroupLabels.namesIn(other.items(Section.LABELS))
        .forEach(
            (id, name) -> {
              if (others.containsValue(name) && !others.containsKey(id)) {
                stored.remove(id, name);
              }
            });
    Supplement result = merged;
    // A side drops the name with its last member, while the other may have added one.
    for (String id : new HashSet<>(merged.items(Section.GROUPS).values())) {
      if (!merged.items(Section.GROUP_NAMES).containsKey(id)) {
        String name = own.getOrDefault(id, others.getOrDefault(id, id));
        result = result.with(Section.GROUP_NAMES, id, name);
      }
    }
    for (Map.Entry<String, String> group : result.items(Section.GROUP_NAMES).entrySet()) {
      String name = group.getValue();
      var taken = new ArrayList<>(result.items(Section.GROUP_NAMES).values());
      boolean isOwn = own.containsValue(name) && Collections.frequency(taken, name) > 1;
      // The manifest's driver reports two groups that are both in the manifest.
      boolean isStored = !stored.containsKey(group.getKey()) && stored.containsValue(name);
      if (!name.equals(own.get(group.getKey())) && (isOwn || isStored)) {
        taken.addAll(stored.values());
        result = result.with(Section.GROUP_NAMES, group.getKey(), free(name, taken));
      }
    }
    return result;
  }
}
