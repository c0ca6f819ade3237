package org.dawnsmith.render.internal.view;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;

/** A straight line between two points of the world. */
public record Edge(Vec3 from, Vec3 to) {
  /** The twelve edges of a box in the space of a pose. */
  public static List<Edge> around(Box box, Pose space) {
    var edges = new ArrayList<Edge>();
    for (int corner = 0; corner < 8; corner++) {
      for (int axis = 1; axis < 8; axis <<= 1) {
        if ((corner & axis) == 0) {
          edges.add(
              new Edge(space.apply(box.corner(corner)), space.apply(box.corner(corner | axis))));
        }
      }
    }
    return edges;
  }
}
