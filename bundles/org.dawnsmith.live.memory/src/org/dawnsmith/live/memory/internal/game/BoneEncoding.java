package org.dawnsmith.live.memory.internal.game;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.simulator.internal.world.GameObject;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * The three ways in which a draw holds its bones, in the order of their numbers on the link, from
 * 1.
 */
enum BoneEncoding {
  DUAL_QUATERNION(2),
  MATRIX_3X4(3),
  MATRIX_4X4(4);

  static final int VECTOR_SIZE = 16;

  private final int vectorsPerBone;

  BoneEncoding(int vectorsPerBone) {
    this.vectorsPerBone = vectorsPerBone;
  }

  /** Any model could use any of them, so neighbouring slots take turns. */
  static BoneEncoding of(GameObject owner) {
    return values()[owner.slot() % values().length];
  }

  int vectorsPerBone() {
    return vectorsPerBone;
  }

  void write(FieldWriter vectors, Pose bone) {
    Quat turn = bone.rotation().normalized();
    Vec3 at = bone.position();
    var real = new Quaternionf(turn.x(), turn.y(), turn.z(), turn.w());
    if (this == DUAL_QUATERNION) {
      Quaternionf dual = new Quaternionf(at.x() / 2, at.y() / 2, at.z() / 2, 0).mul(real);
      put(vectors, 0, new Vector4f(real.x, real.y, real.z, real.w));
      put(vectors, 1, new Vector4f(dual.x, dual.y, dual.z, dual.w));
    } else {
      Matrix4f matrix =
          new Matrix4f()
              .translationRotateScale(new Vector3f(at.x(), at.y(), at.z()), real, bone.scale());
      for (int row = 0; row < vectorsPerBone; row++) {
        put(vectors, row, matrix.getRow(row, new Vector4f()));
      }
    }
  }

  private static void put(FieldWriter vectors, int index, Vector4f value) {
    vectors
        .at(index * VECTOR_SIZE)
        .f32(0, value.x)
        .f32(4, value.y)
        .f32(8, value.z)
        .f32(12, value.w);
  }
}
