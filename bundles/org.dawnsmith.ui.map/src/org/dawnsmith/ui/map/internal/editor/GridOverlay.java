package org.dawnsmith.ui.map.internal.editor;

import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Guides;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.overlays.Overlay;
import org.dawnsmith.ui.overlays.OverlayCanvas;

/** The grid, at the height at which the object that was selected last stands. */
public final class GridOverlay implements Overlay {
  /** Keeps it out of the floor that the object stands on. */
  private static final float LIFT = 0.01f;

  private Vec3 height = Vec3.ZERO;

  @Override
  public void draw(OverlayCanvas canvas) {
    if (canvas instanceof FrameCanvas frame && !frame.document().selection().objects().isEmpty()) {
      int object = frame.document().selection().objects().getLast();
      Scene scene = frame.scene();
      Box box = scene.bounds(object);
      Vec3 lowest =
          box.isEmpty() || scene.isMarker(object) ? scene.worldPose(object).position() : box.min();
      height = new Vec3(0, 0, lowest.z() + LIFT);
    }
    Guides.grid(
        canvas.eye(),
        canvas.target(),
        (from, to, colour, width) ->
            canvas.line(from.plus(height), to.plus(height), colour, width));
  }
}
