package org.dawnsmith.scene.internal.payloads;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;
import org.dawnsmith.scene.geometry.Model;
import org.dawnsmith.scene.geometry.Transformed;

/** The models of a sky set, each placed by a full matrix. */
public final class SkyReader implements PayloadReader {
  private static final int SKY_SET = 0x80806F95;
  private static final int ROW = 0x80806F97;
  private static final int MODEL_HOLDER = 0x80806F9B;

  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    TagData set = context.catalog().read(payload.target(), SKY_SET);
    for (int row : set.array(8, ROW, 0x80).offsets()) {
      NewObject piece = context.add(ObjectKind.SKY, Pose.at(set.vec3(row + 0x30)));
      context.attempt(
          () -> {
            TagData holder = context.catalog().read(set.tagAt(row + 0x60), MODEL_HOLDER);
            var model = new Model(References.required(context.catalog(), holder, 8));
            piece.drawing(
                new Transformed(
                    model, set.vec3(row), set.vec3(row + 0x10), set.vec3(row + 0x20), Vec3.ZERO));
          });
    }
  }
}
