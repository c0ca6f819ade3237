package org.dawnsmith.rules.internal.collision;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.BubbleScope;
import org.dawnsmith.rules.internal.maps.MapTree;

/** Finds collision that stays behind because another package than the static's own places it. */
final class ForeignCollision {
  private final Catalog installed;
  private final int packageId;
  private final List<InstancePose> poses;
  private final Map<Tag, List<Tag>> bubblesByList = new HashMap<>();
  private final Map<Tag, PositionIndex<Body.Member>> membersByBubble = new HashMap<>();

  /**
   * @param poses the world poses of all statics that will be asked about
   */
  ForeignCollision(Catalog installed, int packageId, List<InstancePose> poses) {
    this.poses = poses;
    this.installed = installed;
    this.packageId = packageId;
  }

  /** What to tell the user, if a bubble that shows the static has such collision at its pose. */
  Optional<String> noteFor(ObjectEdit edit, List<PlacementRow> placements) {
    return placements.stream()
        .flatMap(
            placement -> {
              InstancePose world = StaticJoin.installedPose(edit, placement, installed);
              return bubblesByList
                  .computeIfAbsent(
                      placement.source().tag(), list -> MapTree.bubblesOf(installed, list))
                  .stream()
                  .flatMap(
                      bubble ->
                          membersByBubble.computeIfAbsent(bubble, this::members).at(world).stream())
                  .filter(member -> world.matches(member.world()));
            })
        .findFirst()
        .map(
            member ->
                edit.key()
                    + ": its collision "
                    + member.key()
                    + " is placed by another package and stays where it was; move that too.");
  }

  private PositionIndex<Body.Member> members(Tag bubble) {
    return Body.membersNear(
        BubbleScope.read(installed, bubble).rowsWith(installed, Classes.COLLISION_PAYLOAD).stream()
            .filter(row -> row.source().tag().packageId() != packageId)
            .flatMap(row -> Body.of(row, installed).stream())
            .toList(),
        poses);
  }
}
