package org.dawnsmith.rules.internal.collision;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.Holdings;

/** A placement row that gives the map a compound's collision, in the installed game. */
record CompoundPlacement(
    PlacementRow row, PlacementSpace frame, CollisionOwner owner, Compound compound)
    implements PoseIndex.Source {
  /**
   * Empty unless the game makes collision from the row.
   *
   * @throws Refusal if its owner or its compound is damaged
   */
  static Optional<CompoundPlacement> of(PlacementRow row, RuleContext context) {
    return CollisionOwner.placedBy(row, context.installed())
        .filter(owner -> CollisionOwner.isActiveAt(row.pose()))
        .flatMap(
            owner ->
                installed(owner, context)
                    .map(
                        compound ->
                            new CompoundPlacement(
                                row, PlacementSpace.rigid(row.pose()), owner, compound)));
  }

  /**
   * All that a bubble loads.
   *
   * @throws Refusal if one is damaged
   */
  static List<CompoundPlacement> inBubble(Tag bubble, RuleContext context) {
    record InBubble(Tag bubble) {}

    Catalog installed = context.installed();
    return context.remember(
        new InBubble(bubble),
        () ->
            BubbleScope.read(installed, bubble)
                .rowsWith(installed, Classes.COLLISION_PAYLOAD)
                .stream()
                .flatMap(row -> of(row, context).stream())
                .toList());
  }

  /**
   * Those of a bubble that have instances.
   *
   * @throws Refusal with only the cause, if there is none
   */
  static List<CompoundPlacement> toAddTo(Tag bubble, RuleContext context) {
    List<CompoundPlacement> bodies =
        inBubble(bubble, context).stream().filter(body -> body.count() > 0).toList();
    if (bodies.isEmpty()) {
      throw new Refusal("its bubble " + bubble + " has no collision to add it to");
    }
    return bodies;
  }

  /**
   * The compound with the project's byte changes.
   *
   * @throws Refusal about the edit, if those have taken an installed instance from its place
   */
  Compound baseline(ObjectEdit edit, RuleContext context) {
    record BaselineOf(Tag compound) {}

    return context.remember(
        new BaselineOf(compound.tag()),
        () -> {
          Compound baseline = compound.in(context.baseline());
          if (!baseline.keepsInstancesOf(compound)) {
            throw edit.refusal(
                "the byte delta of "
                    + baseline.tag()
                    + " moves or replaces collision instances; revert that delta or this edit");
          }
          return baseline;
        });
  }

  /** What the package of its row places. */
  PackageScene scene(RuleContext context) {
    return PackageScene.of(row.source().tag().packageId(), context);
  }

  /** The compound's space, with the project's edit of its row. */
  PlacementSpace currentFrame(ObjectEdit edit, RuleContext context) {
    return PlacementSpace.rigid(Holdings.currentPose(row, edit, context.current()));
  }

  /** The row of an instance, for an edit that is implied and not stored. */
  RowRef rowOf(int index, long identity) {
    return new RowRef(keyOf(index), compound.rows().rowSize(), index, identity, "");
  }

  @Override
  public int count() {
    return compound.instanceCount();
  }

  @Override
  public Vec3 worldPosition(int index) {
    return frame.toWorld(compound.position(index));
  }

  @Override
  public InstancePose worldPose(int index) {
    return frame.toWorld(compound.pose(index));
  }

  /** An instance's KEY, for messages. */
  RowKey keyOf(int index) {
    return new RowKey(
        compound.tag(), LayoutIds.COLLISION_INSTANCE, compound.instance(index).offset());
  }

  private static Optional<Compound> installed(CollisionOwner owner, RuleContext context) {
    record InstalledCompound(Tag tag) {}

    Tag tag = owner.compound();
    if (tag.isNone()
        ? DamagedTags.ofClass(context.installed(), Classes.COLLISION_OWNER).contains(owner.tag())
        : context.installed().find(tag).isEmpty()) {
      throw Refusal.about(owner.tag(), "the collision owner names no compound that the game has");
    }
    return context.remember(
        new InstalledCompound(tag), () -> Compound.find(context.installed(), tag));
  }
}
