package org.dawnsmith.scene.internal.spatial;

import org.dawnsmith.core.geometry.Vec3;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** A half line. Distances along it are in lengths of its direction. */
public record Ray(Vec3 origin, Vec3 direction) {
  static final float MISS = Float.POSITIVE_INFINITY;

  public Vec3 at(float distance) {
    return origin.plus(direction.times(distance));
  }

  /** This ray in another space, where distances stay the same. */
  Ray mapped(Matrix4x3fc matrix) {
    Vector3f from = matrix.transformPosition(new Vector3f(origin.x(), origin.y(), origin.z()));
    Vector3f along =
        matrix.transformDirection(new Vector3f(direction.x(), direction.y(), direction.z()));
    return new Ray(new Vec3(from.x, from.y, from.z), new Vec3(along.x, along.y, along.z));
  }

  /**
   * Where the line enters a box of six floats: negative if the ray starts inside, or {@link #MISS}.
   */
  float entry(float[] boxes, int at) {
    float near = Float.NEGATIVE_INFINITY;
    float far = MISS;
    for (int axis = 0; axis < 3; axis++) {
      float low = boxes[at + axis] - origin.get(axis);
      float high = boxes[at + 3 + axis] - origin.get(axis);
      float speed = direction.get(axis);
      if (speed != 0) {
        near = Math.max(near, (speed > 0 ? low : high) / speed);
        far = Math.min(far, (speed > 0 ? high : low) / speed);
      } else if (low > 0 || high < 0) {
        return MISS;
      }
    }
    // Rounding must not lose a flat box, or the edge that two boxes share.
    return far >= 0 && near <= far * 1.000001f ? near : MISS;
  }
}
