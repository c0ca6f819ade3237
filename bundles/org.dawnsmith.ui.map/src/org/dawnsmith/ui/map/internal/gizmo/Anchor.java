package org.dawnsmith.ui.map.internal.gizmo;

import java.util.Optional;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.spatial.Ray;

/** Where a gizmo stands, and how its axes are turned. */
record Anchor(Vec3 pivot, Quat turn) {
  private static final float NEARLY_PARALLEL = 0.985f;
  private static final float GRAZING = 0.01f;

  Vec3 along(Axis axis) {
    return turn.rotate(axis.unit());
  }

  /** The length of an arm in the world. */
  float arm(Camera camera) {
    return Handle.ARM * camera.metresPerPoint(pivot);
  }

  /** The point at some part of an arm. */
  Vec3 at(Camera camera, Axis axis, float part) {
    return pivot.plus(along(axis).times(part * arm(camera)));
  }

  /** From 0 for an axis that is seen from the side to 1 for one that points at the camera. */
  float facing(Camera camera, Axis axis) {
    return Math.abs(along(axis).dot(camera.sightTo(pivot)));
  }

  /** Whether an axis is seen enough from the side to drag along it. */
  boolean shows(Camera camera, Axis axis) {
    return facing(camera, axis) < NEARLY_PARALLEL;
  }

  /**
   * How many metres along an axis a ray passes nearest to it; empty beyond the axis's vanishing
   * point.
   */
  Optional<Float> onLine(Axis axis, Ray ray) {
    Vec3 way = along(axis);
    Vec3 sight = ray.direction();
    Vec3 across = sight.minus(way.times(sight.dot(way)));
    Vec3 gap = pivot.minus(ray.origin());
    float reach = gap.dot(across) / across.dot(across);
    return across.length() > GRAZING && reach > 0
        ? Optional.of(reach * sight.dot(way) - gap.dot(way))
        : Optional.empty();
  }

  /** Where a ray meets the plane across an axis, as seen from the pivot. */
  Optional<Vec3> onPlane(Axis normal, Ray ray) {
    float speed = ray.direction().dot(along(normal));
    float reach = pivot.minus(ray.origin()).dot(along(normal)) / speed;
    return Math.abs(speed) > GRAZING && reach > 0
        ? Optional.of(ray.at(reach).minus(pivot))
        : Optional.empty();
  }

  /** How many metres along an axis the pointer has gone between two pixels. */
  Optional<Float> travel(Camera camera, Axis axis, Pixel from, Pixel to) {
    return onLine(axis, camera.ray(from))
        .flatMap(start -> onLine(axis, camera.ray(to)).map(end -> end - start));
  }
}
