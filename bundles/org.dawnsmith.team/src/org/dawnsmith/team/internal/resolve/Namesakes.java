package org.dawnsmith.team.internal.resolve;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.GroupNames;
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
          "Studio and release 1 number new objects from 1, so these may be two different objects with one number; --both keeps both");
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
          "keeping both works only for two objects with one number, or for two new groups with one name and no member in common; take a side instead");
    }
    String name = Collections.min(conflict.groups());
    String free = freeName(name, conflict);
    for (Item item : conflict.items()) {
      Object value =
          ours.get(item) != null
              ? ours.get(item)
              : item.kind() == Kind.GROUP ? free : theirs.get(item);
      ours.set(item, value);
      theirs.set(item, value);
    }
    return "Kept both groups named " + Texts.quote(name) + "; theirs is now " + Texts.quote(free);
  }

  private boolean isOfObjects(Conflict conflict) {
    Item first = conflict.items().getFirst();
    return conflict.items().size() == 1
        && ours.get(first) instanceof ObjectEdit edit
        && NewObjects.isCounted(edit)
        && theirs.get(first) != null;
  }

  private boolean isOfGroups(Conflict conflict) {
    var groups = new HashSet<String>();
    for (Item item : conflict.items()) {
      item.namedGroup().ifPresent(groups::add);
      // In the supplement each side has both groups, and has renamed the other's.
      boolean isRenamed = item.kind() == Kind.SUPPLIED && item.namedGroup().isPresent();
      if (!isRenamed
          && (item.kind() != Kind.GROUP && item.kind() != Kind.MEMBER
              || ours.get(item) != null && theirs.get(item) != null)) {
        return false;
      }
    }
    // A group of nothing but new objects has met one of the manifest, which the conflict leaves
    // out.
    boolean hasStoredNamesake =
        groups.size() == 1
            && conflict.groups().size() == 2
            && conflict.items().getFirst().kind() == Kind.SUPPLIED
            && ours.all(Kind.GROUP, String.class).contains(Collections.min(conflict.groups()))
            && ours.get(new Item(Kind.GROUP, groups.iterator().next())) == null;
    return hasStoredNamesake
        || groups.size() == 2 && names(conflict, ours).equals(names(conflict, theirs));
  }

  private static List<Object> names(Conflict conflict, ManifestItems side) {
    return conflict.items().stream()
        .filter(item -> item.kind() == Kind.GROUP && side.get(item) != null)
        .map(item -> Objects.requireNonNull(side.get(item)))
        .toList();
  }

  private String freeName(String name, Conflict conflict) {
    if (conflict.groups().size() > 1) {
      return Collections.max(conflict.groups()); // The supplement has chosen one.
    }
    List<String> taken =
        Stream.of(ours, theirs)
            .flatMap(side -> side.all(Kind.GROUP, String.class).stream())
            .toList();
    return GroupNames.free(name, taken);
  }
}
