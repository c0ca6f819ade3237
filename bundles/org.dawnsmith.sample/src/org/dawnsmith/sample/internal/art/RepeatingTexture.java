package org.dawnsmith.sample.internal.art;

/**
 * A square colour texture that repeats.
 *
 * @param name unique among the surfaces of a world
 * @param metres how much of a face one repeat covers
 * @param pixels the side, a power of two
 */
public record RepeatingTexture(String name, double metres, int pixels, Paint paint) {
  private static final Noise GRAIN = new Noise(1);
  private static final int PATTERN_PIXELS = 128;

  /** For a part that has no material. */
  public static final RepeatingTexture BARE = plain("bare", 0);

  /** The colour at a point of the texture, from (0, 0) at its top left to (1, 1). */
  @FunctionalInterface
  public interface Paint {
    int at(double u, double v);
  }

  public static RepeatingTexture plain(String name, int colour) {
    return new RepeatingTexture(name, 4, 4, (u, v) -> colour);
  }

  /** A colour with a faint speckle, as of plaster, rock or leaves. */
  static RepeatingTexture speckled(String name, int colour, double strength) {
    return new RepeatingTexture(
        name,
        4,
        32,
        (u, v) -> Colours.shade(colour, 1 + strength * GRAIN.cell((int) (u * 32), (int) (v * 32))));
  }

  /**
   * Staggered courses of stones, tiles or planks.
   *
   * @param joint the brightness of the lines between them, where 1 hides them
   */
  static RepeatingTexture coursed(
      String name, int colour, double metres, int rows, int columns, double joint) {
    return new RepeatingTexture(
        name,
        metres,
        PATTERN_PIXELS,
        (u, v) -> {
          int row = (int) (v * rows);
          double along = u * columns + row % 2 * 0.5;
          double down = v * rows % 1;
          boolean inJoint =
              rows > 1 && down * PATTERN_PIXELS < rows || along % 1 * PATTERN_PIXELS < columns;
          double piece = 1 + 0.07 * GRAIN.cell((int) along % columns, row);
          double grain = 0.02 * GRAIN.cell((int) (u * PATTERN_PIXELS), (int) (v * PATTERN_PIXELS));
          return Colours.shade(colour, inJoint ? joint : piece + grain);
        });
  }
}
