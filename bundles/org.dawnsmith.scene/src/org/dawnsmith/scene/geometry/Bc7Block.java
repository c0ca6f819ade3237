package org.dawnsmith.scene.geometry;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** Decodes one BC7 block into pixels as {@link Pixels} has them. */
final class Bc7Block {
  private static final int PIXELS = 16;
  private static final int ALPHA = 3;

  /**
   * The widths of a mode's fields. {@code lowBits} counts the extra low bits in each subset: none,
   * one shared, or one for each end.
   */
  private record Mode(
      int subsets,
      int partition,
      int rotation,
      int swap,
      int colour,
      int alpha,
      int lowBits,
      int index,
      int secondIndex) {}

  private static final List<Mode> MODES =
      List.of(
          new Mode(3, 4, 0, 0, 4, 0, 2, 3, 0),
          new Mode(2, 6, 0, 0, 6, 0, 1, 3, 0),
          new Mode(3, 6, 0, 0, 5, 0, 0, 2, 0),
          new Mode(2, 6, 0, 0, 7, 0, 2, 2, 0),
          new Mode(1, 0, 2, 1, 5, 6, 0, 2, 3),
          new Mode(1, 0, 2, 0, 7, 8, 0, 2, 2),
          new Mode(1, 0, 0, 0, 7, 7, 2, 4, 0),
          new Mode(2, 6, 0, 0, 5, 5, 2, 2, 0));

  private final BlockBits bits;

  private Bc7Block(BlockBits bits) {
    this.bits = bits;
  }

  static void decode(ByteBuffer data, int at, int[] pixels) {
    int mode = Long.numberOfTrailingZeros(data.getLong(at));
    if (mode < MODES.size()) {
      var block = new Bc7Block(new BlockBits(data, at));
      block.bits.take(mode + 1);
      block.decode(MODES.get(mode), pixels);
    } else {
      Arrays.fill(pixels, 0); // The reserved mode is defined to be transparent black.
    }
  }

  private void decode(Mode mode, int[] pixels) {
    int partition = bits.take(mode.partition);
    int rotation = bits.take(mode.rotation);
    boolean swapped = bits.take(mode.swap) != 0;
    int[][] ends = ends(mode);
    int anchors = Bc7Partitions.anchors(mode.subsets, partition);
    int[] first = bits.weights(mode.index, anchors);
    int[] second = mode.secondIndex == 0 ? first : bits.weights(mode.secondIndex, anchors);
    for (int pixel = 0; pixel < PIXELS; pixel++) {
      int end = 2 * Bc7Partitions.subset(mode.subsets, partition, pixel);
      pixels[pixel] = 0;
      for (int channel = 0; channel <= ALPHA; channel++) {
        int weight = (channel == ALPHA != swapped ? second : first)[pixel];
        int value = BlockBits.blend(ends[channel][end], ends[channel][end + 1], weight);
        pixels[pixel] |= value << 8 * rotated(channel, rotation);
      }
    }
  }

  /** Rotations 1 to 3 exchange alpha with red, green or blue. */
  private static int rotated(int channel, int rotation) {
    if (rotation == 0) {
      return channel;
    }
    return channel == ALPHA ? rotation - 1 : channel == rotation - 1 ? ALPHA : channel;
  }

  /** By channel, the two ends of each subset, widened to 8 bits. */
  private int[][] ends(Mode mode) {
    var ends = new int[ALPHA + 1][2 * mode.subsets];
    for (int channel = 0; channel <= ALPHA; channel++) {
      int width = channel == ALPHA ? mode.alpha : mode.colour;
      Arrays.setAll(ends[channel], end -> bits.take(width));
    }
    int extra = Math.min(1, mode.lowBits);
    int lowBit = 0;
    for (int end = 0; end < 2 * mode.subsets; end++) {
      lowBit = mode.lowBits == 1 && end % 2 == 1 ? lowBit : bits.take(extra);
      for (int channel = 0; channel <= ALPHA; channel++) {
        int width = (channel == ALPHA ? mode.alpha : mode.colour) + extra;
        int value = (ends[channel][end] << extra | lowBit) << 8 - width;
        ends[channel][end] = width == extra ? 255 : value | value >> width;
      }
    }
    return ends;
  }
}
