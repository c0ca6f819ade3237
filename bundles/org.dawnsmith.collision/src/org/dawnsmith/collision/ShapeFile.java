package org.dawnsmith.collision;

import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.shapes.CompressedMesh;
import org.dawnsmith.collision.internal.shapes.ConvexShape;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * What a {@link Compound} must know of a shape with a packfile of its own, to place it.
 *
 * @param bounds in the shape's space
 * @param keyBits how many bits its shape keys take
 */
public record ShapeFile(Tag tag, Box bounds, boolean isConvex, int keyBits) {
  /**
   * Reads no triangles.
   *
   * @throws Refusal unless the bytes are the packfile of a mesh or of a convex hull
   */
  public static ShapeFile read(TagData file) {
    HavokObject shape = Packfile.read(file).root();
    boolean isConvex = shape.className().equals(ConvexShape.CLASS);
    if (!isConvex && !shape.className().equals(CompressedMesh.CLASS)) {
      throw Refusal.about(
          file.tag(), "it holds an " + shape.className() + ", not a mesh or a convex hull");
    }
    return new ShapeFile(
        file.tag(),
        ShapeOperations.bounds(shape).orElseThrow(),
        isConvex,
        Math.max(1, CompressedMesh.keyBits(shape)));
  }
}
