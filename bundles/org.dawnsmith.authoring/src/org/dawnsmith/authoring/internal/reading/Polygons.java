package org.dawnsmith.authoring.internal.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Cuts a face into triangles. A fan would cover the hollow of a concave face, as of an arch. */
final class Polygons {
  private static final int[] TRIANGLE = {0, 1, 2};
  private static final int[] QUAD = {0, 1, 2, 0, 2, 3};

  private final List<Vector3d> corners;
  private final Vector3d normal = new Vector3d();

  private Polygons(List<Vector3d> corners) {
    this.corners = corners;
    Vector3d first = corners.getFirst();
    for (int i = 1; i + 1 < corners.size(); i++) {
      normal.add(
          new Vector3d(corners.get(i))
              .sub(first)
              .cross(new Vector3d(corners.get(i + 1)).sub(first)));
    }
  }

  /**
   * Three numbers of corners for each triangle, which nobody may change. A convex face becomes a
   * fan from its first.
   *
   * @param rows starts with the row of each corner's position
   */
  static int[] triangulate(FloatRows positions, int[] rows, int count) {
    if (count == 3) {
      return TRIANGLE;
    }
    var corners = new ArrayList<Vector3d>(count);
    for (int corner = 0; corner < count; corner++) {
      int row = rows[corner];
      corners.add(
          new Vector3d(positions.get(row, 0), positions.get(row, 1), positions.get(row, 2)));
    }
    var face = new Polygons(corners);
    // Most faces of most files are such quads.
    return count == 4 && face.turn(0, 1, 2) > 0 && face.turn(0, 2, 3) > 0 ? QUAD : face.clipEars();
  }

  private int[] clipEars() {
    int count = corners.size();
    List<Integer> left = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    // Only a hollow corner can lie inside an ear.
    int[] hollow =
        IntStream.range(0, count)
            .filter(i -> turn((i + count - 1) % count, i, (i + 1) % count) < 0)
            .toArray();
    var triangles = new int[3 * (count - 2)];
    int tip = 1;
    int tried = 0;
    for (int at = 0; at < triangles.length; ) {
      tip %= left.size();
      int a = left.get((tip + left.size() - 1) % left.size());
      int b = left.get(tip);
      int c = left.get((tip + 1) % left.size());
      // A face that crosses itself may have no ear; from then on any corner will do.
      if (hollow.length == 0 || tried > count || isEar(a, b, c, hollow)) {
        triangles[at++] = a;
        triangles[at++] = b;
        triangles[at++] = c;
        left.remove(tip);
        tried = tried > count ? tried : 0;
      } else {
        tip++;
        tried++;
      }
    }
    return triangles;
  }

  private boolean isEar(int a, int b, int c, int[] hollow) {
    return turn(a, b, c) > 0
        && IntStream.of(hollow)
            .filter(p -> !isAt(p, a) && !isAt(p, b) && !isAt(p, c))
            .noneMatch(p -> turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0);
  }

  private boolean isAt(int first, int second) {
    return corners.get(first).equals(corners.get(second));
  }

  /** Positive if the path turns the way that the face as a whole does. */
  private double turn(int a, int b, int c) {
    return new Vector3d(corners.get(b))
        .sub(corners.get(a))
        .cross(new Vector3d(corners.get(c)).sub(corners.get(a)))
        .dot(normal);
  }
}
