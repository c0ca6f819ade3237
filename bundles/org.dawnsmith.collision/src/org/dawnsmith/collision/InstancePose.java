package org.dawnsmith.collision;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;

/** Maps a point by a scale on each axis, then a rotation, then a translation. */
public record InstancePose(Vec3 position, Quat rotation, Vec3 scale) {
  /** How far apart, on each axis, the positions of matching poses stay below. */
  public static final float POSITION_TOLERANCE = 2e-3f;

  private static final float TOLERANCE = 1e-3f;

  /** The same pose, with its scale on all three axes. */
  public static InstancePose of(Pose pose) {
    return new InstancePose(
        pose.position(), pose.rotation(), new Vec3(pose.scale(), pose.scale(), pose.scale()));
  }

  /** Scales, rotates and then translates a point. */
  public Vec3 apply(Vec3 point) {
    return new Pose(position, rotation, 1)
        .apply(new Vec3(point.x() * scale.x(), point.y() * scale.y(), point.z() * scale.z()));
  }

  /** Whether the two are in one place, whatever their rotations and scales. */
  public boolean sharesPosition(InstancePose other) {
    Vec3 gap = position.minus(other.position);
    return Math.max(Math.abs(gap.x()), Math.max(Math.abs(gap.y()), Math.abs(gap.z())))
        < POSITION_TOLERANCE;
  }

  /**
   * Whether the two are equal but for rounding. Nothing else ties a drawn static to its collision.
   */
  public boolean matches(InstancePose other) {
    if (!sharesPosition(other)) {
      return false;
    }
    Quat a = rotation.normalized();
    Quat b = other.rotation.normalized().signedLike(a);
    return DoubleStream.of(a.x() - b.x(), a.y() - b.y(), a.z() - b.z(), a.w() - b.w())
            .allMatch(gap -> Math.abs(gap) < TOLERANCE)
        && IntStream.range(0, 3)
            .allMatch(
                axis ->
                    Math.abs(scale.get(axis) - other.scale.get(axis))
                        < TOLERANCE * Math.max(1, Math.abs(scale.get(axis))));
  }
}
