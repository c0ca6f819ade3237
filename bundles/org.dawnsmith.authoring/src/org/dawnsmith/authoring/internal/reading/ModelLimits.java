package org.dawnsmith.authoring.internal.reading;

import java.nio.file.Path;
import java.util.Locale;
import org.dawnsmith.core.Refusal;

/** How large a model may be. */
public enum ModelLimits {
  PARTS(32_767),
  VERTICES(4_000_000),
  TRIANGLES(8_000_000);

  /** The most bytes of a model's file, and of all the files that it names together. */
  static final int LARGEST_FILE = 512 << 20;

  /** No map reaches this many metres, and their squares are still finite as floats. */
  static final float FARTHEST = 1_000_000;

  private final int most;

  ModelLimits(int most) {
    this.most = most;
  }

  /**
   * @throws Refusal if the count is past this limit
   */
  public void check(Path file, long count) {
    if (count > most) {
      throw Refusal.in(
          file,
          String.format(
              Locale.ROOT,
              "it has more than the %,d %s that a model can have; simplify it or split it",
              most,
              name().toLowerCase(Locale.ROOT)));
    }
  }

  /**
   * @param what such as "a position of \"Cube\""
   * @throws Refusal if a number is not finite, or absurdly large
   */
  static float[] checkRange(Path file, String what, float[] numbers) {
    for (float number : numbers) {
      if (!(Math.abs(number) <= FARTHEST)) {
        throw Refusal.in(
            file, what + " is " + number + ", and must be a number within a million of zero");
      }
    }
    return numbers;
  }
}
