package org.dawnsmith.ui.map.internal.gizmo;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;

/** Moves along the two axes other than its normal. */
record PlaneHandle(Anchor anchor, Axis normal) implements Handle {
  private static final float INNER = 0.3f;
  private static final float OUTER = 0.54f;
  private static final float EDGE_ON = 0.2f;

  @Override
  public float distance(Camera camera, Pixel pixel) {
    boolean inside =
        shows(camera)
            && anchor
                .onPlane(normal, camera.ray(pixel))
                .filter(
                    point ->
                        isWithin(camera, point, normal.next())
                            && isWithin(camera, point, normal.next().next()))
                .isPresent();
    // Not 0, so that a press right on an arrow that crosses the square takes the arrow.
    return inside ? REACH / 3 : Float.POSITIVE_INFINITY;
  }

  @Override
  public void draw(Camera camera, Sketch sketch, boolean hot) {
    if (!shows(camera)) {
      return;
    }
    int colour = hot ? HOT : normal.colour();
    List<Vec3> corners =
        List.of(
            corner(camera, INNER, INNER),
            corner(camera, OUTER, INNER),
            corner(camera, OUTER, OUTER),
            corner(camera, INNER, OUTER));
    sketch.triangle(corners.get(0), corners.get(1), corners.get(2), Sketch.faded(colour, 0.55f));
    sketch.triangle(corners.get(0), corners.get(2), corners.get(3), Sketch.faded(colour, 0.55f));
    for (int i = 0; i < corners.size(); i++) {
      sketch.line(corners.get(i), corners.get((i + 1) % corners.size()), colour, 1.5f);
    }
  }

  @Override
  public List<Vec3> ways() {
    return List.of(anchor.along(normal.next()), anchor.along(normal.next().next()));
  }

  @Override
  public Drag grab(Camera camera, Pixel start) {
    Vec3 from = anchor.onPlane(normal, camera.ray(start)).orElse(Vec3.ZERO);
    return (pixel, snap) ->
        anchor
            .onPlane(normal, camera.ray(pixel))
            .map(
                to ->
                    new DragChange.Shift(
                        part(to.minus(from), normal.next(), snap)
                            .plus(part(to.minus(from), normal.next().next(), snap))));
  }

  private Vec3 part(Vec3 shift, Axis axis, Snap snap) {
    return snap.travel(anchor.pivot(), anchor.along(axis), shift.dot(anchor.along(axis)));
  }

  private boolean shows(Camera camera) {
    return anchor.facing(camera, normal) > EDGE_ON;
  }

  private boolean isWithin(Camera camera, Vec3 point, Axis axis) {
    float part = point.dot(anchor.along(axis)) / anchor.arm(camera);
    return part >= INNER && part <= OUTER;
  }

  private Vec3 corner(Camera camera, float first, float second) {
    return anchor
        .at(camera, normal.next(), first)
        .plus(anchor.along(normal.next().next()).times(second * anchor.arm(camera)));
  }
}
