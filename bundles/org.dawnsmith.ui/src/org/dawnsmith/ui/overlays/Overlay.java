package org.dawnsmith.ui.overlays;

/** Draws lines and markers in a map editor. Each editor has an instance of its own. */
public interface Overlay {
  /**
   * Draws everything that the overlay shows. It is called on the UI thread for every frame, so it
   * must be quick. If it throws, the failure is logged and this editor leaves the overlay out.
   *
   * @param canvas valid only during this call
   */
  void draw(OverlayCanvas canvas);

  /** The editor has closed. */
  default void dispose() {}
}
