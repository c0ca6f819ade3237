package org.dawnsmith.rules.internal.collision;

import java.util.Optional;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.BubbleScope;
import org.dawnsmith.rules.internal.maps.MapTree;

/** Finds collision that stays behind because another package than the static's own places it. */
final class ForeignCollision {
  private record BubblesOf(Tag list) {}

  private record InstancesOf(Tag bubble, int otherThanPackage) {}

  private ForeignCollision() {}

  /** What to tell the user, if a bubble that shows the static has such collision at its pose. */
  static Optional<String> noteFor(
      ObjectEdit edit, PlacementRow placement, InstancePose world, RuleContext context) {
    Tag list = placement.source().tag();
    return context
        .remember(new BubblesOf(list), () -> MapTree.bubblesOf(context.installed(), list))
        .stream()
        .flatMap(
            bubble ->
                instances(bubble, edit.target().source().packageId(), context).at(world).stream())
        .filter(hit -> world.matches(hit.world()))
        .findFirst()
        .map(
            hit ->
                edit.key()
                    + ": its collision "
                    + hit.source().keyOf(hit.index())
                    + " is placed by another package and stays where it was; move that too.");
  }

  private static PoseIndex<CompoundPlacement> instances(
      Tag bubble, int packageId, RuleContext context) {
    Catalog installed = context.installed();
    return context.remember(
        new InstancesOf(bubble, packageId),
        () ->
            new PoseIndex<>(
                BubbleScope.read(installed, bubble)
                    .rowsWith(installed, Classes.COLLISION_PAYLOAD)
                    .stream()
                    .filter(row -> row.source().tag().packageId() != packageId)
                    .flatMap(row -> CompoundPlacement.of(row, context).stream())
                    .toList()));
  }
}
