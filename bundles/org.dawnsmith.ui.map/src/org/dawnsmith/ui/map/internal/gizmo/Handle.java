package org.dawnsmith.ui.map.internal.gizmo;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;

/** A part of a gizmo. It has the same size in points from any distance. */
interface Handle {
  /** The length of an arm, in points. */
  float ARM = 90;

  /** How many points from a handle a press still takes it. */
  float REACH = 9;

  int HOT = 0xFFFFE94D;
  int NEUTRAL = 0xFFFFFFFF;

  /** A dark rim, which keeps a handle visible on any colour. */
  int RIM = 0x90101418;

  /** The holding of a handle. */
  interface Drag {
    /** Empty where the pixel means nothing, such as above the horizon of a plane. */
    Optional<DragChange> to(Pixel pixel, Snap snap);

    /** Draws what explains the last change. */
    default void draw(Sketch sketch) {}
  }

  /** How many points the handle is from a pixel; infinite if it does not show. */
  float distance(Camera camera, Pixel pixel);

  void draw(Camera camera, Sketch sketch, boolean hot);

  Drag grab(Camera camera, Pixel pixel);

  /** The directions in which it shifts things; none if it does something else. */
  default List<Vec3> ways() {
    return List.of();
  }

  static float distanceToDot(Camera camera, Pixel pixel, Vec3 dot, float diameter) {
    return Math.max(0, camera.distanceToLine(pixel, dot, dot) - diameter / 2);
  }

  static void drawDot(Sketch sketch, Vec3 at, int colour, float diameter) {
    sketch.dot(at, RIM, diameter + 3);
    sketch.dot(at, colour, diameter);
  }

  static void drawLine(Sketch sketch, Vec3 from, Vec3 to, int colour) {
    sketch.line(from, to, RIM, 5);
    sketch.line(from, to, colour, 3);
  }
}
