package org.dawnsmith.scene.geometry;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Where the channels of an uncompressed pixel lie, and how they are stored. Whole numbers are
 * spread over their range, and floats are cut off at 0 and 1.
 */
record PixelLayout(List<Channel> channels, int bytes) {
  private static final String ORDER = "rgba";
  private static final int OPAQUE = 0xFF000000;
  private static final int BIAS = 384;
  private static final double BIASED_ONE = 510;
  private static final int EXPONENT_START = 27;

  /** With 15 as the exponent of 1, and 9 bits behind the point. */
  private static final int EXPONENT_BIAS = 24;

  /** How the channels are stored. Alpha of 2 bits and stencils are always unsigned. */
  enum Coding {
    UNSIGNED,
    SIGNED,
    FLOAT,
    SHARED_EXPONENT,
    BIASED
  }

  /**
   * @param lane 0 to 3 for red to alpha; -1 for bits that show nothing
   */
  record Channel(int lane, int start, int width, Coding coding) {}

  /**
   * @param fields from the lowest bit, such as "b5 g6 r5"; "x" shows nothing, and "s", a stencil,
   *     shows as green
   */
  static PixelLayout of(Coding coding, String fields) {
    var channels = new ArrayList<Channel>();
    int start = 0;
    for (String field : fields.split(" ")) {
      int width = Integer.parseInt(field.substring(1));
      boolean isStencil = field.charAt(0) == 's';
      channels.add(
          new Channel(
              isStencil ? 1 : ORDER.indexOf(field.charAt(0)),
              start,
              width,
              isStencil || width == 2 ? Coding.UNSIGNED : coding));
      start += width;
    }
    return new PixelLayout(List.copyOf(channels), start / Byte.SIZE);
  }

  boolean isSigned() {
    return channels.getFirst().coding == Coding.SIGNED;
  }

  int read(ByteBuffer data, int at) {
    int pixel = OPAQUE;
    for (Channel channel : channels) {
      if (channel.lane >= 0) {
        int shift = Byte.SIZE * channel.lane;
        pixel = pixel & ~(0xFF << shift) | toByte(value(channel, data, at)) << shift;
      }
    }
    return pixel;
  }

  void write(int pixel, ByteBuffer out) {
    var words = new int[Math.ceilDiv(bytes, Integer.BYTES)];
    for (Channel channel : channels) {
      long code =
          channel.lane < 0
              ? unseen(channel)
              : code(channel, (pixel >>> Byte.SIZE * channel.lane & 0xFF) / 255.0);
      words[channel.start / Integer.SIZE] |=
          (int) ((code & (1L << channel.width) - 1) << channel.start % Integer.SIZE);
    }
    for (int i = 0; i < bytes; i++) {
      out.put((byte) (words[i / Integer.BYTES] >>> Byte.SIZE * (i % Integer.BYTES)));
    }
  }

  static int toByte(double value) {
    return (int) Math.round(Math.clamp(value, 0, 1) * 255);
  }

  private double value(Channel channel, ByteBuffer data, int at) {
    int word =
        bytes == 1
            ? data.get(at)
            : bytes == 2
                ? data.getShort(at)
                : data.getInt(at + channel.start / Integer.SIZE * Integer.BYTES);
    long most = (1L << channel.width) - 1;
    long code = word >>> channel.start % Integer.SIZE & most;
    return switch (channel.coding) {
      case UNSIGNED -> (double) code / most;
      case SIGNED -> ((double) (code > most / 2 ? code - most - 1 : code) / (most >> 1) + 1) / 2;
      case FLOAT ->
          channel.width == Float.SIZE
              ? Float.intBitsToFloat(word)
              : Float.float16ToFloat((short) (code << droppedBits(channel)));
      case SHARED_EXPONENT -> Math.scalb((double) code, (word >>> EXPONENT_START) - EXPONENT_BIAS);
      case BIASED -> (code - BIAS) / BIASED_ONE;
    };
  }

  private static long code(Channel channel, double value) {
    long most = (1L << channel.width) - 1;
    int dropped = droppedBits(channel);
    return switch (channel.coding) {
      case UNSIGNED -> Math.round(value * most);
      case SIGNED -> Math.round((2 * value - 1) * (most >> 1));
      case FLOAT ->
          channel.width == Float.SIZE
              ? Float.floatToIntBits((float) value)
              : Float.floatToFloat16((float) value) + (1 << dropped >> 1) >> dropped;
      case SHARED_EXPONENT -> Math.round(value * 256);
      case BIASED -> Math.round(value * BIASED_ONE) + BIAS;
    };
  }

  /** Padding is filled with ones. A shared exponent is always the one that makes a step 1/256. */
  private static long unseen(Channel channel) {
    return channel.coding == Coding.SHARED_EXPONENT ? EXPONENT_BIAS - 8 : -1;
  }

  /** Floats of 10 and 11 bits are halves without the sign and the lowest bits. */
  private static int droppedBits(Channel channel) {
    return Math.max(0, 15 - channel.width);
  }
}
