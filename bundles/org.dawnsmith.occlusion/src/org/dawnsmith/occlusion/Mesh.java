package org.dawnsmith.occlusion;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * Triangles in world space.
 *
 * @param corners three for each triangle
 */
public record Mesh(List<Vec3> corners) {
  public Mesh {
    if (corners.size() % 3 != 0) {
      throw new IllegalArgumentException(corners.size() + " corners do not make whole triangles");
    }
    corners = List.copyOf(corners);
  }

  /** The box around the corners; empty if there are none. */
  public Box bounds() {
    return corners.stream().reduce(Box.EMPTY, Box::including, Box::union);
  }
}
