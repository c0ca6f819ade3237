package org.dawnsmith.rules.internal.tomes;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.occlusion.Move;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.internal.maps.Obstacles;

/**
 * An instance that is edited, or held by an edited placement, with its installed and its current
 * pose in the world.
 */
record MovedInstance(ObjectEdit edit, Instance instance, Pose from, Pose to) {
  /**
   * @param placement an installed row that places the table
   * @throws Refusal if byte changes have taken the row or its placement away
   */
  static MovedInstance of(
      ObjectEdit edit, PlacementRow placement, Tag table, int row, RuleContext context) {
    return Obstacles.of(
        edit,
        () ->
            new MovedInstance(
                edit,
                new Instance(placement, table, row),
                placement.pose().compose(InstanceTable.read(context.installed(), table).pose(row)),
                currentPose(placement, context.current())
                    .compose(InstanceTable.read(context.current(), table).pose(row))));
  }

  boolean hasMoved() {
    return edit.isRemoval() || !from.equals(to);
  }

  /**
   * The triangles before and, unless it is removed, after; none if the row draws none.
   *
   * @throws Refusal about the edit, if its mesh does not decode
   */
  Optional<Move> toMove(ShapeTriangles installed, ShapeTriangles current) {
    Optional<Mesh> old = mesh(installed, from);
    return old.map(was -> new Move(was, edit.isRemoval() ? Optional.empty() : mesh(current, to)));
  }

  private Optional<Mesh> mesh(ShapeTriangles geometry, Pose pose) {
    Optional<Tag> resource =
        Obstacles.of(
            edit,
            () -> InstanceTable.read(geometry.catalog(), instance.table()).mesh(instance.row()));
    try {
      return resource
          .flatMap(geometry::staticMesh)
          .map(shape -> geometry.at(shape, pose))
          .filter(mesh -> !mesh.corners().isEmpty());
    } catch (Refusal undecodable) {
      throw Obstacles.refusal(
          edit,
          "Its mesh "
              + resource.orElseThrow()
              + " does not decode, so its occlusion cannot follow: "
              + undecodable.problem().message());
    }
  }

  private static Pose currentPose(PlacementRow installed, Catalog current) {
    TagData list = current.read(installed.source().tag());
    int index = installed.source().array(8, PlacementRow.SIZE).indexAt(installed.offset());
    Rows rows = list.array(8, Classes.PLACEMENT_ROW, PlacementRow.SIZE);
    if (index >= rows.count()
        || !targets(new PlacementRow(list, rows.offset(index))).containsAll(targets(installed))) {
      throw new Refusal(
          "Row "
              + index
              + " of placement table "
              + list.tag()
              + " no longer places it, so its occlusion cannot follow");
    }
    return new PlacementRow(list, rows.offset(index)).pose();
  }

  private static List<Tag> targets(PlacementRow row) {
    return row.payloads().stream()
        .filter(payload -> payload.payloadClass() == Classes.STATIC_PAYLOAD)
        .map(PlacementRow.Payload::target)
        .toList();
  }
}
