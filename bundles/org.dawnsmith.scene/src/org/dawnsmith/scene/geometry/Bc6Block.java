package org.dawnsmith.scene.geometry;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Decodes one BC6H block into pixels as {@link Pixels} has them, cut off at 0 and 1. */
final class Bc6Block {
  private static final int CHANNELS = 3;
  private static final int ENDS = 4;
  private static final int OPAQUE = 0xFF000000;

  /**
   * Each mode's fields in stored order: a channel, one of the ends w to z, and the first and last
   * bit.
   */
  private static final Map<Integer, Mode> MODES =
      Map.ofEntries(
          mode(
              0,
              "gy4 by4 bz4 rw0-9 gw0-9 bw0-9 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"),
          mode(
              1,
              "gy5 gz4-5 rw0-6 bz0-1 by4 gw0-6 by5 bz2 gy4 bw0-6 bz3 bz5 bz4 rx0-5 gy0-3 gx0-5 gz0-3 bx0-5 by0-3 ry0-5 rz0-5"),
          mode(
              2,
              "rw0-9 gw0-9 bw0-9 rx0-4 rw10 gy0-3 gx0-3 gw10 bz0 gz0-3 bx0-3 bw10 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"),
          mode(
              6,
              "rw0-9 gw0-9 bw0-9 rx0-3 rw10 gz4 gy0-3 gx0-4 gw10 gz0-3 bx0-3 bw10 bz1 by0-3 ry0-3 bz0 bz2 rz0-3 gy4 bz3"),
          mode(
              10,
              "rw0-9 gw0-9 bw0-9 rx0-3 rw10 by4 gy0-3 gx0-3 gw10 bz0 gz0-3 bx0-4 bw10 by0-3 ry0-3 bz1-2 rz0-3 bz4 bz3"),
          mode(
              14,
              "rw0-8 by4 gw0-8 gy4 bw0-8 bz4 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"),
          mode(
              18,
              "rw0-7 gz4 by4 gw0-7 bz2 gy4 bw0-7 bz3-4 rx0-5 gy0-3 gx0-4 bz0 gz0-3 bx0-4 bz1 by0-3 ry0-5 rz0-5"),
          mode(
              22,
              "rw0-7 bz0 by4 gw0-7 gy5 gy4 bw0-7 gz5 bz4 rx0-4 gz4 gy0-3 gx0-5 gz0-3 bx0-4 bz1 by0-3 ry0-4 bz2 rz0-4 bz3"),
          mode(
              26,
              "rw0-7 bz1 by4 gw0-7 by5 gy4 bw0-7 bz5 bz4 rx0-4 gz4 gy0-3 gx0-4 bz0 gz0-3 bx0-5 by0-3 ry0-4 bz2 rz0-4 bz3"),
          mode(
              30,
              "rw0-5 gz4 bz0-1 by4 gw0-5 gy5 by5 bz2 gy4 bw0-5 gz5 bz3 bz5 bz4 rx0-5 gy0-3 gx0-5 gz0-3 bx0-5 by0-3 ry0-5 rz0-5"),
          mode(3, "rw0-9 gw0-9 bw0-9 rx0-9 gx0-9 bx0-9"),
          mode(7, "rw0-9 gw0-9 bw0-9 rx0-8 rw10 gx0-8 gw10 bx0-8 bw10"),
          mode(11, "rw0-9 gw0-9 bw0-9 rx0-7 rw11-10 gx0-7 gw11-10 bx0-7 bw11-10"),
          mode(15, "rw0-9 gw0-9 bw0-9 rx0-3 rw15-10 gx0-3 gw15-10 bx0-3 bw15-10"));

  /**
   * @param bits for each stored bit: its channel, its end and its place in that value
   * @param widths of each value, by channel and end
   */
  private record Mode(List<int[]> bits, int[][] widths) {
    int subsets() {
      return widths[0][2] == 0 ? 1 : 2;
    }

    int precision() {
      return widths[0][0];
    }

    /** Ends that are narrower than the first are distances from it. */
    boolean hasDistances() {
      return widths[0][1] < precision();
    }
  }

  private Bc6Block() {}

  static void decode(ByteBuffer data, int at, boolean signed, int[] pixels) {
    var bits = new BlockBits(data, at);
    int number = bits.take(2);
    Mode mode = MODES.get(number < 2 ? number : number | bits.take(3) << 2);
    Arrays.fill(pixels, OPAQUE);
    if (mode == null) {
      return; // The reserved modes are defined to be black.
    }
    int[][] ends = ends(mode, bits, signed);
    int subsets = mode.subsets();
    int partition = bits.take(subsets == 1 ? 0 : 5);
    int[] weights = bits.weights(subsets == 1 ? 4 : 3, Bc7Partitions.anchors(subsets, partition));
    for (int pixel = 0; pixel < pixels.length; pixel++) {
      int end = 2 * Bc7Partitions.subset(subsets, partition, pixel);
      for (int channel = 0; channel < CHANNELS; channel++) {
        int value =
            Math.max(
                0, BlockBits.blend(ends[channel][end], ends[channel][end + 1], weights[pixel]));
        float half = Float.float16ToFloat((short) (value * 31 >> (signed ? 5 : 6)));
        pixels[pixel] |= PixelLayout.toByte(half) << Byte.SIZE * channel;
      }
    }
  }

  /** By channel, the two ends of each subset, widened to 16 bits. */
  private static int[][] ends(Mode mode, BlockBits bits, boolean signed) {
    var ends = new int[CHANNELS][ENDS];
    for (int[] bit : mode.bits) {
      ends[bit[0]][bit[1]] |= bits.take(1) << bit[2];
    }
    int precision = mode.precision();
    for (int channel = 0; channel < CHANNELS; channel++) {
      int first = ends[channel][0];
      for (int end = 0; end < 2 * mode.subsets(); end++) {
        int value = ends[channel][end];
        if (end > 0 && mode.hasDistances()) {
          value = first + withSign(value, mode.widths[channel][end]) & (1 << precision) - 1;
        }
        ends[channel][end] =
            signed
                ? widenSigned(withSign(value, precision), precision)
                : widen(value, precision, Short.SIZE);
      }
    }
    return ends;
  }

  private static int widenSigned(int value, int precision) {
    return precision == Short.SIZE
        ? value
        : Integer.signum(value) * widen(Math.abs(value), precision - 1, Short.SIZE - 1);
  }

  private static int widen(int value, int from, int to) {
    if (value == 0 || from == to) {
      return value;
    }
    return value >= (1 << from) - 1 ? (1 << to) - 1 : (value << to) + (1 << to - 1) >> from;
  }

  private static int withSign(int value, int width) {
    return value << Integer.SIZE - width >> Integer.SIZE - width;
  }

  private static Map.Entry<Integer, Mode> mode(int number, String fields) {
    var bits = new ArrayList<int[]>();
    var widths = new int[CHANNELS][ENDS];
    for (String field : fields.split(" ")) {
      int channel = "rgb".indexOf(field.charAt(0));
      int end = field.charAt(1) - 'w';
      String[] range = field.substring(2).split("-");
      int first = Integer.parseInt(range[0]);
      int last = Integer.parseInt(range[range.length - 1]);
      for (int step = 0; step <= Math.abs(last - first); step++) {
        bits.add(new int[] {channel, end, first + step * Integer.signum(last - first)});
        widths[channel][end]++;
      }
    }
    return Map.entry(number, new Mode(bits, widths));
  }
}
