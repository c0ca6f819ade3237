package org.dawnsmith.simulator.internal.world;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.Hit;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SolidScene;
import org.joml.Matrix4f;

/**
 * What the player stands on and bumps into: the collision of the loaded bubbles. Terrain, whose
 * collision no edit changes and the sample games lack, is taken as it is drawn.
 */
final class WalkableSurface {
  static final Vec3 UP = new Vec3(0, 0, 1);
  private static final float HIGHEST_STEP = 0.5f;
  private static final float HALF_WIDTH = 0.35f;
  private static final float HEIGHT = 1.8f;
  private static final float SOLE = 0.12f;
  private static final List<Vec3> SOLES =
      List.of(
          new Vec3(SOLE, SOLE, 0),
          new Vec3(-SOLE, SOLE, 0),
          new Vec3(SOLE, -SOLE, 0),
          new Vec3(-SOLE, -SOLE, 0));

  private final Level level;
  private final Regions regions;
  private SolidScene collision;

  WalkableSurface(Level level, Regions regions) {
    this.level = level;
    this.regions = regions;
    collision = level.collision();
  }

  void use(SolidScene changed) {
    collision = changed;
  }

  /** Where feet come to rest, at any depth. Over a crack, they rest on its sides. */
  Optional<Vec3> under(Vec3 feet) {
    Optional<Vec3> below = dryGround(feet);
    if (below.filter(floor -> isInStep(feet, floor)).isEmpty()) {
      for (Vec3 side : SOLES) {
        if (dryGround(feet.plus(side)).orElse(null) instanceof Vec3 rim && isInStep(feet, rim)) {
          return Optional.of(rim.minus(side));
        }
      }
    }
    return below;
  }

  static boolean isInStep(Vec3 feet, Vec3 floor) {
    return feet.z() - floor.z() <= HIGHEST_STEP;
  }

  /** The first ground below a step above these feet, unless water comes first. */
  private Optional<Vec3> dryGround(Vec3 feet) {
    var down = new Ray(feet.plus(UP.times(HIGHEST_STEP)), UP.times(-1));
    float toWater = drawn(down, ObjectKind.WATER).map(Hit::distance).orElse(Float.MAX_VALUE);
    return first(down).filter(hit -> hit.distance() <= toWater).map(Hit::point);
  }

  /** How far it is to the first thing in that direction, up to a limit. */
  float clearance(Vec3 from, Vec3 direction, float limit) {
    return Math.min(limit, first(new Ray(from, direction)).map(Hit::distance).orElse(limit));
  }

  /** Whether there is room for the body all the way between two places of its feet. */
  boolean letsPass(Vec3 from, Vec3 to) {
    if (touched(from, to, this::isSolid).length == 0) {
      return true;
    }
    // What has appeared around the player lets it step away, but never through a surface.
    var around = IntStream.of(touched(from, from, this::isSolid)).boxed().toList();
    var way = new Ray(from.plus(UP.times(HIGHEST_STEP)), to.minus(from));
    return touched(from, to, object -> isSolid(object) && !around.contains(object)).length == 0
        && collision.index().pick(way, this::isSolid).filter(hit -> hit.distance() <= 1).isEmpty();
  }

  /** The objects with a triangle in the box that the body sweeps, above what it can step on. */
  private int[] touched(Vec3 from, Vec3 to, IntPredicate filter) {
    Vec3 min = from.min(to);
    Vec3 max = from.max(to);
    var body =
        new Matrix4f()
            .setOrtho(
                min.x() - HALF_WIDTH,
                max.x() + HALF_WIDTH,
                min.y() - HALF_WIDTH,
                max.y() + HALF_WIDTH,
                -(max.z() + HIGHEST_STEP),
                -(max.z() + HEIGHT));
    return collision.index().select(body, SpatialIndex.Reach.TOUCH, filter);
  }

  private Optional<Hit> first(Ray ray) {
    return Stream.of(collision.index().pick(ray, this::isSolid), drawn(ray, ObjectKind.TERRAIN))
        .flatMap(Optional::stream)
        .min(Comparator.comparingDouble(Hit::distance));
  }

  private Optional<Hit> drawn(Ray ray, ObjectKind kind) {
    Scene scene = level.scene();
    return level
        .index()
        .pick(
            ray,
            object ->
                scene.kind(object) == kind
                    && regions.isLoaded(scene.scope(object))
                    && !scene.isMarker(object));
  }

  private boolean isSolid(int object) {
    return collision.isSolid(object) && regions.isLoaded(collision.scene().scope(object));
  }
}
