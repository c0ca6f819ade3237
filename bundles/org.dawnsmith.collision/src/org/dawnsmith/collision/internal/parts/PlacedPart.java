package org.dawnsmith.collision.internal.parts;

import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.PartKey;

/** A part in one placement of its shape. */
public record PlacedPart(PlacedShape placement, ConnectedPart part) {
  public PartKey key() {
    return placement.key().withShapeKey(part.shapeKey());
  }

  /** The box around its vertices in the world. */
  public Box worldBounds() {
    CollisionShape shape = placement.shape();
    InstancePose world = placement.worldPose();
    Box bounds = Box.EMPTY;
    for (int vertex : shape.vertices(part)) {
      bounds = bounds.including(world.apply(shape.triangles().vertices().get(vertex)));
    }
    return bounds;
  }
}
