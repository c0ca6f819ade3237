package org.dawnsmith.team.internal.merge;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.GroupLabels;
import org.dawnsmith.team.internal.merge.Item.Kind;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Keeps a merge from tearing a group that holds new objects. Those are in the supplement, its other
 * members and all edits are in the manifest, and Git merges one file at a time. So the driver only
 * sees to it that the merge stops, and the conflict is widened once both files are at hand.
 */
public final class WholeGroups {
  private final Manifest base;
  private final Merged inputs;
  private final Merged merged;
  private final ManifestItems ours;
  private final ManifestItems theirs;

  private WholeGroups(Manifest base, Merged inputs, Merged merged) {
    this.base = base;
    this.inputs = inputs;
    this.merged = merged;
    ours = new ManifestItems(merged.ours());
    theirs = new ManifestItems(merged.theirs());
  }

  /**
   * A merge of the supplements alone, with a conflict about each group whose change the merge of
   * the manifests would undo unseen.
   */
  static Merged stopped(Manifest base, Merged inputs, Merged merged) {
    var groups = new WholeGroups(base, inputs, merged);
    Supplement old = base.supplement();
    var ids = new HashSet<>(old.items(Section.GROUP_NAMES).keySet());
    ids.addAll(GroupLabels.namesIn(old.items(Section.LABELS)).keySet());
    for (String id : ids) {
      for (Side side : Side.values()) {
        groups.stopAt(id, side);
      }
    }
    return groups.result();
  }

  /**
   * A merge of whole projects, in which each side of a conflict about a group has all of it.
   *
   * @param inputs the two projects that were merged
   */
  public static Merged widened(Manifest base, Merged inputs, Merged merged) {
    var groups = new WholeGroups(base, inputs, merged);
    var disputed = new HashSet<String>();
    List<Item> differing = ManifestItems.differing(groups.ours, groups.theirs);
    for (Item item : differing) {
      item.group(groups.ours.get(item)).ifPresent(disputed::add);
      item.group(groups.theirs.get(item)).ifPresent(disputed::add);
    }
    groups.holdEdits(differing);
    disputed.forEach(groups::holdMembers);
    return groups.result();
  }

  private void stopAt(String id, Side side) {
    Supplement old = base.supplement();
    Supplement own = inputs.of(side).supplement();
    Supplement other = inputs.of(side.other()).supplement();
    boolean wasStored = isStored(old, id);
    boolean becameStored = isStored(own, id) && !wasStored;
    String otherName = other.items(Section.GROUP_NAMES).get(id);
    if (isStored(other, id)) {
      return;
    } else if (otherName == null) {
      Set<String> before = members(old, id);
      boolean isJoined = becameStored || !before.containsAll(members(own, id));
      // A group also goes when its only object does, and then there is nothing to tear.
      if (isJoined && (wasStored || before.size() > 1)) {
        keepOnlyFor(side, id);
      }
    } else if (becameStored
        && !otherName.equals(old.items(Section.GROUP_NAMES).get(id))
        && own.items(Section.GROUP_NAMES).get(id) instanceof String name) {
      // The manifest now has this side's name for the group, which would hide the other's.
      side.of(ours, theirs).set(nameOf(id), new Item.Supplied(Section.GROUP_NAMES, id, name));
    }
  }

  private void holdMembers(String id) {
    for (Side side : Side.values()) {
      boolean isKept = inputs.of(side).groups().containsKey(id);
      if (isKept
          && base.groups().containsKey(id)
          && !inputs.of(side.other()).groups().containsKey(id)) {
        keepOnlyFor(side, id);
      }
    }
    var stored = new Item(Kind.GROUP, id);
    if (base.groups().containsKey(id)
        && !base.storedGroups().containsKey(id)
        && !ours.agrees(theirs, nameOf(id))) {
      for (ManifestItems side : List.of(ours, theirs)) {
        if (side.get(stored) != null && side.get(nameOf(id)) instanceof Item.Supplied name) {
          side.set(stored, name.value());
        }
      }
    }
  }

  /** Gives one result the group as its side has it, and the other none of it. */
  private void keepOnlyFor(Side side, String id) {
    ManifestItems without = side.other().of(ours, theirs);
    without.copy().forEach((item, value) -> setIfOf(id, item, value, without, null));
    new ManifestItems(inputs.of(side))
        .forEach((item, value) -> setIfOf(id, item, value, side.of(ours, theirs), value));
  }

  private static void setIfOf(
      String id, Item item, Object value, ManifestItems side, @Nullable Object next) {
    if (item.group(value).filter(id::equals).isPresent()) {
      side.set(item, next);
    }
  }

  /** Holds back what the merge of the manifests would have, had it known the groups. */
  private void holdEdits(List<Item> differing) {
    var known = new GroupItems(merged);
    var contested = new HashSet<String>();
    differing.stream()
        // Two new objects with one number say nothing about where a group is.
        .filter(item -> !isNewOnASide(item))
        .forEach(item -> contested.addAll(known.groupsOf(item)));
    contested.removeIf(id -> !hasNewObjects(id));
    if (contested.isEmpty()) {
      return;
    }
    Merged blind = mergeWith(Supplement.EMPTY);
    Merged seeing = mergeWith(merged.ours().supplement());
    var held = new GroupItems(seeing);
    for (Side side : Side.values()) {
      ManifestItems result = side.of(ours, theirs);
      var untouched = new ManifestItems(blind.of(side));
      var whole = new ManifestItems(seeing.of(side));
      for (Item item : held.items()) {
        if (!Collections.disjoint(contested, held.groupsOf(item))
            && !isNewOnASide(item)
            && result.agrees(untouched, item)) {
          result.set(item, named(whole.get(item), result.get(item)));
        }
      }
    }
  }

  /** A new object's name is in its edit, and merges apart from its place like any other name. */
  private static @Nullable Object named(@Nullable Object held, @Nullable Object merged) {
    return held instanceof ObjectEdit edit && edit.isAddition() && merged instanceof ObjectEdit now
        ? new ObjectEdit(edit.kind(), edit.target(), now.name(), edit.values(), edit.model())
        : held;
  }

  private boolean isNewOnASide(Item item) {
    Object value = ours.get(item) != null ? ours.get(item) : theirs.get(item);
    return value instanceof ObjectEdit edit
        && edit.isAddition()
        && !base.edits().containsKey(item.id());
  }

  private boolean hasNewObjects(String id) {
    return merged.ours().groups().get(id) instanceof ObjectGroup group
        && group.members().stream().anyMatch(member -> member.key().isAddition());
  }

  private Merged mergeWith(Supplement groups) {
    return ThreeWay.merge(
        Merged.of(base.withSupplement(groups)),
        inputs.ours().withSupplement(groups),
        inputs.theirs().withSupplement(groups));
  }

  private Merged result() {
    return new Merged(ours.toManifest(), theirs.toManifest());
  }

  private static Item nameOf(String id) {
    return new Item(Kind.SUPPLIED, Section.GROUP_NAMES.id() + "/" + id);
  }

  private static boolean isStored(Supplement supplement, String id) {
    return supplement.items(Section.LABELS).containsKey(GroupLabels.key(id));
  }

  private static Set<String> members(Supplement supplement, String id) {
    var keys = new HashSet<String>();
    for (Map.Entry<String, String> member : supplement.items(Section.GROUPS).entrySet()) {
      if (member.getValue().equals(id)) {
        keys.add(member.getKey());
      }
    }
    return keys;
  }
}
