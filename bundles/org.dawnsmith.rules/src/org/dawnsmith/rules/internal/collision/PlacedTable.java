package org.dawnsmith.rules.internal.collision;

import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;

/** An instance table as one row places it, in the installed game. */
record PlacedTable(PlacementRow row, PlacementSpace frame, TagData table, Rows rows)
    implements PoseIndex.Source {
  static PlacedTable of(PlacementRow row, InstanceTable table) {
    return new PlacedTable(row, new PlacementSpace(row.pose()), table.data(), table.rows());
  }

  @Override
  public int count() {
    return rows.count();
  }

  @Override
  public Vec3 worldPosition(int index) {
    return frame.toWorld(table.pose(rows.offset(index)).position());
  }

  @Override
  public InstancePose worldPose(int index) {
    return frame.toWorld(InstancePose.of(table.pose(rows.offset(index))));
  }

  RowKey keyOf(int index) {
    return new RowKey(table.tag(), LayoutIds.STATIC_INSTANCE, rows.offset(index));
  }
}
