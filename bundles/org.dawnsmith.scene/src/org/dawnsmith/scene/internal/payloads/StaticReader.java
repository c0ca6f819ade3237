package org.dawnsmith.scene.internal.payloads;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.StaticMesh;

/** The rows of an instance table. */
public final class StaticReader implements PayloadReader {
  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    Catalog catalog = context.catalog();
    Tag target = payload.target();
    InstanceTable table =
        InstanceTable.read(
            catalog,
            catalog.isOfClass(target, Classes.INSTANCE_TABLE)
                ? target
                : References.required(
                    catalog, catalog.read(target, Classes.STATIC_OWNER), StaticOwner.TABLE));
    TagData data = table.data();
    Rows rows = table.rows();
    context.reserve(rows.count());
    var shapes = new Shape[rows.count()];
    context.attempt(() -> assignMeshes(table, shapes));
    for (int index = 0; index < rows.count(); index++) {
      int row = rows.offset(index);
      NewObject object =
          context
              .add(ObjectKind.STATIC, data.pose(row))
              .key(new RowKey(data.tag(), LayoutIds.STATIC_INSTANCE, row))
              .detail(data.f32(row + 0x20), data.f32(row + 0x24));
      if (shapes[index] != null) {
        object.drawing(shapes[index]);
      }
    }
    Tag tag = data.tag();
    context.posesIn(
        tag,
        rows,
        new ByteRange(0, TagData.POSE_SIZE),
        (before, after, row) -> Optional.of(after.read(tag).pose(rows.offset(row))));
    context.ignore(tag, new ByteRange(InstanceTable.BOX, TagData.BOX_SIZE));
  }

  private static void assignMeshes(InstanceTable table, Shape[] shapes) {
    List<Tag> meshes = table.meshes();
    // Backwards, so that the first range to cover a row wins.
    for (InstanceTable.Range range : table.ranges().reversed()) {
      Arrays.fill(
          shapes,
          range.first(),
          range.first() + range.count(),
          new StaticMesh(meshes.get(range.mesh())));
    }
  }
}
