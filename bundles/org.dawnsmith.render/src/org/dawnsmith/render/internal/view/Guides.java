package org.dawnsmith.render.internal.view;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.internal.world.Scene;

/** Sketches that help to find one's way in a view. */
public final class Guides {
  private static final int GRID_CELLS = 30;
  private static final int GRID_PIECE = 5;
  private static final int GRID_COLOUR = 0x70FFFFFF;
  private static final float COMPASS_ARM = 26;
  private static final float COMPASS_INSET = 46;

  /** The strokes of each axis's letter, as x and y of both ends, with y up. */
  private static final int[][] LETTERS = {
    {-1, -1, 1, 1, -1, 1, 1, -1},
    {-1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, -1},
    {-1, 1, 1, 1, 1, 1, -1, -1, -1, -1, 1, -1}
  };

  /** Draws lines as {@link Sketch#line} does. */
  public interface Pen {
    void line(Vec3 from, Vec3 to, int colour, float width);
  }

  private Guides() {}

  /**
   * The ground plane under the camera's target, in cells of 1, 10, 100 or more metres. It fades
   * towards its rim.
   */
  public static void grid(Vec3 eye, Vec3 target, Pen pen) {
    float cell =
        (float) Math.pow(10, Math.max(0, Math.round(Math.log10(target.minus(eye).length() / 14))));
    for (Axis along : List.of(Axis.X, Axis.Y)) {
      Axis across = along == Axis.X ? Axis.Y : Axis.X;
      int middleRow = Math.round(target.dot(across.unit()) / cell);
      int middleColumn = Math.round(target.dot(along.unit()) / cell);
      for (int row = -GRID_CELLS; row <= GRID_CELLS; row++) {
        int number = middleRow + row;
        int colour =
            number == 0 ? along.colour() : Sketch.faded(GRID_COLOUR, number % 10 == 0 ? 1 : 0.5f);
        for (int column = -GRID_CELLS; column < GRID_CELLS; column += GRID_PIECE) {
          float strength = 1 - (float) Math.hypot(row, column + GRID_PIECE / 2f) / GRID_CELLS;
          if (strength > 0) {
            Vec3 start =
                across
                    .unit()
                    .times(number * cell)
                    .plus(along.unit().times((middleColumn + column) * cell));
            pen.line(
                start,
                start.plus(along.unit().times(GRID_PIECE * cell)),
                Sketch.faded(colour, strength),
                1);
          }
        }
      }
    }
  }

  /** The bounds of each trigger that shows, which the game tests before the hull. */
  public static void triggerBounds(Stage stage, IntPredicate shown, Sketch sketch) {
    Scene scene = stage.scene();
    stage
        .triggers()
        .filter(shown)
        .forEach(
            trigger ->
                scene
                    .volume(trigger)
                    .ifPresent(
                        box ->
                            sketch.box(
                                box,
                                scene.worldPose(trigger),
                                Style.VOLUME.tint() | 0xD0000000,
                                1.5f)));
  }

  /** The world's axes, in the bottom left corner. */
  public static void compass(Camera camera, Sketch sketch) {
    var middle = new Pixel(COMPASS_INSET, camera.height() - COMPASS_INSET);
    Comparator<Axis> farthestFirst =
        Comparator.comparingDouble(axis -> -axis.unit().dot(camera.forward()));
    for (Axis axis : Stream.of(Axis.values()).sorted(farthestFirst).toList()) {
      Pixel tip =
          middle.plus(
              COMPASS_ARM * axis.unit().dot(camera.right()),
              -COMPASS_ARM * axis.unit().dot(camera.up()));
      sketch.line(camera.atTargetDepth(middle), camera.atTargetDepth(tip), axis.colour(), 2);
      sketch.dot(camera.atTargetDepth(tip), axis.colour(), 16);
      int[] strokes = LETTERS[axis.ordinal()];
      for (int i = 0; i < strokes.length; i += 4) {
        sketch.line(
            camera.atTargetDepth(tip.plus(2.6f * strokes[i], -3.4f * strokes[i + 1])),
            camera.atTargetDepth(tip.plus(2.6f * strokes[i + 2], -3.4f * strokes[i + 3])),
            0xFF14181E,
            1.4f);
      }
    }
  }
}
