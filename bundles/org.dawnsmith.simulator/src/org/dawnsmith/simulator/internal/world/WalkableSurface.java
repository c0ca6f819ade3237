package org.dawnsmith.simulator.internal.world;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.Hit;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.world.Scene;

/** What the player stands on and bumps into: the drawn triangles, not the collision shapes. */
final class WalkableSurface {
  static final Vec3 UP = new Vec3(0, 0, 1);
  private static final float HIGHEST_STEP = 1;
  private static final float DEEPEST_DROP = 1;
  private static final Set<ObjectKind> SOLID =
      EnumSet.of(ObjectKind.TERRAIN, ObjectKind.STATIC, ObjectKind.PLACEMENT, ObjectKind.WATER);

  private final Level level;
  private final IntPredicate solid;

  WalkableSurface(Level level, IntPredicate present) {
    this.level = level;
    Scene scene = level.scene();
    solid =
        object ->
            SOLID.contains(scene.kind(object)) && present.test(object) && !scene.isMarker(object);
  }

  /** Dry ground within a step of these feet. */
  Optional<Vec3> under(Vec3 feet) {
    return level
        .index()
        .pick(new Ray(feet.plus(UP.times(HIGHEST_STEP)), UP.times(-1)), solid)
        .filter(
            hit ->
                hit.distance() <= HIGHEST_STEP + DEEPEST_DROP
                    && level.scene().kind(hit.object()) != ObjectKind.WATER)
        .map(Hit::point);
  }

  /** How far it is to the first thing in that direction, up to a limit. */
  float clearance(Vec3 from, Vec3 direction, float limit) {
    return Math.min(
        limit,
        level.index().pick(new Ray(from, direction), solid).map(Hit::distance).orElse(limit));
  }
}
