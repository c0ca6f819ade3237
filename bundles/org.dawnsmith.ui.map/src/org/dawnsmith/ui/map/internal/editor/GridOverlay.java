package org.dawnsmith.ui.map.internal.editor;

import org.dawnsmith.render.internal.view.Guides;
import org.dawnsmith.ui.overlays.Overlay;
import org.dawnsmith.ui.overlays.OverlayCanvas;

/** The grid on the ground plane. */
public final class GridOverlay implements Overlay {
  @Override
  public void draw(OverlayCanvas canvas) {
    Guides.grid(canvas.eye(), canvas.target(), canvas::line);
  }
}
