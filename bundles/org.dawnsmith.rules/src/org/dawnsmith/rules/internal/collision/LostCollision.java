package org.dawnsmith.rules.internal.collision;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.Obstacles;

/** Tells a static that has no collision from one whose collision cannot be read. */
final class LostCollision {
  private record UnplacedOf(int packageId) {}

  private LostCollision() {}

  /**
   * For a static that has a place where nothing was found.
   *
   * @param placements those that put it at such a place; none if nothing places its table
   * @throws Refusal if damaged tags of its package may hide its placement or its collision
   */
  static void refuse(
      ObjectEdit edit, List<PlacementRow> placements, PackageScene scene, RuleContext context) {
    Catalog installed = context.installed();
    Tag table = edit.target().source();

    int[] holders = {Classes.PLACEMENT_TABLE, Classes.STATIC_OWNER};
    if (placements.isEmpty() && (!scene.bodies().isEmpty() || !scene.unreadable().isEmpty())) {
      throw edit.refusal(
          "its package has collision but does not place its table"
              + DamagedTags.suspect(installed, table, holders)
              + ", so its collision cannot be found");
    }
    for (Map.Entry<PackageScene.Spot, String> body : scene.unreadable().entrySet()) {
      if (loadsWith(installed, placements, body.getKey().list())) {
        throw Obstacles.refusal(
            edit, "Collision that may be its own cannot be read: " + body.getValue());
      }
    }
    if (context.remember(
        new UnplacedOf(scene.packageId()), () -> hasUnplacedOwner(installed, scene.packageId()))) {
      for (Tag damaged : DamagedTags.ofClass(installed, Classes.PLACEMENT_TABLE)) {
        if (damaged.packageId() == scene.packageId()
            && (placements.isEmpty() || loadsWith(installed, placements, damaged))) {
          throw Obstacles.refusal(
              edit, "Placement table " + damaged + " is damaged, and may place its collision");
        }
      }
    }
  }

  /**
   * @throws Refusal if a damaged placement table of a bubble may place collision that nothing else
   *     does
   */
  static void requireWhole(Tag bubble, RuleContext context) {
    Catalog installed = context.installed();
    for (Tag damaged : DamagedTags.ofClass(installed, Classes.PLACEMENT_TABLE)) {
      if (MapTree.bubblesOf(installed, damaged).contains(bubble)
          && hasUnplacedOwner(installed, damaged.packageId())) {
        throw new Refusal(
            "placement table " + damaged + " is damaged, and may place its collision");
      }
    }
  }

  private static boolean loadsWith(Catalog catalog, List<PlacementRow> placements, Tag list) {
    return placements.stream().anyMatch(row -> loadTogether(catalog, row.source().tag(), list));
  }

  /** A list in no known bubble may be in any. */
  private static boolean loadTogether(Catalog catalog, Tag list, Tag other) {
    List<Tag> bubbles = MapTree.bubblesOf(catalog, list);
    List<Tag> others = MapTree.bubblesOf(catalog, other);
    return bubbles.isEmpty() || others.isEmpty() || !Collections.disjoint(bubbles, others);
  }

  private static boolean hasUnplacedOwner(Catalog catalog, int packageId) {
    return catalog.ofClass(Classes.COLLISION_OWNER).stream()
        .filter(owner -> owner.packageId() == packageId)
        .anyMatch(
            owner -> PlacementRow.placing(catalog, Classes.COLLISION_PAYLOAD, owner).isEmpty());
  }
}
