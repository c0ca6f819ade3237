package org.dawnsmith.collision.internal.parts;

import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.PartKey;

/** A part in one placement of its shape. */
public record PlacedPart(PlacedShape placement, Part part) {
  public PartKey key() {
    return placement.key().withShapeKey(part.shapeKey());
  }

  /** The box around its vertices in the world. */
  public Box worldBounds() {
    CollisionShape shape = placement.shape();
    return Domains.around(
        shape
            .vertices(part)
            .mapToObj(shape.triangles().vertices()::get)
            .map(placement.worldPose()::apply)
            .toList());
  }
}
