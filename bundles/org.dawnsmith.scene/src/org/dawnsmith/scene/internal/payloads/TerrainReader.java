package org.dawnsmith.scene.internal.payloads;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;
import org.dawnsmith.scene.geometry.Terrain;

/** A piece of terrain, which moves only with its row. */
public final class TerrainReader implements PayloadReader {
  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    context.add(ObjectKind.TERRAIN, Pose.IDENTITY).drawing(Terrain.of(payload));
  }
}
