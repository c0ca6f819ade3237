package org.dawnsmith.ui.map.internal.editor;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.tools.Gesture;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;

/** A rectangle that is dragged out to select with. */
public final class Marquee implements Gesture {
  private static final int COLOUR = 0xFFFFFFFF;

  private final Pixel start;
  private final BiConsumer<Pixel, Pixel> onFinish;
  private Pixel end;

  public Marquee(Pixel start, BiConsumer<Pixel, Pixel> onFinish) {
    this.start = start;
    this.onFinish = onFinish;
    end = start;
  }

  @Override
  public void move(Pixel pixel, Snap snap) {
    end = pixel;
  }

  @Override
  public void finish() {
    onFinish.accept(start, end);
  }

  @Override
  public void draw(Camera camera, Sketch above) {
    List<Vec3> corners =
        Stream.of(start, new Pixel(end.x(), start.y()), end, new Pixel(start.x(), end.y()))
            .map(camera::atTargetDepth)
            .toList();
    for (int i = 0; i < corners.size(); i++) {
      above.line(corners.get(i), corners.get((i + 1) % corners.size()), COLOUR, 1.5f);
    }
    above.triangle(corners.get(0), corners.get(1), corners.get(2), Sketch.faded(COLOUR, 0.15f));
    above.triangle(corners.get(0), corners.get(2), corners.get(3), Sketch.faded(COLOUR, 0.15f));
  }
}
