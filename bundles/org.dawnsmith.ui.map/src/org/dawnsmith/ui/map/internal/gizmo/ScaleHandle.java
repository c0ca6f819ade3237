package org.dawnsmith.ui.map.internal.gizmo;

import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;

/**
 * Scales, which in the game is always uniform. Dragging by an arm's length doubles the size.
 *
 * @param axis the arm that the handle is on; empty for the one in the middle, which is dragged up
 *     or right
 */
record ScaleHandle(Anchor anchor, Optional<Axis> axis) implements Handle {
  private static final float START = 0.16f;
  private static final float END = 0.9f;
  private static final float DIAMETER = 13;
  private static final float SMALLEST = 0.01f;
  private static final float LARGEST = 1000;

  @Override
  public float distance(Camera camera, Pixel pixel) {
    return shows(camera)
        ? Math.min(
            camera.distanceToLine(pixel, at(camera, START), at(camera, END)),
            Handle.distanceToDot(camera, pixel, at(camera, END), DIAMETER))
        : Float.POSITIVE_INFINITY;
  }

  @Override
  public void draw(Camera camera, Sketch sketch, boolean hot) {
    if (shows(camera)) {
      int colour = hot ? HOT : axis.map(Axis::colour).orElse(NEUTRAL);
      Handle.drawLine(sketch, at(camera, START), at(camera, END), colour);
      Handle.drawDot(sketch, at(camera, END), colour, DIAMETER);
    }
  }

  @Override
  public Drag grab(Camera camera, Pixel start) {
    Vec3 outwards =
        axis.map(anchor::along)
            .map(way -> new Vec3(way.dot(camera.right()), -way.dot(camera.up()), 0).normalized())
            .orElse(new Vec3(1, -1, 0));
    return (pixel, snap) -> {
      float points =
          (pixel.x() - start.x()) * outwards.x() + (pixel.y() - start.y()) * outwards.y();
      return Optional.of(
          new DragChange.Growth(
              snap.scale(Math.clamp((float) Math.pow(2, points / ARM), SMALLEST, LARGEST))));
    };
  }

  private boolean shows(Camera camera) {
    return axis.map(arm -> anchor.shows(camera, arm)).orElse(true);
  }

  private Vec3 at(Camera camera, float part) {
    return axis.map(arm -> anchor.at(camera, arm, part)).orElse(anchor.pivot());
  }
}
