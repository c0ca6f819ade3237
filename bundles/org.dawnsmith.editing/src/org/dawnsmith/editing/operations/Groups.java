package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.rows.RowCheck;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.internal.Texts;

/** Making and changing groups. A group is found by its id or, failing that, by its name. */
public final class Groups {
  private Groups() {}

  /**
   * The group with that id or name.
   *
   * @throws Refusal if no group, or more than one, goes by that text
   */
  public static ObjectGroup find(Manifest manifest, String nameOrId) {
    if (manifest.groups().containsKey(nameOrId)) {
      return manifest.groups().get(nameOrId);
    }
    List<ObjectGroup> named = named(manifest, nameOrId);
    if (named.isEmpty()) {
      throw new Refusal("The project has no group " + Texts.quote(nameOrId));
    } else if (named.size() > 1) {
      String ids = named.stream().map(ObjectGroup::id).collect(Collectors.joining(", "));
      throw new Refusal(
          "Several groups are named " + Texts.quote(nameOrId) + "; use one of their ids: " + ids);
    }
    return named.getFirst();
  }

  /** Whether a group has that id or name. */
  public static boolean exists(Manifest manifest, String nameOrId) {
    return manifest.groups().containsKey(nameOrId) || !named(manifest, nameOrId).isEmpty();
  }

  /** The group that an object is in. */
  public static Optional<ObjectGroup> holding(Manifest manifest, RowKey key) {
    return manifest.groups().values().stream().filter(group -> group.holds(key)).findFirst();
  }

  /** The groups that hold any of the members. */
  public static List<ObjectGroup> holding(Manifest manifest, Members members) {
    var objects = new HashSet<>(members.objects());
    var parts = new HashSet<>(members.parts());
    return manifest.groups().values().stream()
        .filter(group -> holdsAny(group, objects, parts))
        .toList();
  }

  /** The first of "Group 1", "Group 2"... that is free. */
  public static String defaultName(Manifest manifest) {
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> "Group " + n)
        .filter(name -> named(manifest, name).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  /** Makes a group of members that are in no other. */
  public static Operation create(String name, Members members) {
    return create(SafeFiles.randomHex(32), name, members);
  }

  /** As {@link #create(String, Members)}, with an id of the caller's in place of a random one. */
  public static Operation create(String id, String name, Members members) {
    return new Operation(
        "Group",
        draft ->
            save(
                draft,
                joined(
                    draft,
                    new ObjectGroup(id, freeName(draft.manifest(), name, id), List.of(), List.of()),
                    members)));
  }

  /** Adds members that are in no other group. */
  public static Operation add(String group, Members members) {
    return new Operation(
        "Add to Group",
        draft -> save(draft, joined(draft, find(draft.manifest(), group), members)));
  }

  /** Takes members out. A group that is left empty is removed. */
  public static Operation remove(String group, Members members) {
    return new Operation(
        "Remove from Group",
        draft -> {
          ObjectGroup old = find(draft.manifest(), group);
          Stream.concat(
                  members.objects().stream().filter(key -> !old.holds(key)),
                  members.parts().stream().filter(part -> !old.holds(part)))
              .findFirst()
              .ifPresent(
                  stranger -> {
                    throw Refusal.about(
                        stranger, "it is not in the group " + Texts.quote(old.name()));
                  });
          takeOut(draft, old, members);
        });
  }

  /** Takes members out of whatever groups they are in. */
  public static Operation leave(Members members) {
    return new Operation("Remove from Group", draft -> leave(draft, members, ""));
  }

  /** Adds members to a group, taking them out of any other. */
  public static Operation join(String group, Members members) {
    return new Operation(
        "Add to Group",
        draft -> {
          ObjectGroup target = find(draft.manifest(), group);
          leave(draft, members, target.id());
          save(draft, joined(draft, target, members));
        });
  }

  /** Gives a group a name that no other has. */
  public static Operation rename(String group, String name) {
    return new Operation(
        "Rename Group",
        draft -> {
          ObjectGroup old = find(draft.manifest(), group);
          save(
              draft,
              new ObjectGroup(
                  old.id(),
                  freeName(draft.manifest(), name, old.id()),
                  old.members(),
                  old.parts()));
        });
  }

  /** Dissolves a group. Its members keep their edits. */
  public static Operation delete(String group) {
    return new Operation(
        "Ungroup",
        draft -> draft.set(draft.manifest().withoutGroup(find(draft.manifest(), group).id())));
  }

  /** Moves, turns and scales a whole group about its pivot. */
  public static Operation move(String group, Motion motion) {
    return move(group, motion, note -> {});
  }

  /**
   * As {@link #move(String, Motion)}.
   *
   * @param notes hears of side effects on collision; show them once the operation has succeeded
   */
  public static Operation move(String group, Motion motion, Consumer<String> notes) {
    return new Operation(
        "Move Group",
        draft -> {
          ObjectGroup found = find(draft.manifest(), group);
          for (RowRef member : found.members()) {
            RowCheck.locate(
                member, draft.state().registry().layout(member.key()), draft.state().baseline());
          }
          Transforms.apply(draft, Members.of(found), motion, notes);
        });
  }

  /**
   * Copies all that a group holds, apart from what is removed, into a new group, and moves that.
   *
   * @param made hears the new keys, in order; use them once the operation has succeeded
   */
  public static Operation duplicate(String group, Motion motion, Consumer<RowKey> made) {
    return new Operation(
        "Duplicate Group",
        draft -> {
          ObjectGroup found = find(draft.manifest(), group);
          List<RowKey> objects = present(draft.manifest(), found);
          if (whyNotCopied(draft.state(), found).orElse(null) instanceof Refusal refusal) {
            throw refusal;
          } else if (!found.parts().isEmpty()) {
            throw new Refusal(
                "The group "
                    + Texts.quote(found.name())
                    + " holds collision parts, which cannot be copied. Take them out, or copy its objects: a static brings its own collision");
          } else if (objects.isEmpty()) {
            throw new Refusal(
                "All of the group "
                    + Texts.quote(found.name())
                    + " is removed, so there is nothing to copy");
          }
          var copies = new ArrayList<RowKey>();
          draft.perform(Additions.duplicate(objects, copies::add));
          Transforms.apply(draft, new Members(copies, List.of()), motion, note -> {});
          copies.forEach(made);
        });
  }

  /**
   * The refusal for a group that holds an object which cannot be copied, such as a tree. It is
   * quick.
   */
  public static Optional<Refusal> whyNotCopied(ProjectState state, ObjectGroup group) {
    for (RowKey key : present(state.manifest(), group)) {
      if (Additions.whyNotCopied(state.registry(), key).orElse(null) instanceof String reason) {
        return Optional.of(
            Refusal.about(
                key,
                reason
                    + ". A group is copied whole, so take this "
                    + state.registry().traits(key).label().toLowerCase(Locale.ROOT)
                    + " out of "
                    + Texts.quote(group.name())
                    + ", or copy the other members"));
      }
    }
    return Optional.empty();
  }

  /**
   * Makes a new group for each group that was copied whole. Its name is numbered, unless a cut has
   * freed the old one.
   *
   * @param whenCopied the project as the sources were taken from it; a cut has removed them since
   * @param copies the copy of each of the sources, in their order
   */
  public static Operation ofCopies(Manifest whenCopied, List<RowKey> sources, List<RowKey> copies) {
    return new Operation(
        "Group",
        draft -> {
          var copyOf = new HashMap<RowKey, RowKey>();
          for (int i = 0; i < sources.size(); i++) {
            copyOf.put(sources.get(i), copies.get(i));
          }
          var names =
              new NumberedNames(
                  draft.manifest().groups().values().stream().map(ObjectGroup::name), any -> false);
          for (ObjectGroup group : holding(whenCopied, new Members(sources, List.of()))) {
            List<RowKey> objects = present(whenCopied, group);
            if (!objects.isEmpty() && copyOf.keySet().containsAll(objects)) {
              draft.perform(
                  create(
                      exists(draft.manifest(), group.name())
                          ? names.after(group.name())
                          : group.name(),
                      new Members(objects.stream().map(copyOf::get).toList(), List.of())));
            }
          }
        });
  }

  private static List<RowKey> present(Manifest manifest, ObjectGroup group) {
    return Members.of(group).objects().stream()
        .filter(key -> manifest.removalOf(key).isEmpty())
        .toList();
  }

  /** Goes through the group or the chosen, whichever are fewer. */
  private static boolean holdsAny(ObjectGroup group, Set<RowKey> objects, Set<PartKey> parts) {
    return group.members().size() + group.parts().size() < objects.size() + parts.size()
        ? group.members().stream().map(RowRef::key).anyMatch(objects::contains)
            || group.parts().stream().anyMatch(parts::contains)
        : objects.stream().anyMatch(group::holds) || parts.stream().anyMatch(group::holds);
  }

  private static void leave(Draft draft, Members members, String keptId) {
    for (ObjectGroup group : holding(draft.manifest(), members)) {
      if (!group.id().equals(keptId)) {
        takeOut(draft, group, members);
      }
    }
  }

  private static void takeOut(Draft draft, ObjectGroup group, Members members) {
    ObjectGroup next = group.without(members.objects(), members.parts());
    draft.set(
        next.isEmpty()
            ? draft.manifest().withoutGroup(group.id())
            : draft.manifest().withGroups(List.of(next)));
  }

  private static ObjectGroup joined(Draft draft, ObjectGroup group, Members members) {
    for (RowKey key : members.objects()) {
      if (draft.state().registry().traits(key).whyNotGrouped().orElse(null)
          instanceof String reason) {
        throw Refusal.about(key, reason);
      }
    }
    List<RowRef> objects =
        members.objects().stream()
            .filter(key -> !group.holds(key))
            .map(key -> memberOf(draft, key))
            .toList();
    return group.with(objects, members.parts());
  }

  /** A new object names one group, so the format's limits would not see it join a second. */
  private static RowRef memberOf(Draft draft, RowKey key) {
    RowRef row = ObjectInfo.of(draft.state(), key).reference();
    if (key.isAddition()
        && holding(draft.manifest(), key).orElse(null) instanceof ObjectGroup other) {
      throw Refusal.about(
          key, "it is in " + Texts.quote(other.name()) + ", and can be in only one group");
    }
    return new RowRef(key, row.length(), row.index(), row.identity(), row.sha256());
  }

  private static void save(Draft draft, ObjectGroup group) {
    draft.set(draft.manifest().withGroups(List.of(group)));
  }

  /** The format allows two groups of one name, but commands could not tell them apart. */
  private static String freeName(Manifest manifest, String name, String ownId) {
    if (named(manifest, name).stream().anyMatch(other -> !other.id().equals(ownId))) {
      throw new Refusal("The project already has a group named " + Texts.quote(name));
    }
    return Texts.trim(name);
  }

  private static List<ObjectGroup> named(Manifest manifest, String name) {
    return manifest.groups().values().stream()
        .filter(group -> group.name().equals(Texts.trim(name)))
        .toList();
  }
}
