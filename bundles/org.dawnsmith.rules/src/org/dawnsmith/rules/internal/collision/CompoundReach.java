package org.dawnsmith.rules.internal.collision;

import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * How far a compound may reach. Each box of its tree is coded against the one around them all, so
 * one far instance would cost the others their precision.
 */
final class CompoundReach {
  static final String EXCEEDED =
      "it would reach more than 2,000 km from its compound's origin, which would spoil the boxes of other collision; use a smaller position or scale";

  /** In metres. It leaves room for a static that is moved a million out of sight. */
  private static final float FARTHEST = 2e6f;

  private CompoundReach() {}

  static boolean holds(Vec3 point) {
    return Math.abs(point.x()) <= FARTHEST
        && Math.abs(point.y()) <= FARTHEST
        && Math.abs(point.z()) <= FARTHEST;
  }

  static boolean holds(Box box) {
    return holds(box.min()) && holds(box.max());
  }
}
