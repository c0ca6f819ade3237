package org.dawnsmith.render.internal.tools;

import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;

/** What the pointer does between a press and its release. */
public interface Gesture {
  /**
   * @param snap the steps that apply at this moment
   */
  void move(Pixel pixel, Snap snap);

  /** The button was released, after some movement. */
  default void finish() {}

  /** Puts back what the gesture has changed. */
  default void cancel() {}

  /** Draws over the view. */
  default void draw(Camera camera, Sketch above) {}
}
