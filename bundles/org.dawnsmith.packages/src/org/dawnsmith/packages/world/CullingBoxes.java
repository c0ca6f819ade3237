package org.dawnsmith.packages.world;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagEditor;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The arithmetic of culling boxes that follow their objects. */
public final class CullingBoxes {

  private CullingBoxes() {}

  /**
   * The box around a box that moves as an object does. A move that neither turns nor scales shifts
   * the box by exactly as much.
   *
   * @param from has an inverse
   * @throws Refusal if the result is not finite
   */
  public static Box carried(Box box, Matrix4d from, Matrix4d to) {
    Matrix4d move =
        from.get3x3(new Matrix3d()).equals(to.get3x3(new Matrix3d()))
            ? new Matrix4d()
                .translation(
                    to.getTranslation(new Vector3d()).sub(from.getTranslation(new Vector3d())))
            : to.mulAffine(from.invertAffine(new Matrix4d()), new Matrix4d());
    // Even adding 0 would change the bytes of a -0.
    Box moved =
        from.equals(to)
            ? box
            : box.mapped(
                corner -> {
                  Vector3d p =
                      move.transformPosition(new Vector3d(corner.x(), corner.y(), corner.z()));
                  return Vec3.of(p.x, p.y, p.z);
                });
    if (!moved.isFinite()) {
      throw new Refusal("Its box would not be finite");
    }
    return moved;
  }

  /** As the other {@code carried}, between two poses. */
  public static Box carried(Box box, Pose from, Pose to) {
    return carried(box, matrix(from), matrix(to));
  }

  /** Writes only the corners that differ from the old box's, each with a fourth lane of 1. */
  public static TagEditor putChanged(TagEditor bytes, int offset, Box old, Box box) {
    if (!box.min().sameAs(old.min())) {
      bytes.put(offset, box.min()).putFloat(offset + 12, 1);
    }
    if (!box.max().sameAs(old.max())) {
      bytes.put(offset + 16, box.max()).putFloat(offset + 28, 1);
    }
    return bytes;
  }

  private static Matrix4d matrix(Pose pose) {
    Quat q = pose.rotation().normalized();
    Vec3 at = pose.position();
    return new Matrix4d()
        .translation(at.x(), at.y(), at.z())
        .rotate(new Quaterniond(q.x(), q.y(), q.z(), q.w()).normalize())
        .scale(pose.scale());
  }
}
