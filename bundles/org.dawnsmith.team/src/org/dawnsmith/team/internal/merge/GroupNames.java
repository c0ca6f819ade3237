package org.dawnsmith.team.internal.merge;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.function.Consumer;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.GroupLimits;
import org.dawnsmith.model.internal.Texts;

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
   * With a free name for each group of nothing but new objects whose name another group has. Git
   * merges the two files one at a time, so no driver sees such a pair.
   */
  public static Manifest apart(Manifest manifest, Consumer<String> done) {
    var taken = new HashSet<String>();
    manifest.groups().values().forEach(group -> taken.add(group.name()));
    var owned = new HashSet<String>();
    manifest.storedGroups().values().forEach(group -> owned.add(group.name()));
    Supplement next = manifest.supplement();
    for (ObjectGroup group : manifest.groups().values()) {
      if (!manifest.storedGroups().containsKey(group.id()) && !owned.add(group.name())) {
        String free = free(group.name(), taken);
        taken.add(free);
        next = next.with(Section.GROUP_NAMES, group.id(), free);
        done.accept(
            "Kept both groups named "
                + Texts.quote(group.name())
                + "; the one of new objects is now "
                + Texts.quote(free));
      }
    }
    return manifest.withSupplement(next);
  }

  /**
   * One result of a merge, in which every group of new objects has a name of its own. Of two with
   * one name the preferred side's keeps it, so the two results differ and a person chooses.
   */
  static Supplement settled(Supplement merged, Supplement preferred, Supplement other) {
    Map<String, String> own = preferred.items(Section.GROUP_NAMES);
    Map<String, String> others = other.items(Section.GROUP_NAMES);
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
      Collection<String> taken = result.items(Section.GROUP_NAMES).values();
      if (!name.equals(own.get(group.getKey()))
          && own.containsValue(name)
          && taken.stream().filter(name::equals).count() > 1) {
        result = result.with(Section.GROUP_NAMES, group.getKey(), free(name, taken));
      }
    }
    return result;
  }
}
