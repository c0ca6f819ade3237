package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;

/** The limits of object names and groups. */
public final class GroupLimits implements Limits {
  public static final int NAME_LENGTH = 200;
  private static final int NAME_KEY_LENGTH = 512;
  private static final int ID_LENGTH = 64;
  private static final int MEMBERS = 4096;
  private static final int PARTS = 50_000;

  @Override
  public void validate(Manifest manifest, Consumer<Problem> problems) {
    manifest.names().forEach((key, name) -> name(key, name, problems));
    var owners = new HashMap<Object, ObjectGroup>();
    var names = new HashSet<String>();
    for (ObjectGroup group : manifest.groups().values()) {
      if (!names.add(group.name())) {
        problems.accept(
            Problem.warning(
                "Several groups are named "
                    + Texts.quote(group.name())
                    + "; rename one by its id, such as "
                    + Texts.quote(group.id())));
      }
      group(group, group.members(), group.parts(), problems);
      group.members().forEach(member -> claim(member.key(), group, owners, problems));
      group.parts().forEach(part -> claim(part, group, owners, problems));
    }
  }

  @Override
  public boolean stillHold(Differences change) {
    return Limits.holdFor(change.names(), GroupLimits::name)
        && change.groups().stream()
            .allMatch(group -> stillHold(group, change.after().groups().values()));
  }

  /** Holds a name that is stored elsewhere, as a new object's is, to the same limits. */
  public static void checkName(RowKey key, String name, Consumer<Problem> problems) {
    new LimitChecks(problems).about(key).trimmedLabel(name, NAME_LENGTH, "a name");
  }

  private static boolean stillHold(
      Difference<String, ObjectGroup> change, Collection<ObjectGroup> all) {
    if (!(change.after() instanceof ObjectGroup group)) {
      return true;
    }
    ObjectGroup old = change.before();
    var members = Roster.ofMembers(group.members());
    var parts = Roster.ofParts(group.parts());
    List<RowRef> newMembers =
        members.notIn(Roster.ofMembers(old == null ? List.of() : old.members()));
    List<PartKey> newParts = parts.notIn(Roster.ofParts(old == null ? List.of() : old.parts()));
    var problems = new ArrayList<Problem>();
    group(group, newMembers, newParts, problems::add);
    if (!problems.isEmpty() || members.hasTwins() || parts.hasTwins()) {
      return false;
    }
    return all.stream()
        .filter(other -> other != group)
        .noneMatch(
            other ->
                members.shares(newMembers, Roster.ofMembers(other.members()))
                    || parts.shares(newParts, Roster.ofParts(other.parts())));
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

  /** Checks the group as a whole, and those of its members and parts. */
  private static void group(
      ObjectGroup group, List<RowRef> members, List<PartKey> parts, Consumer<Problem> problems) {
    LimitChecks checks = new LimitChecks(problems).of("Group " + Texts.quote(group.name()));
    checks.trimmedLabel(group.id(), ID_LENGTH, "its id");
    checks.trimmedLabel(group.name(), NAME_LENGTH, "its name");
    checks.require(!group.isEmpty(), "it needs at least one object or collision part");
    checks.atMost(group.members().size(), MEMBERS, "objects");
    checks.atMost(group.parts().size(), PARTS, "collision parts");
    checks.require(
        parts.stream().allMatch(PartKey::isInRange), "a collision part's key is out of range");
    for (RowRef member : members) {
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
