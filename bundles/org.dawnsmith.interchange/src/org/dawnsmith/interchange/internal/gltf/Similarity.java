package org.dawnsmith.interchange.internal.gltf;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.dawnsmith.core.geometry.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * Whether a mesh was only moved, turned, mirrored or evenly scaled as a whole.
 *
 * @param before vertices by their numbers
 * @param after the same numbers
 */
record Similarity(Map<Integer, Vec3> before, Map<Integer, Vec3> after) {
  private static final double NEAR = 2e-5;
  private static final double NEAR_PER_METRE = 2e-6;

  /** Whether the vertices coincide when each set is put into the world by its matrix. */
  boolean coincides(Matrix4dc ofBefore, Matrix4dc ofAfter) {
    if (!before.keySet().equals(after.keySet())) {
      return false;
    }
    double reach = 0;
    double error = 0;
    for (int number : before.keySet()) {
      Vector3d old = ofBefore.transformPosition(point(before, number));
      reach = Math.max(reach, old.length());
      error = Math.max(error, old.distance(ofAfter.transformPosition(point(after, number))));
    }
    return error <= NEAR + NEAR_PER_METRE * reach;
  }

  /** The transform from before to after, found from three vertices that lie far apart. */
  Optional<Matrix4d> transform() {
    if (before.isEmpty()) {
      return Optional.empty();
    }
    int a = before.keySet().iterator().next();
    Vector3d origin = point(before, a);
    int b = farthest(origin::distance);
    Vector3d along = point(before, b).sub(origin);
    int c = farthest(point -> point.sub(origin).cross(along).length());
    Matrix4d undone = frame(before, a, b, c).invertAffine();
    return DoubleStream.of(1, -1)
        .mapToObj(side -> frame(after, a, b, c).scale(1, 1, side).mul(undone))
        .filter(transform -> coincides(transform, new Matrix4d()))
        .findFirst();
  }

  private int farthest(ToDoubleFunction<Vector3d> distance) {
    return Collections.max(
        before.keySet(),
        Comparator.comparingDouble(number -> distance.applyAsDouble(point(before, number))));
  }

  /** Axes at right angles and of one length, the first of them from a to b. */
  private static Matrix4d frame(Map<Integer, Vec3> points, int a, int b, int c) {
    Vector3d origin = point(points, a);
    Vector3d x = point(points, b).sub(origin);
    Vector3d z = new Vector3d(x).cross(point(points, c).sub(origin)).normalize(x.length());
    Vector3d y = new Vector3d(z).cross(x).normalize(x.length());
    return new Matrix4d(
        x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, origin.x, origin.y, origin.z, 1);
  }

  private static Vector3d point(Map<Integer, Vec3> points, int number) {
    Vec3 point = points.getOrDefault(number, Vec3.ZERO);
    return new Vector3d(point.x(), point.y(), point.z());
  }
}
