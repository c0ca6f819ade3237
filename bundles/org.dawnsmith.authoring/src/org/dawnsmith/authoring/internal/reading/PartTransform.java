package org.dawnsmith.authoring.internal.reading;

import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Carries a part from its own space into the model's. Every method works in place. */
record PartTransform(Matrix4dc matrix) {
  /** Whether every triangle loses its area, which is how some scenes hide an object. */
  boolean collapses() {
    return ofNormals().equals(new Matrix3d().zero(), 0);
  }

  float[] positions(float[] positions) {
    var point = new Vector3d();
    for (int at = 0; at < positions.length; at += 3) {
      matrix.transformPosition(point.set(positions[at], positions[at + 1], positions[at + 2]));
      store(point, positions, at);
    }
    return positions;
  }

  /** A normal that has no direction, as exporters write for a face without area, points up. */
  float[] normals(float[] normals) {
    Matrix3d turn = ofNormals();
    var normal = new Vector3d();
    for (int at = 0; at < normals.length; at += 3) {
      turn.transform(normal.set(normals[at], normals[at + 1], normals[at + 2])).normalize();
      store(normal.isFinite() ? normal : normal.set(0, 0, 1), normals, at);
    }
    return normals;
  }

  int[] triangles(int[] triangles) {
    if (mirrors()) {
      for (int at = 0; at < triangles.length; at += 3) {
        int second = triangles[at + 1];
        triangles[at + 1] = triangles[at + 2];
        triangles[at + 2] = second;
      }
    }
    return triangles;
  }

  private boolean mirrors() {
    return matrix.determinant3x3() < 0;
  }

  /** A multiple of the inverse transpose that also exists for a part which is pressed flat. */
  private Matrix3d ofNormals() {
    return new Matrix3d(matrix).cofactor().scale(mirrors() ? -1 : 1);
  }

  private static void store(Vector3d vector, float[] numbers, int at) {
    numbers[at] = (float) vector.x;
    numbers[at + 1] = (float) vector.y;
    numbers[at + 2] = (float) vector.z;
  }
}
