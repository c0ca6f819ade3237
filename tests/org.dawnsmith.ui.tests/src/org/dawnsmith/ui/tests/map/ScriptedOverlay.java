package org.dawnsmith.ui.tests.map;

import org.dawnsmith.ui.overlays.Overlay;
import org.dawnsmith.ui.overlays.OverlayCanvas;

/** A plugin's overlay, which draws whatever a test says. */
public final class ScriptedOverlay implements Overlay {
  public static final Overlay NOTHING = canvas -> {};
  public static Overlay script = NOTHING;

  @Override
  public void draw(OverlayCanvas canvas) {
    script.draw(canvas);
  }
}
