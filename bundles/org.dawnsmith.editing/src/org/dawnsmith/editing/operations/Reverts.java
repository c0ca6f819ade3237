package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.CollisionShape;
import org.dawnsmith.collision.internal.parts.PartMove;
import org.dawnsmith.collision.internal.parts.PartMover;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.GroupFootprint;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Puts objects and collision parts back where the game has them, all in one step. */
public final class Reverts {
  /** A packed shape's vertices shift by less than this when others of the shape move. */
  private static final float UNMOVED = 0.01f;

  /** And by less than this part of the shape's size. */
  private static final double ROUNDING = 1e-3;

  /** In metres; how far outside a part the object that it belongs to may stand. */
  private static final float FOOTHOLD = 0.5f;

  private Reverts() {}

  /** Whether the project has anything that reverting these could take back. */
  public static boolean applyTo(Manifest manifest, Members members) {
    var footprint = GroupFootprint.of(members.objects(), members.parts(), manifest);
    return !footprint.editKeys().isEmpty()
        || !footprint.shapes().isEmpty()
        || !removals(manifest, members.objects()).isEmpty();
  }

  /** Reverts all that a group holds. The group itself stays, as do its members' names. */
  public static Operation group(String nameOrId) {
    return new Operation(
        "Revert Group",
        draft -> {
          ObjectGroup group = Groups.find(draft.manifest(), nameOrId);
          if (!applyTo(draft.manifest(), Members.of(group))) {
            throw new Refusal("The project has no edit of the group " + Texts.quote(group.name()));
          }
          revert(draft, Members.of(group));
        });
  }

  /** Drops their edits and removals; a new object goes altogether. */
  public static Operation of(Members members) {
    return new Operation(
        "Revert",
        draft -> {
          var carried = new Members(List.of(), carriedParts(draft, members.objects()));
          revert(draft, Members.union(List.of(members, carried)));
        });
  }

  /** Puts back the {@link #carriedParts} of objects whose edits are about to be dropped. */
  static void restoreCarriedParts(Draft draft, List<String> editKeys) {
    List<PartKey> parts =
        carriedParts(draft, editKeys.stream().flatMap(key -> RowKey.parse(key).stream()).toList());
    if (!parts.isEmpty()) {
      revert(draft, new Members(List.of(), parts));
    }
  }

  /**
   * The parts that a rule takes along with these objects, and that their group has also moved as
   * bytes, as Sunrise Studio does with a trunk. They would stay behind once the edits are gone.
   */
  private static List<PartKey> carriedParts(Draft draft, List<RowKey> objects) {
    Manifest manifest = draft.manifest();
    var carried = new ArrayList<PartKey>();
    for (RowKey key : objects) {
      List<PartKey> moved =
          Groups.holding(manifest, key).map(ObjectGroup::parts).orElse(List.of()).stream()
              .filter(part -> manifest.changes().containsKey(part.shape()))
              .toList();
      if (!moved.isEmpty()
          && manifest.edits().get(key.toString()) instanceof ObjectEdit edit
          && draft.state().hasGame()) {
        carried.addAll(standingAt(edit, moved, draft));
      }
    }
    return carried;
  }

  private static List<PartKey> standingAt(ObjectEdit edit, List<PartKey> parts, Draft draft) {
    CompileResult result = draft.state().editorResult(draft.monitor());
    Set<Tag> written = result.tagsOf(edit);
    List<PartKey> candidates =
        parts.stream().filter(part -> written.contains(part.shape())).toList();
    if (candidates.isEmpty()) {
      return candidates;
    }
    ObjectInfo object = ObjectInfo.of(draft.state(), edit.object());
    List<Space> spaces = result.spaces(object.layout(), object.row());
    var found = new ArrayList<PartKey>();
    for (PlacedPart part : new CollisionReader(result.keyedCatalog()).findAll(candidates)) {
      Box around = part.worldBounds().grownBy(FOOTHOLD);
      if (spaces.stream()
          .anyMatch(space -> around.contains(space.pose().apply(object.pose().position())))) {
        found.add(part.key());
      }
    }
    return found;
  }

  private static void revert(Draft draft, Members members) {
    Manifest before = draft.manifest();
    var footprint = GroupFootprint.of(members.objects(), members.parts(), before);
    draft.set(
        before
            .withoutEdits(footprint.editKeys())
            .withoutEdits(removals(before, members.objects())));
    for (Tag shape : footprint.shapes()) {
      if (!draft.state().hasGame()) {
        throw Refusal.about(
            shape,
            "its delta may move other parts too, and only the game can tell; give --game, or revert this TAG to drop all of it");
      }
      restore(draft, shape, members.parts());
    }
    for (Tag compound : footprint.compounds()) {
      if (!footprint.shapes().isEmpty() && !isNeeded(draft, compound)) {
        draft.setBytes(
            PartMover.withoutRoom(
                draft.state().game().read(compound),
                draft.state().baseline().catalog().read(compound)));
      }
    }
  }

  private static List<String> removals(Manifest manifest, List<RowKey> objects) {
    return objects.stream()
        .flatMap(key -> manifest.removalOf(key).stream())
        .map(ObjectEdit::key)
        .toList();
  }

  /** Other parts of the shape stay where the project has put them. */
  private static void restore(Draft draft, Tag tag, List<PartKey> all) {
    List<PartKey> keys = all.stream().filter(part -> part.shape().equals(tag)).toList();
    Catalog baseline = draft.state().baseline().catalog();
    List<PlacedPart> installed = new CollisionReader(draft.state().game()).findAll(keys);
    List<PlacedPart> moved = new CollisionReader(baseline).findAll(keys);
    if (installed.isEmpty()
        || moved.isEmpty()
        || vertices(installed).size() != vertices(moved).size()) {
      throw Refusal.about(
          tag, "its delta does more than move parts; revert this TAG by itself, or keep it");
    }
    CollisionShape shape = moved.getFirst().placement().shape();
    var own = new BitSet();
    moved.forEach(part -> IntStream.of(shape.vertices(part.part())).forEach(own::set));
    List<Vec3> original = vertices(installed);
    var wanted = new ArrayList<>(vertices(moved));
    double rounding = Math.min(UNMOVED, ROUNDING * extent(wanted));
    boolean othersMoved = false;
    for (int i = 0; i < wanted.size(); i++) {
      if (own.get(i)) {
        wanted.set(i, original.get(i));
      }
      othersMoved |= wanted.get(i).minus(original.get(i)).length() > rounding;
    }
    PartMove restored = PartMover.reshape(baseline, shape, othersMoved ? wanted : original);
    // Packing a shape never gives its installed bytes again, so those are packed too.
    CollisionShape asInstalled = installed.getFirst().placement().shape();
    TagData untouched =
        PartMover.reshape(draft.state().game(), asInstalled, original).tags().get(tag);
    if (restored.tags().get(tag).equals(untouched)) {
      draft.set(draft.manifest().withoutChange(tag));
    } else {
      restored.tags().values().forEach(draft::setBytes);
    }
  }

  private static double extent(List<Vec3> vertices) {
    return vertices.stream()
        .map(vertex -> new Box(vertex, vertex))
        .reduce(Box::union)
        .orElseThrow()
        .size()
        .length();
  }

  private static List<Vec3> vertices(List<PlacedPart> ofOneShape) {
    return ofOneShape.getFirst().placement().shape().triangles().vertices();
  }

  /** A compound's delta makes room for every changed shape in it, and may hold poses too. */
  private static boolean isNeeded(Draft draft, Tag compound) {
    var others = new HashSet<>(draft.manifest().changes().keySet());
    others.remove(compound);
    Catalog installed = draft.state().game();
    for (Tag other : others) {
      if (CollisionOwner.importing(other, installed).stream()
          .anyMatch(owner -> owner.compound().equals(compound))) {
        return true;
      }
    }
    return !Compound.find(installed, compound)
        .map(Compound::instances)
        .equals(
            Compound.find(draft.state().baseline().catalog(), compound).map(Compound::instances));
  }
}
