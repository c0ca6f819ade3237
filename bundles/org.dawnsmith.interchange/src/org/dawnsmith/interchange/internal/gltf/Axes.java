package org.dawnsmith.interchange.internal.gltf;

import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * The game has Z up and glTF has Y up; both are right-handed and in metres. Blender's importer
 * turns this back, and so shows the game's own numbers.
 */
final class Axes {
  private static final Matrix4dc TO_GLTF =
      new Matrix4d(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
  private static final Matrix4dc TO_GAME = TO_GLTF.transpose(new Matrix4d());

  /** The axis that points up in a file. Blender writes Z if its "+Y Up" is off. */
  enum Up {
    Y,
    Z;

    Vec3 toGame(float x, float y, float z) {
      return this == Y ? new Vec3(x + 0, 0 - z, y + 0) : new Vec3(x + 0, y + 0, z + 0);
    }

    Matrix4dc toGame(Matrix4dc transform) {
      return this == Y ? new Matrix4d(TO_GAME).mul(transform).mul(TO_GLTF) : transform;
    }
  }

  private Axes() {}

  static float[] toGltf(Vec3 v) {
    return new float[] {v.x(), v.z(), 0 - v.y()};
  }

  static float[] toGltf(Quat rotation) {
    Quat q = rotation.normalized();
    return new float[] {unit(q.x()), unit(q.z()), unit(0 - q.y()), unit(q.w())};
  }

  private static float unit(float component) {
    return Math.clamp(component, -1, 1);
  }
}
