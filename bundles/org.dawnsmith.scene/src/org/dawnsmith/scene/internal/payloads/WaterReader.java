package org.dawnsmith.scene.internal.payloads;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;
import org.dawnsmith.scene.geometry.Model;

/** A water surface, which moves only with its row. */
public final class WaterReader implements PayloadReader {
  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    context.add(ObjectKind.WATER, Pose.IDENTITY).drawing(new Model(payload.target()));
  }
}
