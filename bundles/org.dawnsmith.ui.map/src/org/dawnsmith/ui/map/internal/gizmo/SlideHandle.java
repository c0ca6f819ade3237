package org.dawnsmith.ui.map.internal.gizmo;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.scene.internal.spatial.Ray;

/**
 * Slides things over the surfaces under the pointer.
 *
 * @param foot the point of theirs that lands on a surface
 * @param ground finds where a ray meets something to stand on
 */
record SlideHandle(Vec3 pivot, Vec3 foot, Function<Ray, Optional<Vec3>> ground) implements Handle {
  private static final float DIAMETER = 11;

  @Override
  public float distance(Camera camera, Pixel pixel) {
    return Handle.distanceToDot(camera, pixel, pivot, DIAMETER);
  }

  @Override
  public void draw(Camera camera, Sketch sketch, boolean hot) {
    Handle.drawDot(sketch, pivot, hot ? HOT : NEUTRAL, DIAMETER);
  }

  @Override
  public List<Vec3> ways() {
    return Magnet.LEVEL;
  }

  @Override
  public Drag grab(Camera camera, Pixel start) {
    Pixel first = camera.project(foot).orElse(start);
    return (pixel, snap) ->
        ground
            .apply(camera.ray(first.plus(pixel.x() - start.x(), pixel.y() - start.y())))
            .map(
                point ->
                    new DragChange.Shift(Magnet.stepped(foot, point, snap, ground).minus(foot)));
  }
}
