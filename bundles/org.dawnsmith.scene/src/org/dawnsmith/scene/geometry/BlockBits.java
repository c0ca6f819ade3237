package org.dawnsmith.scene.geometry;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The 128 bits of a compressed block, taken from the lowest. */
final class BlockBits {
  /** By the width of an index: the share of the second end in a pixel, in 64ths. */
  private static final int[][] WEIGHTS = {
    {},
    {},
    {0, 21, 43, 64},
    {0, 9, 18, 27, 37, 46, 55, 64},
    {0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64}
  };

  private long low;
  private long high;

  BlockBits(ByteBuffer data, int at) {
    low = data.getLong(at);
    high = data.getLong(at + Long.BYTES);
  }

  int take(int width) {
    int value = (int) low & (1 << width) - 1;
    if (width > 0) {
      low = low >>> width | high << Long.SIZE - width;
      high >>>= width;
    }
    return value;
  }

  /**
   * Takes the indices of 16 pixels, and answers their weights.
   *
   * @param anchors a bit for each pixel whose index is stored without its top bit
   */
  int[] weights(int width, int anchors) {
    var weights = new int[16];
    Arrays.setAll(weights, pixel -> WEIGHTS[width][take(width - (anchors >> pixel & 1))]);
    return weights;
  }

  static int blend(int first, int second, int weight) {
    return first * (64 - weight) + second * weight + 32 >> 6;
  }
}
