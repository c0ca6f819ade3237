package org.dawnsmith.ui.map.internal.gizmo;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;

/** Moves along one axis. */
record ArrowHandle(Anchor anchor, Axis axis) implements Handle {
  private static final float START = 0.16f;
  private static final float NECK = 0.8f;
  private static final float HEAD_RADIUS = 0.065f;
  private static final int HEAD_SIDES = 16;

  @Override
  public float distance(Camera camera, Pixel pixel) {
    return anchor.shows(camera, axis)
        ? camera.distanceToLine(pixel, anchor.at(camera, axis, START), anchor.at(camera, axis, 1))
        : Float.POSITIVE_INFINITY;
  }

  @Override
  public void draw(Camera camera, Sketch sketch, boolean hot) {
    if (!anchor.shows(camera, axis)) {
      return;
    }
    int colour = hot ? HOT : axis.colour();
    Vec3 neck = anchor.at(camera, axis, NECK);
    Vec3 tip = anchor.at(camera, axis, 1);
    Vec3 spoke = anchor.along(axis.next()).times(HEAD_RADIUS * anchor.arm(camera));
    List<Vec3> base =
        IntStream.range(0, HEAD_SIDES)
            .mapToObj(
                side ->
                    neck.plus(
                        Quat.aboutAxis(anchor.along(axis), 360.0 * side / HEAD_SIDES)
                            .rotate(spoke)))
            .toList();
    // The head is a cone of lines, which have smooth edges as triangles do not.
    base.forEach(corner -> sketch.line(corner, tip, RIM, 3.5f));
    Handle.drawLine(sketch, anchor.at(camera, axis, START), neck, colour);
    for (Vec3 corner : base) {
      sketch.line(corner, tip, colour, 2.2f);
      sketch.line(corner, neck, colour, 2.2f);
    }
  }

  @Override
  public List<Vec3> ways() {
    return List.of(anchor.along(axis));
  }

  @Override
  public Drag grab(Camera camera, Pixel start) {
    return (pixel, snap) ->
        anchor
            .travel(camera, axis, start, pixel)
            .map(
                metres ->
                    new DragChange.Shift(snap.travel(anchor.pivot(), anchor.along(axis), metres)));
  }
}
