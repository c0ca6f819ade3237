package org.dawnsmith.collision.internal.shapes;

import java.util.Arrays;
import org.dawnsmith.core.geometry.Vec3;

/**
 * A model's triangles as collision needs them: equal positions are one vertex, triangles without
 * area are gone, and neighbours that follow each other are one quad.
 *
 * @param positions x, y and z of each of the model's vertices
 * @param corners four vertex numbers for each primitive; a triangle repeats its last
 */
record WeldedMesh(float[] positions, int[] corners) {
  static final int CORNERS = 4;

  static WeldedMesh of(float[] positions, int[] triangles) {
    int[] same = firstWithSamePosition(positions);
    var corners = new int[triangles.length / 3 * CORNERS];
    int end = 0;
    for (int at = 0; at < triangles.length; at += 3) {
      corners[end] = same[triangles[at]];
      corners[end + 1] = same[triangles[at + 1]];
      corners[end + 2] = same[triangles[at + 2]];
      corners[end + 3] = corners[end + 2];
      if (hasArea(positions, corners, end) && !(end > 0 && join(corners, end - CORNERS, end))) {
        end += CORNERS;
      }
    }
    return new WeldedMesh(positions, Arrays.copyOf(corners, end));
  }

  int count() {
    return corners.length / CORNERS;
  }

  int corner(int primitive, int corner) {
    return corners[CORNERS * primitive + corner];
  }

  boolean isQuad(int primitive) {
    return corner(primitive, 2) != corner(primitive, 3);
  }

  Vec3 position(int vertex) {
    return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  /** The mean of each primitive's corners. */
  float[] centres() {
    var centres = new float[3 * count()];
    for (int primitive = 0; primitive < count(); primitive++) {
      int size = isQuad(primitive) ? CORNERS : 3;
      for (int corner = 0; corner < size; corner++) {
        for (int axis = 0; axis < 3; axis++) {
          centres[3 * primitive + axis] += positions[3 * corner(primitive, corner) + axis] / size;
        }
      }
    }
    return centres;
  }

  /** Makes a triangle (a, b, c) a quad, if the next can be turned to (a, c, d). */
  private static boolean join(int[] corners, int first, int next) {
    for (int turn = 0; turn < 3 && corners[first + 2] == corners[first + 3]; turn++) {
      int a = corners[first + turn];
      int b = corners[first + (turn + 1) % 3];
      int c = corners[first + (turn + 2) % 3];
      for (int other = 0; other < 3; other++) {
        int d = corners[next + (other + 2) % 3];
        if (corners[next + other] == a && corners[next + (other + 1) % 3] == c && d != b) {
          corners[first] = a;
          corners[first + 1] = b;
          corners[first + 2] = c;
          corners[first + 3] = d;
          return true;
        }
      }
    }
    return false;
  }

  private static boolean hasArea(float[] positions, int[] corners, int at) {
    int a = 3 * corners[at];
    int b = 3 * corners[at + 1];
    int c = 3 * corners[at + 2];
    for (int axis = 0; axis < 3; axis++) {
      int next = (axis + 1) % 3;
      if (((double) positions[b + axis] - positions[a + axis])
              * ((double) positions[c + next] - positions[a + next])
          != ((double) positions[b + next] - positions[a + next])
              * ((double) positions[c + axis] - positions[a + axis])) {
        return true;
      }
    }
    return false;
  }

  /** A map of boxed points would take ten times the memory of the model. */
  private static int[] firstWithSamePosition(float[] positions) {
    var same = new int[positions.length / 3];
    var table = new int[Integer.highestOneBit(Math.max(1, same.length)) << 2];
    Arrays.fill(table, -1);
    for (int vertex = 0; vertex < same.length; vertex++) {
      long hash = 0;
      for (int axis = 0; axis < 3; axis++) {
        hash =
            (hash ^ hash >>> 29 ^ Float.floatToRawIntBits(positions[3 * vertex + axis] + 0f))
                * 0x9E3779B97F4A7C15L;
      }
      int slot = (int) (hash >>> Integer.SIZE) & table.length - 1;
      while (table[slot] >= 0 && !isSame(positions, 3 * table[slot], 3 * vertex)) {
        slot = slot + 1 & table.length - 1;
      }
      if (table[slot] < 0) {
        table[slot] = vertex;
      }
      same[vertex] = table[slot];
    }
    return same;
  }

  private static boolean isSame(float[] positions, int a, int b) {
    return positions[a] == positions[b]
        && positions[a + 1] == positions[b + 1]
        && positions[a + 2] == positions[b + 2];
  }
}
