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

  /** False in the space of an object that is scaled to nothing. */
  boolean isFinite() {
    return origin.isFinite() && direction.isFinite();
  }
}
