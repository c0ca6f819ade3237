package org.dawnsmith.team.internal.merge;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.GroupLimits;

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
