package org.dawnsmith.collision.internal.havok;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Divides many items as {@link Halves} does, in flat arrays and without sorting. Ties go to the
 * lower item. Threads may work on ranges that do not overlap.
 */
public final class MedianSplit {
  private final float[] centres;

  /** Each is an item's number, below the bits that it was last compared by. */
  private final long[] order;

  /**
   * @param centres x, y and z of each item
   */
  public MedianSplit(float[] centres) {
    this.centres = centres;
    order = LongStream.range(0, centres.length / 3).toArray();
  }

  /** The items in the order of the leaves of a balanced tree. */
  public static int[] leafOrder(float[] centres) {
    var split = new MedianSplit(centres);
    split.halveAll(0, split.order.length);
    return split.items(0, split.order.length);
  }

  public int item(int place) {
    return (int) order[place];
  }

  public int[] items(int from, int to) {
    var items = new int[to - from];
    Arrays.setAll(items, at -> item(from + at));
    return items;
  }

  /** Puts the lower half of a range first, and answers where the other starts. */
  public int halve(int from, int to) {
    int axis = widestAxis(from, to);
    for (int at = from; at < to; at++) {
      int bits = Float.floatToRawIntBits(centres[3 * item(at) + axis] + 0f);
      // Negative floats order backwards as integers.
      order[at] = (long) (bits ^ (bits >> 31 & Integer.MAX_VALUE)) << Integer.SIZE | item(at);
    }
    int middle = from + (to - from) / 2;
    select(from, to - 1, middle);
    return middle;
  }

  private void halveAll(int from, int to) {
    if (to - from > 1) {
      int middle = halve(from, to);
      halveAll(from, middle);
      halveAll(middle, to);
    }
  }

  private int widestAxis(int from, int to) {
    float[] low = {Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE};
    float[] high = {-Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
    for (int at = from; at < to; at++) {
      for (int axis = 0; axis < 3; axis++) {
        float value = centres[3 * item(at) + axis];
        low[axis] = value < low[axis] ? value : low[axis];
        high[axis] = value > high[axis] ? value : high[axis];
      }
    }
    int wider = high[1] - low[1] > high[0] - low[0] ? 1 : 0;
    return high[2] - low[2] > high[wider] - low[wider] ? 2 : wider;
  }

  /** Hoare's selection. The pivot's place is scrambled, since meshes are full of patterns. */
  private void select(int first, int last, int wanted) {
    int low = first;
    int high = last;
    while (low < high) {
      long pivot =
          order[
              low
                  + Integer.remainderUnsigned(
                      (low + 31 * high) * 0x9E3779B9 >>> 4, high - low + 1)];
      int up = low;
      int down = high;
      while (up <= down) {
        while (order[up] < pivot) {
          up++;
        }
        while (order[down] > pivot) {
          down--;
        }
        if (up <= down) {
          long held = order[up];
          order[up++] = order[down];
          order[down--] = held;
        }
      }
      low = down < wanted ? up : low;
      high = up > wanted ? down : high;
    }
  }
}
