package org.dawnsmith.collision.internal.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;

/** Points on round shapes, whose hulls stand in for them. */
final class Rounds {
  private static final int SEGMENTS = 12;
  private static final int RINGS = 6;

  private Rounds() {}

  static List<Vec3> sphere(Vec3 centre, float radius) {
    var points = new ArrayList<Vec3>();
    var up = new Vec3(0, 0, 1);
    for (int ring = 0; ring <= RINGS; ring++) {
      double angle = Math.PI * ring / RINGS;
      points.addAll(
          circle(
              centre.plus(up.times(radius * (float) Math.cos(angle))),
              up,
              radius * (float) Math.sin(angle)));
    }
    return points;
  }

  static List<Vec3> capsule(Vec3 from, Vec3 to, float radius) {
    return Stream.concat(sphere(from, radius).stream(), sphere(to, radius).stream()).toList();
  }

  static List<Vec3> cylinder(Vec3 from, Vec3 to, float radius) {
    Vec3 axis = to.minus(from).normalized();
    return Stream.concat(circle(from, axis, radius).stream(), circle(to, axis, radius).stream())
        .toList();
  }

  private static List<Vec3> circle(Vec3 centre, Vec3 axis, float radius) {
    Vec3 u =
        axis.cross(Math.abs(axis.x()) < 0.5f ? new Vec3(1, 0, 0) : new Vec3(0, 1, 0))
            .normalized()
            .times(radius);
    Vec3 v = axis.cross(u);
    return IntStream.range(0, SEGMENTS)
        .mapToDouble(i -> 2 * Math.PI * i / SEGMENTS)
        .mapToObj(
            angle ->
                centre
                    .plus(u.times((float) Math.cos(angle)))
                    .plus(v.times((float) Math.sin(angle))))
        .toList();
  }
}
