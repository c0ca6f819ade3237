package org.dawnsmith.browsing.internal.pictures;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.geometry.Surface;

/**
 * Maps points near an asset onto a picture. The eye stays well outside the asset and zooming only
 * magnifies, so no triangle ever needs clipping.
 *
 * @param scale pixels for a metre, one metre ahead
 * @param middleX where the line of sight meets the picture
 */
public record Lens(
    Vec3 eye,
    Vec3 forward,
    Vec3 right,
    Vec3 up,
    float scale,
    float middleX,
    float middleY,
    int width,
    int height) {
  /** The distance of the eye, in radii of the asset. */
  private static final float AWAY = 4;

  private static final float FILLED = 0.94f;
  private static final float FILLED_WHEN_TURNED = 0.85f;

  static Lens around(Vec3 middle, float radius, Turntable view, int width, int height) {
    double yaw = Math.toRadians(view.yaw());
    double pitch = Math.toRadians(view.pitch());
    Vec3 forward =
        Vec3.of(Math.cos(pitch) * Math.cos(yaw), Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch));
    Vec3 right = Vec3.of(Math.sin(yaw), -Math.cos(yaw), 0);

    return new Lens(
        middle.minus(forward.times(AWAY * radius)),
        forward,
        right,
        right.cross(forward),
        view.zoom() * FILLED_WHEN_TURNED * AWAY * Math.min(width, height) / 2,
        width / 2f,
        height / 2f,
        width,
        height);
  }

  /** A point's place in the picture as X and Y, and one over its distance ahead as Z. */
  public Vec3 project(Vec3 point) {
    Vec3 arm = point.minus(eye);
    float nearness = 1 / arm.dot(forward);
    return new Vec3(
        middleX + arm.dot(right) * scale * nearness,
        middleY - arm.dot(up) * scale * nearness,
        nearness);
  }

  /** From the same eye, with the triangles filling the picture. */
  Lens filledWith(List<Surface> surfaces) {
    Box seen = Box.EMPTY;
    for (Surface surface : surfaces) {
      for (int vertex : surface.indices()) {
        seen = seen.including(project(surface.vertices().position(vertex)));
      }
    }
    float factor =
        FILLED / Math.max(1e-3f, Math.max(seen.size().x() / width, seen.size().y() / height));
    return new Lens(
        eye,
        forward,
        right,
        up,
        scale * factor,
        width / 2f + (middleX - seen.center().x()) * factor,
        height / 2f + (middleY - seen.center().y()) * factor,
        width,
        height);
  }
}
