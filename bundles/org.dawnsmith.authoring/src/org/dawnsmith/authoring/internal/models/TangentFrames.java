package org.dawnsmith.authoring.internal.models;

import org.dawnsmith.authoring.internal.reading.SourcePart;
import org.joml.Vector3f;

/** The normal, the tangent and its handedness at each vertex of a part. It is for one thread. */
final class TangentFrames {
  private static final float TINY = 1e-12f;

  private final float[] normals;
  private final float[] tangentSums;
  private final float[] bitangentSums;
  private final Vector3f normal = new Vector3f();
  private final Vector3f tangent = new Vector3f();
  private final Vector3f scratch = new Vector3f();
  private float handedness;

  TangentFrames(SourcePart part) {
    boolean lacksNormals = part.normals().length == 0;
    normals = lacksNormals ? new float[part.positions().length] : part.normals();
    tangentSums = new float[normals.length];
    bitangentSums = new float[normals.length];
    int[] corners = part.triangles();
    float[] uvs = part.uvs();
    var first = new Vector3f();
    var second = new Vector3f();
    for (int at = 0; at < corners.length; at += 3) {
      int a = corners[at];
      int b = corners[at + 1];
      int c = corners[at + 2];
      load(scratch, part.positions(), a);
      load(first, part.positions(), b).sub(scratch);
      load(second, part.positions(), c).sub(scratch);
      if (lacksNormals) {
        add(normals, corners, at, first.cross(second, scratch));
      }
      float u1 = uvs[2 * b] - uvs[2 * a];
      float v1 = uvs[2 * b + 1] - uvs[2 * a + 1];
      float u2 = uvs[2 * c] - uvs[2 * a];
      float v2 = uvs[2 * c + 1] - uvs[2 * a + 1];
      float area = u1 * v2 - v1 * u2;
      if (Math.abs(area) >= TINY) {
        add(tangentSums, corners, at, first.mul(v2, scratch).fma(-v1, second).div(area));
        add(bitangentSums, corners, at, second.mul(u1, scratch).fma(-u2, first).div(area));
      }
    }
  }

  /** Works out the frame of a vertex, which the other methods then give. */
  void moveTo(int vertex) {
    // Any length will do: the sum over a scan's tiny triangles is short, but has a direction.
    if (!isUnit(load(normal, normals, vertex).normalize())) {
      normal.set(0, 0, 1);
    }
    load(tangent, tangentSums, vertex);
    tangent.fma(-normal.dot(tangent), normal);
    if (tangent.lengthSquared() <= TINY || !isUnit(tangent.normalize())) {
      (Math.abs(normal.z) < 0.9f ? tangent.set(0, 0, 1) : tangent.set(0, 1, 0))
          .cross(normal)
          .normalize();
    }
    int at = 3 * vertex;
    float side =
        normal
            .cross(tangent, scratch)
            .dot(bitangentSums[at], bitangentSums[at + 1], bitangentSums[at + 2]);
    handedness = side < 0 ? -1 : 1;
  }

  Vector3f normal() {
    return normal;
  }

  Vector3f tangent() {
    return tangent;
  }

  float handedness() {
    return handedness;
  }

  private static boolean isUnit(Vector3f vector) {
    return Math.abs(vector.lengthSquared() - 1) < 0.01f;
  }

  private static Vector3f load(Vector3f vector, float[] numbers, int vertex) {
    return vector.set(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
  }

  private static void add(float[] sums, int[] corners, int triangle, Vector3f vector) {
    for (int corner = triangle; corner < triangle + 3; corner++) {
      sums[3 * corners[corner]] += vector.x;
      sums[3 * corners[corner] + 1] += vector.y;
      sums[3 * corners[corner] + 2] += vector.z;
    }
  }
}
