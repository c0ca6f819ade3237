package org.dawnsmith.rules.internal.collision;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.world.PlacementRow;

/** A placement row that gives the map a compound's collision. */
record Body(PlacementRow row, CollisionOwner owner, Compound compound) {
  /** An instance of a body, where the installed game has it. */
  record Member(Body body, int index, InstancePose world) {
    /** The instance's KEY, for messages. */
    RowKey key() {
      return new RowKey(
          body.compound.tag(),
          LayoutIds.COLLISION_INSTANCE,
          body.compound.instance(index).offset());
    }
  }

  /** Empty unless the game makes collision from the row. */
  static Optional<Body> of(PlacementRow row, Catalog catalog) {
    return CollisionOwner.placedBy(row, catalog)
        .filter(owner -> CollisionOwner.isActiveAt(row.pose()))
        .flatMap(
            owner ->
                Compound.find(catalog, owner.compound())
                    .map(compound -> new Body(row, owner, compound)));
  }

  /** The instances that may share a position with one of the poses. */
  static PositionIndex<Member> membersNear(Collection<Body> bodies, List<InstancePose> poses) {
    var wanted = new PositionIndex<>(poses, pose -> pose);
    return new PositionIndex<>(
        bodies.stream().flatMap(body -> body.members(wanted::isNear)).toList(), Member::world);
  }

  private Stream<Member> members(Predicate<Vec3> wanted) {
    Frame frame = Frame.rigid(row.pose());
    return IntStream.range(0, compound.instanceCount())
        .mapToObj(compound::instance)
        .filter(instance -> wanted.test(frame.toWorld(instance.pose().position())))
        .map(instance -> new Member(this, instance.index(), frame.toWorld(instance.pose())));
  }
}
