package org.dawnsmith.collision.internal.shapes;

import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Vec3;

/**
 * The surface of a shape, in the shape's own space. Nobody may change the arrays.
 *
 * @param vertices may hold some that no triangle uses
 * @param corners three vertex numbers per triangle
 * @param keys the shape key of each triangle, or {@link #NO_KEY}
 * @param hullPoints for each key whose triangles are a hull, all its vertices, inner ones included
 * @param skipped how many children or primitives are of a kind that cannot be decoded
 */
public record Triangles(
    List<Vec3> vertices, int[] corners, int[] keys, Map<Integer, int[]> hullPoints, int skipped) {
  public static final int NO_KEY = -1;

  public int count() {
    return keys.length;
  }

  public Vec3 corner(int triangle, int corner) {
    return vertices.get(corners[3 * triangle + corner]);
  }
}
