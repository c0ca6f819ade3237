package org.dawnsmith.interchange.internal.gltf;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Values;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A node's pose in its row's own space.
 *
 * @param slack how far its position may be off through rounding alone
 */
record NodePose(Pose pose, float slack) {
  private static final double UNEVEN = 1e-4;
  private static final double TURNED = 1e-4;

  /**
   * In metres, and for each metre from the origin: Blender works out a child's place from floats in
   * the world.
   */
  private static final double SLACK = 5e-5;

  private static final double SLACK_PER_METRE = 1e-6;

  /**
   * @param space maps the row's own space to the world
   * @throws Refusal with only the cause, if a pose cannot say where the node is
   */
  static NodePose of(Matrix4dc world, Matrix4dc space) {
    Matrix4d local = space.invertAffine(new Matrix4d()).mul(world);
    Vector3d size = local.getScale(new Vector3d());
    Vector3d at = local.getTranslation(new Vector3d());
    if (!local.isFinite()
        || !Vec3.of(at.x, at.y, at.z).isFinite()
        || size.get(size.minComponent()) < Float.MIN_NORMAL
        || !Float.isFinite((float) size.length())) {
      throw new Refusal("it has a scale of zero, or is not at a finite place");
    }
    Matrix3d axes = local.get3x3(new Matrix3d()).scale(1 / size.x, 1 / size.y, 1 / size.z);
    if (!axes.transpose(new Matrix3d()).mul(axes).equals(new Matrix3d(), UNEVEN)) {
      throw new Refusal(
          "it is sheared, and the game keeps only a position, a rotation and one scale");
    } else if (size.get(size.maxComponent()) > size.get(size.minComponent()) * (1 + UNEVEN)) {
      throw new Refusal(
          "its scale is uneven ("
              + Numbers.rounded(Vec3.of(size.x, size.y, size.z))
              + "), and the game keeps one scale for all axes");
    }
    double sign = Math.signum(axes.determinant());
    Quaterniond turn = axes.scale(sign).getNormalizedRotation(new Quaterniond()).normalize();
    double reach =
        world.getTranslation(new Vector3d()).length()
            + space.getTranslation(new Vector3d()).length();
    return new NodePose(
        new Pose(
            Vec3.of(at.x, at.y, at.z),
            new Quat((float) turn.x, (float) turn.y, (float) turn.z, (float) turn.w),
            (float) (sign * (size.x + size.y + size.z) / 3)),
        (float) ((SLACK + SLACK_PER_METRE * reach) / space.getScale(new Vector3d()).x));
  }

  static Matrix4d matrix(Pose pose) {
    Quat q = pose.rotation().normalized();
    Vec3 at = pose.position();
    return new Matrix4d()
        .translationRotateScale(
            new Vector3d(at.x(), at.y(), at.z()),
            new Quaterniond(q.x(), q.y(), q.z(), q.w()).normalize(),
            pose.scale());
  }

  /** This pose, with the other's exact numbers wherever the two differ only by rounding. */
  Pose snappedTo(Pose other) {
    Vec3 at = pose.position();
    Vec3 was = other.position();
    Quat old = other.rotation().normalized();
    Quat turn = pose.rotation().signedLike(old);
    boolean isTurned =
        Math.abs(turn.x() - old.x()) > TURNED
            || Math.abs(turn.y() - old.y()) > TURNED
            || Math.abs(turn.z() - old.z()) > TURNED
            || Math.abs(turn.w() - old.w()) > TURNED;
    return new Pose(
        new Vec3(
            snapped(at.x(), was.x(), slack),
            snapped(at.y(), was.y(), slack),
            snapped(at.z(), was.z(), slack)),
        isTurned ? turn : other.rotation(),
        snapped(pose.scale(), other.scale(), UNEVEN * Math.abs(other.scale())));
  }

  /** The values that differ from another pose's by more than rounding. */
  Values changesFrom(Pose other) {
    Values snapped = Values.of(snappedTo(other));
    return snapped.keeping(field -> !snapped.agrees(Values.of(other), field));
  }

  private static float snapped(float value, float old, double tolerance) {
    return Math.abs(value - old) <= tolerance ? old : value;
  }
}
