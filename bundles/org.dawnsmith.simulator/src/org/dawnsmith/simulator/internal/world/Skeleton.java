package org.dawnsmith.simulator.internal.world;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** The bones of a figure, parents first. No animation is read; every limb simply swings. */
public record Skeleton(List<Bone> bones) {
  static final Skeleton NONE = new Skeleton(List.of());
  private static final int MOST_BONES = 512;
  private static final double SWING_DEGREES = 35;
  private static final Vec3 HINGE = new Vec3(1, 0, 0);

  /**
   * @param joint its bind pose in the model's space
   */
  public record Bone(int parent, Pose joint) {}

  static Skeleton read(TagData config, int definition) {
    Rows rows = config.array(definition + 0x80, 0x10);
    Rows joints = config.array(definition + 0x90, 0x20);
    if (rows.count() != joints.count() || rows.count() > MOST_BONES) {
      throw config.malformed(
          definition, "the skeleton has too many bones, or not one pose for each");
    }
    var bones = new ArrayList<Bone>();
    for (int bone = 0; bone < rows.count(); bone++) {
      Pose joint = config.pose(joints.offset(bone));
      int parent = config.i32(rows.offset(bone) + 4);
      if (parent >= bone || !joint.isInvertible()) {
        throw config.malformed(
            rows.offset(bone), "the bone precedes its parent, or has no usable pose");
      }
      bones.add(new Bone(parent, joint));
    }
    return new Skeleton(List.copyOf(bones));
  }

  /**
   * The skinning transforms at one point of the cycle. Neighbouring bones swing in opposite ways,
   * each about its joint's X axis.
   *
   * @param stride from 0 to 1
   */
  List<Pose> swung(Pose owner, double stride) {
    double degrees = SWING_DEGREES * Math.sin(2 * Math.PI * stride);
    var result = new ArrayList<Pose>();
    for (Bone bone : bones) {
      Pose swing =
          new Pose(
              Vec3.ZERO, Quat.aboutAxis(HINGE, result.size() % 2 == 0 ? degrees : -degrees), 1);
      result.add(
          bone.parent < 0
              ? owner
              : result
                  .get(bone.parent)
                  .compose(bone.joint)
                  .compose(swing)
                  .compose(Pose.IDENTITY.relativeTo(bone.joint)));
    }
    return result;
  }
}
