package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.Holdings;

/**
 * The collision instances that the installed game has at the world poses of one static.
 *
 * @param pose the static's, in its table
 */
record Ties(Pose pose, List<Tie> all) {
  private record Of(RowKey key, int packageId) {}

  /**
   * An instance that belongs to the static, as one row places that.
   *
   * @param sharers the other statics that it belongs to
   */
  record Tie(PlacementRow placement, CompoundPlacement body, int instance, List<RowKey> sharers) {
    boolean isUnder(PlacementRow row) {
      return RowKey.of(placement).equals(RowKey.of(row));
    }
  }

  /**
   * @throws Refusal if it cannot be told which instances are the static's
   */
  static Ties of(ObjectEdit edit, PackageScene scene, RuleContext context) {
    return context.remember(
        new Of(edit.target().key(), scene.packageId()), () -> find(edit, scene, context));
  }

  /**
   * The pose in its compound that puts an instance where the static now is.
   *
   * @param now the static's pose in its table
   */
  InstancePose follow(Tie tie, InstancePose baseline, Pose now, ObjectEdit edit, Catalog current) {
    Pose placement = Holdings.currentPose(tie.placement, edit, current);
    Pose body = Holdings.currentPose(tie.body.row(), edit, current);
    InstancePose moved =
        PlacementSpace.rigid(body)
            .toLocal(new PlacementSpace(placement).toWorld(InstancePose.of(now)));
    // What did not change keeps its bits, rather than taking the rounding of two changes of space.
    boolean steady = placement.equals(tie.placement.pose()) && body.equals(tie.body.row().pose());
    return new InstancePose(
        steady && now.position().sameAs(pose.position()) ? baseline.position() : moved.position(),
        steady && now.rotation().sameAs(pose.rotation()) ? baseline.rotation() : moved.rotation(),
        steady && now.scale() == pose.scale() ? baseline.scale() : moved.scale());
  }

  private static Ties find(ObjectEdit edit, PackageScene scene, RuleContext context) {
    List<PlacementRow> placements = scene.placementsOf(edit);

    Pose pose = rowPose(edit, context.installed());
    var ties = new ArrayList<Tie>();
    var untied = new ArrayList<PlacementRow>();
    for (PlacementRow placement : placements) {
      List<PoseIndex.Hit<CompoundPlacement>> hits =
          instancesAt(worldPose(pose, placement), edit, scene, context);
      if (hits.isEmpty()) {
        untied.add(placement);
      }
      for (PoseIndex.Hit<CompoundPlacement> hit : hits) {
        List<RowKey> sharers = sharers(hit.world(), edit, scene, context);
        ties.add(new Tie(placement, hit.source(), hit.index(), sharers));
      }
    }
    if (placements.isEmpty() || !untied.isEmpty()) {
      LostCollision.refuse(edit, untied, scene, context);
    }
    untied.addAll(ForeignCollision.placementsOf(edit.target().source(), scene, context));
    for (PlacementRow row : untied) {
      ForeignCollision.refuse(edit, row, worldPose(pose, row), scene, context);
    }
    return new Ties(pose, List.copyOf(ties));
  }

  private static List<PoseIndex.Hit<CompoundPlacement>> instancesAt(
      InstancePose world, ObjectEdit edit, PackageScene scene, RuleContext context) {
    List<PoseIndex.Hit<CompoundPlacement>> near = scene.instances(context).at(world);
    var matching = new ArrayList<>(near);
    matching.removeIf(hit -> !world.matches(hit.world()));
    if (matching.isEmpty() && !near.isEmpty()) {
      throw edit.refusal(
          "the collision "
              + near.getFirst().source().keyOf(near.getFirst().index())
              + " is at its position but has another rotation or scale, so Dawnsmith cannot tell whether the two belong together");
    }
    return matching;
  }

  private static List<RowKey> sharers(
      InstancePose instance, ObjectEdit edit, PackageScene scene, RuleContext context) {
    var sharers = new ArrayList<RowKey>();
    for (PoseIndex.Hit<PlacedTable> hit : scene.statics(context).at(instance)) {
      RowKey key = hit.source().keyOf(hit.index());
      if (!key.equals(edit.target().key()) && hit.world().matches(instance)) {
        sharers.add(key);
      }
    }
    return List.copyOf(sharers);
  }

  private static InstancePose worldPose(Pose pose, PlacementRow placement) {
    return new PlacementSpace(placement.pose()).toWorld(InstancePose.of(pose));
  }

  static Pose rowPose(ObjectEdit edit, Catalog catalog) {
    return catalog.read(edit.target().source()).pose(edit.target().offset());
  }
}
