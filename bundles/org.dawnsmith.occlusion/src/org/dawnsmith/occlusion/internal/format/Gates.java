package org.dawnsmith.occlusion.internal.format;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/** Doors that the game opens and closes. Gate portals name ranges of the vertices and indices. */
public record Gates(int[] ids, List<Vec3> vertices, int[] indices) {
  public static final Gates NONE = new Gates(new int[0], List.of(), new int[0]);

  public Gates {
    vertices = List.copyOf(vertices);
  }

  /** The box of a tile's gate portal. */
  public Box box(Portal gate) {
    int first = gate.gateVertices().first();
    return Box.EMPTY.including(vertices.get(first)).including(vertices.get(first + 1));
  }
}
