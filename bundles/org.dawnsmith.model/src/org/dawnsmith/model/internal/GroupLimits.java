package org.dawnsmith.model.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;

/** The limits of object names and groups. */
public final class GroupLimits implements FormatLimits {
  public static final int NAME_LENGTH = 200;
  private static final int NAME_KEY_LENGTH = 512;
  private static final int ID_LENGTH = 64;
  private static final int MEMBERS = 4096;
  private static final int PARTS = 50_000;

  @Override
  public void check(Differences change, Consumer<Problem> problems) {
    Differences.forEachNew(change.names(), (key, name) -> name(key, name, problems));
    var changed = new HashSet<String>();
    Differences.forEachNew(change.groups(), (id, group) -> changed.add(id));
    if (changed.isEmpty()) {
      return;
    }
    var owners = new HashMap<Object, ObjectGroup>();
    var namesakes = new HashMap<String, String>();
    Map<String, ObjectGroup> stored = change.after().storedGroups();
    for (ObjectGroup group : change.after().groups().values()) {
      if (namesakes.put(group.name(), group.id()) instanceof String other) {
        boolean areStored = stored.containsKey(other) && stored.containsKey(group.id());
        problems.accept(
            Problem.warning(
                "Several groups are named "
                    + Texts.quote(group.name())
                    + (areStored ? "; " : "; run \"dawnsmith resolve\", or ")
                    + "rename one by its id, such as "
                    + Texts.quote(group.id())));
      }
      if (changed.contains(group.id())) {
        group(group, problems);
      }
      group.members().forEach(member -> claim(member.key(), group, owners, problems));
      group.parts().forEach(part -> claim(part, group, owners, problems));
    }
  }

  /** Holds a name that is stored elsewhere, as a new object's is, to the same limits. */
  public static void checkName(RowKey key, String name, Consumer<Problem> problems) {
    new LimitChecks(problems).about(key).trimmedLabel(name, NAME_LENGTH, "a name");
  }

  private static void name(String key, String name, Consumer<Problem> problems) {
    var checks =
        new LimitChecks(
            problem -> problems.accept(problem.about(Texts.printable(Manifest.namedBy(key)))));
    checks.label(key, NAME_KEY_LENGTH, "the key of a name");
    checks.trimmedLabel(name, NAME_LENGTH, "a name");
  }

  private static void claim(
      Object key, ObjectGroup group, Map<Object, ObjectGroup> owners, Consumer<Problem> problems) {
    if (owners.put(key, group) instanceof ObjectGroup earlier) {
      new LimitChecks(problems)
          .about(key)
          .require(
              false,
              "it would be in both "
                  + Texts.quote(earlier.name())
                  + " and "
                  + Texts.quote(group.name())
                  + ", and can be in only one group");
    }
  }

  private static void group(ObjectGroup group, Consumer<Problem> problems) {
    LimitChecks checks = new LimitChecks(problems).of("Group " + Texts.quote(group.name()));
    checks.trimmedLabel(group.id(), ID_LENGTH, "its id");
    checks.trimmedLabel(group.name(), NAME_LENGTH, "its name");
    checks.require(!group.isEmpty(), "it needs at least one object or collision part");
    checks.atMost(group.members().size(), MEMBERS, "objects");
    checks.atMost(group.parts().size(), PARTS, "collision parts");
    checks.require(
        group.parts().stream().allMatch(PartKey::isInRange),
        "a collision part's key is out of range");
    for (RowRef member : group.members()) {
      LimitChecks one = checks.about(member.key());
      one.row(member);
      one.require(
          !member.layout().equals(LayoutIds.TRIGGER_VOLUME),
          "a trigger volume cannot be in a group");
      one.require(
          !member.layout().equals(LayoutIds.COLLISION_INSTANCE),
          "a collision instance cannot be in a group; add its parts");
    }
  }
}
