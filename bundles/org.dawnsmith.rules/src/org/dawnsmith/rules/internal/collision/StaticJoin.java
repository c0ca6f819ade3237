package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.collision.Body.Member;

/**
 * Ties edited statics to the collision instances that the installed game has at their world poses.
 */
final class StaticJoin {
  private final PackageScene scene;
  private final RuleContext context;

  /** An instance that belongs to an edited static, as one row places that. */
  record Match(ObjectEdit edit, PlacementRow placement, Member member) {}

  StaticJoin(PackageScene scene, RuleContext context) {
    this.scene = scene;
    this.context = context;
  }

  /** The world pose that an edited static has in the installed game. */
  static InstancePose installedPose(ObjectEdit edit, PlacementRow placement, Catalog installed) {
    return new Frame(placement.pose()).toWorld(InstancePose.of(rowPose(edit, installed)));
  }

  static List<InstancePose> installedPoses(
      Collection<ObjectEdit> edits, PackageScene scene, Catalog installed) {
    return edits.stream()
        .flatMap(
            edit ->
                scene.placementsOf(edit).stream()
                    .map(placement -> installedPose(edit, placement, installed)))
        .toList();
  }

  List<Match> matches(List<ObjectEdit> edits) {
    PositionIndex<Member> members =
        Body.membersNear(scene.bodies(), installedPoses(edits, scene, context.installed()));
    var matches = new ArrayList<Match>();
    for (ObjectEdit edit : edits) {
      context.checkCanceled();
      List<PlacementRow> placements = scene.placementsOf(edit);
      if (placements.isEmpty() && !scene.bodies().isEmpty()) {
        throw edit.refusal(
            "its package has collision but does not place its table, so its collision cannot be found; move the table's placement instead");
      }
      placements.forEach(
          placement ->
              membersOf(edit, placement, members)
                  .forEach(member -> matches.add(new Match(edit, placement, member))));
    }
    if (!matches.isEmpty()) {
      checkNoneIsShared(
          matches, edits.stream().map(edit -> edit.target().key()).collect(Collectors.toSet()));
    }
    return matches;
  }

  /** The pose in its compound that puts the instance where the static now is. */
  InstancePose newPose(Match match, InstancePose baseline) {
    Pose was = rowPose(match.edit, context.installed());
    Pose now = rowPose(match.edit, context.current());
    PlacementRow bodyRow = match.member.body().row();
    Pose placement = currentPose(match.placement, match.edit);
    Pose body = currentPose(bodyRow, match.edit);
    InstancePose pose =
        Frame.rigid(body).toLocal(new Frame(placement).toWorld(InstancePose.of(now)));
    // What did not change keeps its bits, rather than taking the rounding of two changes of space.
    boolean steady = placement.equals(match.placement.pose()) && body.equals(bodyRow.pose());
    return new InstancePose(
        steady && now.position().sameAs(was.position()) ? baseline.position() : pose.position(),
        steady && now.rotation().sameAs(was.rotation()) ? baseline.rotation() : pose.rotation(),
        steady && now.scale() == was.scale() ? baseline.scale() : pose.scale());
  }

  private List<Member> membersOf(
      ObjectEdit edit, PlacementRow placement, PositionIndex<Member> members) {
    InstancePose world = installedPose(edit, placement, context.installed());
    List<Member> near = members.at(world);
    List<Member> matching = near.stream().filter(member -> world.matches(member.world())).toList();
    if (matching.isEmpty() && !near.isEmpty()) {
      throw edit.refusal(
          "the collision "
              + near.getFirst().key()
              + " is at its position but has another rotation or scale, so it may or may not belong to it; leave this object where it is, or move the whole placement");
    }
    return matching;
  }

  private void checkNoneIsShared(List<Match> matches, Set<RowKey> edited) {
    var moved = new PositionIndex<>(matches, match -> match.member.world());
    scene
        .tables()
        .forEach(
            (tag, placements) -> {
              context.checkCanceled();
              InstanceTable table = InstanceTable.read(context.installed(), tag);
              for (PlacementRow placement : placements) {
                var frame = new Frame(placement.pose());
                for (int offset :
                    IntStream.of(table.rows().offsets())
                        .filter(
                            row -> moved.isNear(frame.toWorld(table.data().pose(row).position())))
                        .toArray()) {
                  InstancePose world = frame.toWorld(InstancePose.of(table.data().pose(offset)));
                  var key = new RowKey(tag, LayoutIds.STATIC_INSTANCE, offset);
                  for (Match match : moved.at(world)) {
                    if (!edited.contains(key) && world.matches(match.member.world())) {
                      throw match.edit.refusal(
                          "it shares its collision with "
                              + key
                              + ", which stays; move both alike, as a group");
                    }
                  }
                }
              }
            });
  }

  /** A byte delta may have moved the array of rows, so the row is found again by its number. */
  private Pose currentPose(PlacementRow installed, ObjectEdit edit) {
    TagData list = context.current().read(installed.source().tag());
    int index = installed.source().array(8, PlacementRow.SIZE).indexAt(installed.offset());
    Rows rows = list.array(8, PlacementRow.SIZE);
    if (index >= rows.count()) {
      throw edit.refusal(
          "the byte delta of "
              + list.tag()
              + " removes the row that places it or its collision; revert that delta or this edit");
    }
    return new PlacementRow(list, rows.offset(index)).pose();
  }

  private static Pose rowPose(ObjectEdit edit, Catalog catalog) {
    return catalog.read(edit.target().source()).pose(edit.target().offset());
  }
}
