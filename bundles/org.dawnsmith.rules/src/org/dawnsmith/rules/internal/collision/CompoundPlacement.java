package org.dawnsmith.rules.internal.collision;

import java.util.Optional;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.PlacementRow;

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
