package org.dawnsmith.core.geometry;

import org.joml.Vector3d;

/** Maps a point by a uniform scale, then a rotation, then a translation. */
public record Pose(Vec3 position, Quat rotation, float scale) {
  public static final Pose IDENTITY = new Pose(Vec3.ZERO, Quat.IDENTITY, 1);

  /** The pose at a position, with no rotation and a scale of 1. */
  public static Pose at(Vec3 position) {
    return new Pose(position, Quat.IDENTITY, 1);
  }

  /** Maps a point from this pose's inner space to its outer one. */
  public Vec3 apply(Vec3 point) {
    Vector3d v = new Vector3d(point.x(), point.y(), point.z()).mul(scale).rotate(rotation.unit());
    return Vec3.of(v.x + position.x(), v.y + position.y(), v.z + position.z());
  }

  /** The point that {@link #apply} maps to the given one. */
  public Vec3 unapply(Vec3 point) {
    Vector3d v =
        new Vector3d(point.x(), point.y(), point.z())
            .sub(position.x(), position.y(), position.z())
            .rotate(rotation.unit().conjugate())
            .div(scale);
    return Vec3.of(v.x, v.y, v.z);
  }

  /**
   * The pose, in this one's outer space, of something that has {@code inner} in its inner space.
   */
  public Pose compose(Pose inner) {
    return new Pose(apply(inner.position), rotation.times(inner.rotation), scale * inner.scale);
  }

  /** The inner pose that {@code owner} composes to this one. */
  public Pose relativeTo(Pose owner) {
    return new Pose(
        owner.unapply(position), owner.rotation.inverse().times(rotation), scale / owner.scale);
  }

  /** Whether {@link #unapply} and {@link #relativeTo} give finite results for this pose. */
  public boolean isInvertible() {
    return position.isFinite()
        && rotation.isFinite()
        && Float.isFinite(scale)
        && Float.isFinite(1 / scale);
  }
}
