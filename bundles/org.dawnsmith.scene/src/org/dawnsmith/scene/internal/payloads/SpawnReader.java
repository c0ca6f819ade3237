package org.dawnsmith.scene.internal.payloads;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;

/** The points of a spawn set. */
public final class SpawnReader implements PayloadReader {
  private static final int POINT = 0x80809164;

  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    TagData set = context.catalog().read(payload.target(), Classes.SPAWN_SET);
    for (int row : set.array(8, POINT, 0x30).offsets()) {
      // The float after the position is not a scale.
      context
          .add(ObjectKind.SPAWN, new Pose(set.vec3(row + 0x10), set.quat(row), 1))
          .key(new RowKey(set.tag(), LayoutIds.SPAWN_POINT, row))
          .in(NewObject.Space.WORLD)
          .named(set.i32(row + 0x20));
    }
  }
}
