package org.dawnsmith.scene.internal.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.geometry.Mesh;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector4f;

/** The full-detail triangles of one mesh, indexed for rays and frustums in the mesh's own space. */
final class TriangleTree {
  private static final int TRIANGLE = 9;
  private static final int PLANES = 6;
  private static final int LEAF_TRIANGLES = 8;

  /** Lets a ray through the very edge between two triangles hit one of them. */
  private static final double EDGE_SLACK = 1e-6;

  private final float[] corners;
  private final BoxTree tree;

  record TriangleHit(int triangle, float distance) {}

  TriangleTree(Mesh mesh) {
    corners = mesh.triangles();
    var boxes = new float[count() * PackedBoxes.SIZE];
    for (int triangle = 0; triangle < count(); triangle++) {
      for (int axis = 0; axis < 3; axis++) {
        int at = triangle * TRIANGLE + axis;
        boxes[triangle * PackedBoxes.SIZE + axis] =
            Math.min(corners[at], Math.min(corners[at + 3], corners[at + 6]));
        boxes[triangle * PackedBoxes.SIZE + 3 + axis] =
            Math.max(corners[at], Math.max(corners[at + 3], corners[at + 6]));
      }
    }
    tree = BoxTree.ofAll(boxes, LEAF_TRIANGLES, 0);
  }

  /** The nearest triangle that the ray meets, from either side. */
  Optional<TriangleHit> hit(Ray ray) {
    var nearest = new AtomicReference<>(new TriangleHit(-1, Ray.MISS));
    tree.alongRay(
        ray,
        (triangle, entry) -> {
          float distance = distance(ray, triangle);
          if (distance < nearest.get().distance) {
            nearest.set(new TriangleHit(triangle, distance));
          }
          return nearest.get().distance;
        });
    return Optional.of(nearest.get()).filter(hit -> hit.triangle >= 0);
  }

  Vec3 normal(int triangle) {
    Vec3 first = corner(triangle, 0);
    return corner(triangle, 1).minus(first).cross(corner(triangle, 2).minus(first));
  }

  /** Whether any part of a triangle lies in the frustum of a matrix. */
  boolean touches(Matrix4fc frustum) {
    var candidates = IntStream.builder();
    tree.inFrustum(frustum, candidates);
    return candidates.build().anyMatch(triangle -> survivesClipping(triangle, frustum));
  }

  boolean isInside(Matrix4fc frustum) {
    var test = new FrustumIntersection(frustum, false);
    return IntStream.range(0, corners.length / 3)
        .allMatch(i -> test.testPoint(corners[i * 3], corners[i * 3 + 1], corners[i * 3 + 2]));
  }

  int count() {
    return corners.length / TRIANGLE;
  }

  private Vec3 corner(int triangle, int corner) {
    int at = triangle * TRIANGLE + corner * 3;
    return new Vec3(corners[at], corners[at + 1], corners[at + 2]);
  }

  /** Möller and Trumbore's test. A triangle seen edge on gives no number, and so misses. */
  private float distance(Ray ray, int triangle) {
    Vector3d first = precise(corner(triangle, 0));
    Vector3d edge1 = precise(corner(triangle, 1)).sub(first);
    Vector3d edge2 = precise(corner(triangle, 2)).sub(first);
    Vector3d direction = precise(ray.direction());
    Vector3d offset = precise(ray.origin()).sub(first);
    Vector3d p = direction.cross(edge2, new Vector3d());
    Vector3d q = offset.cross(edge1, new Vector3d());
    double determinant = edge1.dot(p);
    double u = offset.dot(p) / determinant;
    double v = direction.dot(q) / determinant;
    double distance = edge2.dot(q) / determinant;
    return u >= -EDGE_SLACK && v >= -EDGE_SLACK && u + v <= 1 + EDGE_SLACK && distance >= 0
        ? (float) distance
        : Ray.MISS;
  }

  private static Vector3d precise(Vec3 v) {
    return new Vector3d(v.x(), v.y(), v.z());
  }

  private boolean survivesClipping(int triangle, Matrix4fc frustum) {
    List<Vec3> polygon = List.of(corner(triangle, 0), corner(triangle, 1), corner(triangle, 2));
    for (int plane = 0; plane < PLANES; plane++) {
      polygon = clip(polygon, frustum.frustumPlane(plane, new Vector4f()));
    }
    return !polygon.isEmpty();
  }

  private static List<Vec3> clip(List<Vec3> polygon, Vector4f plane) {
    var kept = new ArrayList<Vec3>();
    for (int i = 0; i < polygon.size(); i++) {
      Vec3 from = polygon.get(i);
      Vec3 to = polygon.get((i + 1) % polygon.size());
      float fromSide = plane.dot(from.x(), from.y(), from.z(), 1);
      float toSide = plane.dot(to.x(), to.y(), to.z(), 1);
      // A far plane at infinity has no numbers, and so cuts nothing.
      if (!(fromSide < 0)) {
        kept.add(from);
      }
      if (fromSide < 0 != toSide < 0) {
        kept.add(from.plus(to.minus(from).times(fromSide / (fromSide - toSide))));
      }
    }
    return kept;
  }
}
