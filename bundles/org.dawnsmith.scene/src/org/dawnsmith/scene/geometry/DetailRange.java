package org.dawnsmith.scene.geometry;

import org.dawnsmith.core.geometry.Vec3;

/**
 * The sizes that decide how far away each of a mesh's distance levels is used.
 *
 * @param center the point that distances are measured to, in the mesh's space
 */
public record DetailRange(Vec3 center, float size0, float size1, float size2) {
  /** What {@link #level} answers beyond the distance at which the game stops drawing. */
  public static final int CULLED = -1;

  /** How many distance levels there are. */
  public static final int LEVELS = 3;

  /** Full detail at any distance. */
  public static final DetailRange UNLIMITED = around(Vec3.ZERO, Float.POSITIVE_INFINITY);

  static DetailRange around(Vec3 center, float radius) {
    return new DetailRange(center, radius, radius, radius);
  }

  /**
   * The level, 0 to 2, at a distance from the centre, or {@link #CULLED}.
   *
   * @param near the object's world scale times its near multiplier
   * @param far the object's world scale times its far multiplier
   */
  public int level(float distance, float near, float far) {
    for (int level = 0; level < LEVELS; level++) {
      if (!(distance > limit(level, near, far))) {
        return level;
      }
    }
    return CULLED;
  }

  /**
   * The distance at which a level ends, unless a finer one ends later. The factors are those of
   * {@link #level}.
   */
  public float limit(int level, float near, float far) {
    return switch (level) {
      case 0 -> 16 * Math.max(1, size0 * near);
      case 1 -> 30 * Math.max(1, size1 * near);
      default -> 200 * Math.max(1, size2 * far);
    };
  }
}
