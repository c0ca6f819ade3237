package org.dawnsmith.scene.internal.spatial;

import java.util.Arrays;

/** Sorts points so that neighbours in space are neighbours in the order. */
final class MortonOrder {
  private static final float FAR = Float.POSITIVE_INFINITY;
  private static final int AXIS_BITS = 10;
  private static final int DIGITS = 1 << AXIS_BITS;

  /** Below this, clearing a radix sort's counts costs more than comparing. */
  private static final int FEWEST_FOR_RADIX = 256;

  private MortonOrder() {}

  /**
   * Sorts a range of entries, each of which has the number of a point in its low half, and gives
   * each its code as the high half. The grid is laid over those points alone.
   *
   * @param points three floats each; one that is not a number goes in the first cell
   */
  static void sort(float[] points, long[] entries, int from, int to) {
    float[] grid = {FAR, FAR, FAR, -FAR, -FAR, -FAR};
    for (int i = from; i < to; i++) {
      int at = (int) entries[i] * 3;
      include(grid, 0, points[at]);
      include(grid, 1, points[at + 1]);
      include(grid, 2, points[at + 2]);
    }
    float scale =
        (DIGITS - 1) / Math.max(grid[3] - grid[0], Math.max(grid[4] - grid[1], grid[5] - grid[2]));
    for (int i = from; i < to; i++) {
      int point = (int) entries[i];
      int at = point * 3;
      int code =
          spread((points[at] - grid[0]) * scale)
              | spread((points[at + 1] - grid[1]) * scale) << 1
              | spread((points[at + 2] - grid[2]) * scale) << 2;
      entries[i] = (long) code << Integer.SIZE | point;
    }
    if (to - from < FEWEST_FOR_RADIX) {
      Arrays.sort(entries, from, to);
    } else {
      radixSort(entries, from, to - from);
    }
  }

  static int code(long entry) {
    return (int) (entry >>> Integer.SIZE);
  }

  private static void include(float[] grid, int axis, float value) {
    if (value < grid[axis]) {
      grid[axis] = value;
    }
    if (value > grid[axis + 3]) {
      grid[axis + 3] = value;
    }
  }

  private static void radixSort(long[] entries, int from, int count) {
    long[] other = Arrays.copyOfRange(entries, from, from + count);
    scatter(other, 0, entries, from, count, 0);
    scatter(entries, from, other, 0, count, AXIS_BITS);
    scatter(other, 0, entries, from, count, 2 * AXIS_BITS);
  }

  private static void scatter(
      long[] source, int from, long[] target, int to, int count, int shift) {
    var next = new int[DIGITS];
    for (int i = from; i < from + count; i++) {
      next[code(source[i]) >> shift & DIGITS - 1]++;
    }
    for (int digit = 0, start = to; digit < DIGITS; digit++) {
      int size = next[digit];
      next[digit] = start;
      start += size;
    }
    for (int i = from; i < from + count; i++) {
      target[next[code(source[i]) >> shift & DIGITS - 1]++] = source[i];
    }
  }

  /** Puts two zero bits after each bit of a cell's number. */
  private static int spread(float place) {
    int bits = (int) place & DIGITS - 1;
    bits = (bits | bits << 16) & 0x030000FF;
    bits = (bits | bits << 8) & 0x0300F00F;
    bits = (bits | bits << 4) & 0x030C30C3;
    return (bits | bits << 2) & 0x09249249;
  }
}
