package org.dawnsmith.render.internal.tools;

import java.util.Set;
import org.dawnsmith.core.geometry.Vec3;

/** The steps in which a drag changes things, and what else they go to. A step of 0 is free. */
public record Snap(float metres, float degrees, float factor, Set<Target> targets) {
  public static final Snap NONE = new Snap(0, 0, 0, Set.of());

  /** What a moved thing goes to. Without the grid, steps count from where it was. */
  public enum Target {
    GRID,
    CORNERS,
    SURFACES
  }

  /** Where a move along an axis of the world ends. */
  public float place(float from, float to) {
    return targets.contains(Target.GRID) ? length(to) : from + length(to - from);
  }

  /** A move from a point in a direction of length 1. The grid holds only along the world's axes. */
  public Vec3 travel(Vec3 from, Vec3 way, float distance) {
    boolean isAlongGrid = Math.abs(way.x()) + Math.abs(way.y()) + Math.abs(way.z()) < 1.0001f;
    float start = targets.contains(Target.GRID) && isAlongGrid && metres > 0 ? from.dot(way) : 0;
    return way.times(length(start + distance) - start);
  }

  public float length(float value) {
    return stepped(value, metres);
  }

  public float angle(float value) {
    return stepped(value, degrees);
  }

  public float scale(float value) {
    return Math.max(factor, 1 + stepped(value - 1, factor));
  }

  private static float stepped(float value, float step) {
    return step > 0 ? Math.round(value / step) * step : value;
  }
}
