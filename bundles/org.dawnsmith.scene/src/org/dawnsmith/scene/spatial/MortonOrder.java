package org.dawnsmith.scene.spatial;

import java.util.Arrays;

/** Sorts boxes so that neighbours in space are neighbours in the order. */
final class MortonOrder {
  private static final int AXIS_BITS = 10;
  private static final int DIGITS = 1 << AXIS_BITS;

  /** Below this, clearing a radix sort's counts costs more than comparing. */
  private static final int FEWEST_FOR_RADIX = 256;

  private MortonOrder() {}

  /**
   * Sorts a range of entries, each of which has the number of a box in its low half, and gives each
   * its code as the high half. The grid is laid over those boxes alone.
   */
  static void sort(float[] boxes, long[] entries, int from, int to) {
    var grid = new float[Boxes.SIZE];
    Boxes.clear(grid, 0);
    for (int i = from; i < to; i++) {
      int at = (int) entries[i] * Boxes.SIZE;
      if (!Boxes.isEmpty(boxes, at)) {
        include(grid, 0, center(boxes, at));
        include(grid, 1, center(boxes, at + 1));
        include(grid, 2, center(boxes, at + 2));
      }
    }
    float scale =
        (DIGITS - 1) / Math.max(grid[3] - grid[0], Math.max(grid[4] - grid[1], grid[5] - grid[2]));
    for (int i = from; i < to; i++) {
      int item = (int) entries[i];
      int at = item * Boxes.SIZE;
      int code =
          spread((center(boxes, at) - grid[0]) * scale)
              | spread((center(boxes, at + 1) - grid[1]) * scale) << 1
              | spread((center(boxes, at + 2) - grid[2]) * scale) << 2;
      entries[i] = (long) code << Integer.SIZE | item;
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

  private static void include(float[] grid, int axis, float center) {
    if (center < grid[axis]) {
      grid[axis] = center;
    }
    if (center > grid[axis + 3]) {
      grid[axis + 3] = center;
    }
  }

  /**
   * Half of it, so that no sum or difference overflows. An empty box has none, which casts to cell
   * 0.
   */
  private static float center(float[] boxes, int at) {
    return boxes[at] / 4 + boxes[at + 3] / 4;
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
