package org.dawnsmith.model.internal;

import java.util.HashMap;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Validator;

/** The limits of object names and groups. */
public final class GroupLimits implements Validator {
  public static final int NAME_LENGTH = 200;
  private static final int NAME_KEY_LENGTH = 512;
  private static final int ID_LENGTH = 64;
  private static final int MEMBERS = 4096;
  private static final int PARTS = 50_000;

  @Override
  public void validate(Manifest manifest, Consumer<Problem> problems) {
    var checks = new Checks(problems);
    manifest
        .names()
        .forEach(
            (key, name) -> {
              Checks named = checks.about(Texts.printable(Manifest.namedBy(key)));
              named.label(key, NAME_KEY_LENGTH, "the key of a name");
              named.trimmedLabel(name, NAME_LENGTH, "a name");
            });
    var owners = new HashMap<String, ObjectGroup>();
    for (ObjectGroup group : manifest.groups().values()) {
      group(checks.of("Group " + Texts.quote(group.name())), group);
      for (String key : group.keys()) {
        ObjectGroup earlier = owners.put(key, group);
        if (earlier != null) {
          problems.accept(
              Problem.error(
                      "it would be in both "
                          + Texts.quote(earlier.name())
                          + " and "
                          + Texts.quote(group.name())
                          + ", and can be in only one group")
                  .about(key));
        }
      }
    }
  }

  /** Holds a name that is stored elsewhere, as a new object's is, to the same limits. */
  public static void checkName(RowKey key, String name, Consumer<Problem> problems) {
    new Checks(problems).about(key).trimmedLabel(name, NAME_LENGTH, "a name");
  }

  private static void group(Checks checks, ObjectGroup group) {
    checks.trimmedLabel(group.id(), ID_LENGTH, "its id");
    checks.trimmedLabel(group.name(), NAME_LENGTH, "its name");
    checks.require(!group.isEmpty(), "it needs at least one object or collision part");
    checks.atMost(group.members().size(), MEMBERS, "objects");
    checks.atMost(group.parts().size(), PARTS, "collision parts");
    checks.require(
        group.parts().stream().allMatch(PartKey::isInRange),
        "a collision part's key is out of range");
    for (RowRef member : group.members()) {
      Checks one = checks.about(member.key());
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
