package org.dawnsmith.sample.internal.art;

import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;

/** The living things of the island. */
public final class Figures {
  /** Makes a joint swing forwards and back. */
  private static final Quat SIDEWAYS = Quat.aboutAxis(ShapeBuilder.UP, 90);

  private Figures() {}

  public static SkinnedModel sailor() {
    var shape =
        new ShapeBuilder()
            .box(SharedSurfaces.YELLOW, 0, 0, 0.85, 0.3, 0.46, 0.62)
            .box(SharedSurfaces.PINK, 0, 0, 1.47, 0.22, 0.22, 0.25)
            .box(SharedSurfaces.WHITE, 0, 0, 1.72, 0.27, 0.27, 0.08)
            .box(SharedSurfaces.NAVY, 0.17, 0, 1.7, 0.12, 0.22, 0.03);
    for (int side : new int[] {1, -1}) {
      shape
          .box(SharedSurfaces.NAVY, 0, 0.12 * side, 0.1, 0.18, 0.18, 0.75)
          .box(SharedSurfaces.IRON, 0.04, 0.12 * side, 0, 0.28, 0.19, 0.1)
          .box(SharedSurfaces.YELLOW, 0, 0.31 * side, 0.92, 0.14, 0.13, 0.53)
          .box(SharedSurfaces.PINK, 0, 0.31 * side, 0.82, 0.1, 0.1, 0.1);
    }
    return new SkinnedModel(
        ArtModel.of("sailor", shape),
        List.of(
            new SkinnedModel.Bone(
                "body", -1, Pose.IDENTITY, ArtModel.block(0, 0, 0.84, 1, 0.47, 1)),
            leg("left_leg", 1),
            leg("right_leg", -1),
            arm("right_arm", -1),
            arm("left_arm", 1)));
  }

  public static SkinnedModel gull() {
    var shape =
        new ShapeBuilder()
            .box(SharedSurfaces.WHITE, 0, 0, 0.2, 0.5, 0.18, 0.16)
            .box(SharedSurfaces.WHITE, 0.28, 0, 0.3, 0.16, 0.13, 0.14)
            .box(SharedSurfaces.YELLOW, 0.41, 0, 0.33, 0.1, 0.04, 0.04)
            .box(SharedSurfaces.IRON, -0.33, 0, 0.3, 0.18, 0.14, 0.03);
    for (int side : new int[] {1, -1}) {
      shape
          .box(SharedSurfaces.YELLOW, 0, 0.05 * side, 0, 0.03, 0.03, 0.2)
          .box(SharedSurfaces.SLATES, 0, 0.3 * side, 0.33, 0.26, 0.42, 0.03)
          .box(SharedSurfaces.IRON, -0.03, 0.59 * side, 0.33, 0.18, 0.16, 0.03);
    }
    return new SkinnedModel(
        ArtModel.of("gull", shape),
        List.of(
            new SkinnedModel.Bone("body", -1, Pose.IDENTITY, ArtModel.block(0, 0, 0, 1, 0.2, 1)),
            wing("left_wing", 1),
            wing("right_wing", -1)));
  }

  private static SkinnedModel.Bone leg(String name, int side) {
    return new SkinnedModel.Bone(
        name,
        0,
        new Pose(Vec3.of(0, 0.12 * side, 0.85), SIDEWAYS, 1),
        ArtModel.block(0, 0.12 * side, -0.1, 1, 0.2, 0.96));
  }

  private static SkinnedModel.Bone arm(String name, int side) {
    return new SkinnedModel.Bone(
        name,
        0,
        new Pose(Vec3.of(0, 0.31 * side, 1.4), SIDEWAYS, 1),
        ArtModel.block(0, 0.31 * side, 0.8, 1, 0.14, 0.7));
  }

  private static SkinnedModel.Bone wing(String name, int side) {
    return new SkinnedModel.Bone(
        name,
        0,
        Pose.at(Vec3.of(0, 0.09 * side, 0.34)),
        ArtModel.block(0, 0.5 * side, 0, 1, 0.7, 1));
  }
}
