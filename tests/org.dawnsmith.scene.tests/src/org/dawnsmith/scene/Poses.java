package org.dawnsmith.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;

/** Random poses, and comparisons that allow for rounding. */
public final class Poses {
  private Poses() {}

  public static Pose at(float x, float y, float z) {
    return Pose.at(new Vec3(x, y, z));
  }

  public static Vec3 point(Random random, float reach) {
    return new Vec3(
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach));
  }

  /** One in four is mirrored. */
  public static Pose random(Random random, float reach) {
    return new Pose(
        point(random, reach),
        Quat.fromEuler(point(random, 180)),
        random.nextFloat(0.5f, 2) * (random.nextInt(4) == 0 ? -1 : 1));
  }

  public static void assertNear(Vec3 expected, Vec3 actual) {
    assertEquals(0, expected.minus(actual).length(), 2e-3, () -> expected + " is not " + actual);
  }

  public static void assertNear(Box expected, Box actual) {
    assertNear(expected.min(), actual.min());
    assertNear(expected.max(), actual.max());
  }
}
