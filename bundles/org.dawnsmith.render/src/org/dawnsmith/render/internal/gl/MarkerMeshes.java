package org.dawnsmith.render.internal.gl;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Style;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * The meshes of objects that have none. Each is within {@link Scene#MARKER_RADIUS} of its origin.
 */
final class MarkerMeshes {
  private static final float R = Scene.MARKER_RADIUS;

  /** Made with the class, which {@link SurfaceMaker#preload} loads off the UI thread. */
  static final Map<Style, GpuMesh.Layout> LAYOUTS =
      Stream.of(Style.values())
          .filter(Style::isMarker)
          .collect(
              Collectors.toUnmodifiableMap(style -> style, style -> new GpuMesh.Layout(of(style))));

  private MarkerMeshes() {}

  private static Mesh of(Style style) {
    var corners = new ArrayList<Vec3>();
    switch (style) {
      case LIGHT_MARKER -> {
        // A star, with a ray each way along each axis.
        for (Axis axis : Axis.values()) {
          spindle(corners, Vec3.ZERO, axis, R, R, 0.2f * R);
        }
        spindle(corners, Vec3.ZERO, Axis.Z, 0.5f * R, 0.5f * R, 0.5f * R);
      }
      case SPAWN_MARKER -> {
        // A pin, with an arrow along the way that the player faces.
        spindle(corners, new Vec3(0, 0, 0.7f * R), Axis.Z, 0.3f * R, 0.7f * R, 0.4f * R);
        spindle(corners, new Vec3(0.4f * R, 0, 0.1f * R), Axis.X, 0.6f * R, 0, 0.36f * R);
        spindle(corners, new Vec3(0.4f * R, 0, 0.1f * R), Axis.X, 0, 1.2f * R, 0.16f * R);
      }
      default -> spindle(corners, Vec3.ZERO, Axis.Z, 0.7f * R, 0.7f * R, 0.5f * R);
    }
    var positions = FloatBuffer.allocate(3 * corners.size());
    corners.forEach(corner -> positions.put(corner.x()).put(corner.y()).put(corner.z()));
    return Mesh.of(positions.array(), IntStream.range(0, corners.size()).toArray());
  }

  /** Two four-sided pyramids, base to base. */
  private static void spindle(
      List<Vec3> corners, Vec3 middle, Axis axis, float ahead, float behind, float radius) {
    Vec3 spoke = axis.next().unit().times(radius);
    for (int side = 0; side < 4; side++) {
      Vec3 next = axis.unit().cross(spoke);
      corners.addAll(
          List.of(middle.plus(spoke), middle.plus(next), middle.plus(axis.unit().times(ahead))));
      corners.addAll(
          List.of(middle.plus(next), middle.plus(spoke), middle.minus(axis.unit().times(behind))));
      spoke = next;
    }
  }
}
