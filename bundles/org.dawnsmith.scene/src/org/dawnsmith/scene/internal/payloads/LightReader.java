package org.dawnsmith.scene.internal.payloads;

import java.util.Optional;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;

/** The transforms of a light collection. */
public final class LightReader implements PayloadReader {
  private static final int TRANSFORM = 0x80809F75;

  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    TagData lights = context.catalog().read(payload.target(), Classes.LIGHT_COLLECTION);
    Rows rows = lights.array(0x40, TRANSFORM, TagData.POSE_SIZE);
    for (int row : rows.offsets()) {
      context
          .add(ObjectKind.LIGHT, lights.pose(row))
          .key(new RowKey(lights.tag(), LayoutIds.LIGHT, row))
          .in(NewObject.Space.WORLD);
    }
    Tag tag = lights.tag();
    context.posesIn(
        tag,
        rows,
        new ByteRange(0, TagData.POSE_SIZE),
        (before, after, row) -> Optional.of(after.read(tag).pose(rows.offset(row))));
  }
}
