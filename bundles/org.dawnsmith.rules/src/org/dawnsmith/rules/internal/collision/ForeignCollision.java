package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;

/** Finds collision that cannot follow because another package than the static's own places it. */
final class ForeignCollision {
  private record BubblesOf(Tag list) {}

  private record InstancesOf(Tag bubble, int otherThanPackage) {}

  private record PlacementsOf(Tag table, int otherThanPackage) {}

  private ForeignCollision() {}

  /** The rows of other packages that place a table. */
  static List<PlacementRow> placementsOf(Tag table, PackageScene scene, RuleContext context) {
    Catalog installed = context.installed();
    return context.remember(
        new PlacementsOf(table, scene.packageId()),
        () ->
            InstanceTable.read(installed, table).placements(installed).stream()
                .filter(row -> row.source().tag().packageId() != scene.packageId())
                .toList());
  }

  /**
   * @throws Refusal if a bubble that shows the static has such collision at its pose
   */
  static void refuse(
      ObjectEdit edit,
      PlacementRow placement,
      InstancePose world,
      PackageScene scene,
      RuleContext context) {
    Tag list = placement.source().tag();
    List<Tag> bubbles =
        context.remember(new BubblesOf(list), () -> MapTree.bubblesOf(context.installed(), list));
    int packageId = scene.packageId();
    for (Tag bubble : bubbles) {
      PoseIndex<CompoundPlacement> instances =
          context.remember(
              new InstancesOf(bubble, packageId), () -> instances(bubble, packageId, context));
      for (PoseIndex.Hit<CompoundPlacement> hit : instances.at(world)) {
        if (world.matches(hit.world())) {
          throw edit.refusal(
              "its collision "
                  + hit.source().keyOf(hit.index())
                  + " is placed by another package, so it cannot follow");
        }
      }
    }
  }

  private static PoseIndex<CompoundPlacement> instances(
      Tag bubble, int packageId, RuleContext context) {
    Catalog installed = context.installed();
    var bodies = new ArrayList<CompoundPlacement>();
    BubbleScope scope = BubbleScope.read(installed, bubble);
    for (PlacementRow row : scope.rowsWith(installed, Classes.COLLISION_PAYLOAD)) {
      if (row.source().tag().packageId() != packageId) {
        CompoundPlacement.of(row, context).ifPresent(bodies::add);
      }
    }
    return new PoseIndex<>(bodies);
  }
}
