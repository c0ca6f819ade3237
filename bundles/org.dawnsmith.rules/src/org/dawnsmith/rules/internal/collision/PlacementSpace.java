package org.dawnsmith.rules.internal.collision;

import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * The space below a placement row, computed as the game's physics does: it turns positions by the
 * row's quaternion without normalising it.
 */
final class PlacementSpace {
  private final Pose pose;
  private final Matrix3d turn;

  PlacementSpace(Pose pose) {
    this.pose = pose;
    Quat q = pose.rotation();
    turn =
        new Matrix3d(
            column(q, new Vector3d(1, 0, 0)),
            column(q, new Vector3d(0, 1, 0)),
            column(q, new Vector3d(0, 0, 1)));
  }

  /** The frame of a row that places collision, whose scale the game does not apply. */
  static PlacementSpace rigid(Pose pose) {
    return new PlacementSpace(new Pose(pose.position(), pose.rotation(), 1));
  }

  Vec3 toWorld(Vec3 local) {
    Vector3d at = vector(local).mul(turn).mul(pose.scale()).add(vector(pose.position()));
    return Vec3.of(at.x, at.y, at.z);
  }

  InstancePose toWorld(InstancePose local) {
    return new InstancePose(
        toWorld(local.position()),
        pose.rotation().times(local.rotation()),
        local.scale().times(pose.scale()));
  }

  InstancePose toLocal(InstancePose world) {
    Vector3d at =
        vector(world.position())
            .sub(vector(pose.position()))
            .div(pose.scale())
            .mul(turn.invert(new Matrix3d()));
    return new InstancePose(
        Vec3.of(at.x, at.y, at.z),
        pose.rotation().inverse().times(world.rotation()),
        world.scale().times(1 / pose.scale()));
  }

  private static Vector3d column(Quat q, Vector3d axis) {
    var u = new Vector3d(q.x(), q.y(), q.z());
    double w = q.w();
    return u.cross(axis, new Vector3d())
        .mul(2 * w)
        .fma(2 * u.dot(axis), u)
        .fma(2 * w * w - 1, axis);
  }

  private static Vector3d vector(Vec3 v) {
    return new Vector3d(v.x(), v.y(), v.z());
  }
}
