package org.dawnsmith.ui.map.internal.gizmo;

import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;

/**
 * Moves one face of a trigger's bounds, which stops at the hull: the game needs the bounds to
 * contain it.
 *
 * @param space maps the bounds and the hull to the world
 * @param upper whether it is the face at the maximum
 */
record FaceHandle(Pose space, Box bounds, Box hull, Axis axis, boolean upper) implements Handle {
  private static final float DIAMETER = 12;

  @Override
  public float distance(Camera camera, Pixel pixel) {
    return anchor().shows(camera, axis)
        ? Handle.distanceToDot(camera, pixel, anchor().pivot(), DIAMETER)
        : Float.POSITIVE_INFINITY;
  }

  @Override
  public void draw(Camera camera, Sketch sketch, boolean hot) {
    Anchor anchor = anchor();
    if (anchor.shows(camera, axis)) {
      int colour = hot ? HOT : axis.colour();
      Handle.drawLine(
          sketch, anchor.pivot(), anchor.at(camera, axis, upper ? 0.2f : -0.2f), colour);
      Handle.drawDot(sketch, anchor.pivot(), colour, DIAMETER);
    }
  }

  @Override
  public Drag grab(Camera camera, Pixel start) {
    return (pixel, snap) ->
        anchor()
            .travel(camera, axis, start, pixel)
            .map(
                metres ->
                    new DragChange.Resize(
                        bounds, movedTo(place() + snap.length(metres) / space.scale())));
  }

  private Box movedTo(float wanted) {
    int index = axis.ordinal();
    return upper
        ? new Box(
            bounds.min(),
            with(
                bounds.max(),
                Math.max(wanted, Math.max(bounds.min().get(index), hull.max().get(index)))))
        : new Box(
            with(
                bounds.min(),
                Math.min(wanted, Math.min(bounds.max().get(index), hull.min().get(index)))),
            bounds.max());
  }

  private float place() {
    return (upper ? bounds.max() : bounds.min()).get(axis.ordinal());
  }

  private Anchor anchor() {
    return new Anchor(space.apply(with(bounds.center(), place())), space.rotation().normalized());
  }

  private Vec3 with(Vec3 point, float value) {
    return new Vec3(
        axis == Axis.X ? value : point.x(),
        axis == Axis.Y ? value : point.y(),
        axis == Axis.Z ? value : point.z());
  }
}
