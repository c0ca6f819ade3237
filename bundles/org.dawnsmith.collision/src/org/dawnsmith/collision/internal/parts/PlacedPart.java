package org.dawnsmith.collision.internal.parts;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.PartKey;

/** A part in one placement of its shape. */
public record PlacedPart(PlacedShape placement, ConnectedPart part) {
  public PartKey key() {
    return placement.key().withShapeKey(part.shapeKey());
  }

  /** Its vertices in the world, in the order of its shape. */
  public List<Vec3> worldVertices() {
    CollisionShape shape = placement.shape();
    return IntStream.of(shape.vertices(part))
        .mapToObj(shape.triangles().vertices()::get)
        .map(placement.worldPose()::apply)
        .toList();
  }

  /** The box around its vertices in the world. */
  public Box worldBounds() {
    return worldVertices().stream().reduce(Box.EMPTY, Box::including, Box::union);
  }
}
