package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.GroupLimits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.Item.Kind;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.NewObjects;

/** Keeps both of two new objects with one number, or of two new groups with one name. */
record Namesakes(ManifestItems ours, ManifestItems theirs) {
  /** What to tell a person who could keep both. */
  Optional<String> advice(Conflict conflict) {
    if (isOfObjects(conflict)) {
      return Optional.of(
          "its number was counted from 1, so these may be two objects; --both keeps both");
    }
    return isOfGroups(conflict)
        ? Optional.of("these are two groups with one name; --both keeps both, and renames theirs")
        : Optional.empty();
  }

  /**
   * @return what was done
   * @throws Refusal if the conflict is of another kind
   */
  String keepBoth(Conflict conflict) {
    Item first = conflict.items().getFirst();
    if (isOfObjects(conflict)
        && ours.get(first) instanceof ObjectEdit our
        && theirs.get(first) instanceof ObjectEdit their) {
      return "Kept both for "
          + conflict.heading()
          + "; theirs is now "
          + NewObjects.keepBoth(our, their, ours, theirs);
    } else if (!isOfGroups(conflict)) {
      throw Refusal.about(
          conflict.key(),
          "both can be kept only of two objects with one number, or of two new groups with one name and no member in common; take a side");
    }
    String free = freeName(conflict.groups().getFirst());
    for (Item item : conflict.items()) {
      Object value =
          ours.get(item) != null
              ? ours.get(item)
              : item.kind() == Kind.GROUP ? free : theirs.get(item);
      ours.set(item, value);
      theirs.set(item, value);
    }
    return "Kept both groups named "
        + Texts.quote(conflict.groups().getFirst())
        + "; theirs is now "
        + Texts.quote(free);
  }

  private boolean isOfObjects(Conflict conflict) {
    Item first = conflict.items().getFirst();
    return conflict.items().size() == 1
        && ours.get(first) instanceof ObjectEdit edit
        && NewObjects.isCounted(edit)
        && theirs.get(first) != null;
  }

  private boolean isOfGroups(Conflict conflict) {
    int groups = 0;
    for (Item item : conflict.items()) {
      if (item.kind() != Kind.GROUP && item.kind() != Kind.MEMBER
          || ours.get(item) != null && theirs.get(item) != null) {
        return false;
      }
      groups += item.kind() == Kind.GROUP ? 1 : 0;
    }
    return groups == 2 && names(conflict, ours).equals(names(conflict, theirs));
  }

  private static List<Object> names(Conflict conflict, ManifestItems side) {
    return conflict.items().stream()
        .filter(item -> item.kind() == Kind.GROUP && side.get(item) != null)
        .map(item -> Objects.requireNonNull(side.get(item)))
        .toList();
  }

  private String freeName(String name) {
    List<String> taken =
        Stream.of(ours, theirs)
            .flatMap(side -> side.all(Kind.GROUP, String.class).stream())
            .toList();
    for (int number = 2; ; number++) {
      String suffix = " " + number;
      int room = Math.min(name.length(), GroupLimits.NAME_LENGTH - suffix.length());
      String free = name.substring(0, room) + suffix;
      if (!taken.contains(free)) {
        return free;
      }
    }
  }
}
