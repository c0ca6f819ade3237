package org.dawnsmith.textures.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.IntSummaryStatistics;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.scene.geometry.TextureFormat;
import org.eclipse.core.runtime.IProgressMonitor;

/** Turns a bitmap into the bytes of a texture format. */
final class Encoder {
  private static final int RED = 0;
  private static final int GREEN = 1;
  private static final int BLUE = 2;
  private static final int ALPHA = Bitmap.ALPHA;
  private static final int HALF_OPAQUE = 128;
  private static final int BC7_MODE = 6;

  private final ByteBuffer out;
  private final int[][] pixels;

  private Encoder(ByteBuffer out, int side) {
    this.out = out;
    pixels = new int[side * side][Bitmap.CHANNELS];
  }

  static boolean canEncode(TextureFormat format) {
    return format != TextureFormat.BC6H && format != TextureFormat.BC6H_SIGNED;
  }

  static ByteBuffer encode(TextureFormat format, Bitmap bitmap, IProgressMonitor monitor) {
    int side = format.blockSide();
    var encoder =
        new Encoder(
            ByteBuffer.allocate((int) format.byteSize(bitmap.width(), bitmap.height()))
                .order(ByteOrder.LITTLE_ENDIAN),
            side);
    for (int y = 0; y < bitmap.height(); y += side) {
      Progress.checkCanceled(monitor);
      for (int x = 0; x < bitmap.width(); x += side) {
        for (int i = 0; i < side * side; i++) {
          for (int channel = 0; channel < Bitmap.CHANNELS; channel++) {
            encoder.pixels[i][channel] = bitmap.get(x + i % side, y + i / side, channel);
          }
        }
        encoder.writeBlock(format);
      }
    }
    return encoder.out.flip();
  }

  private void writeBlock(TextureFormat format) {
    switch (format) {
      case BC1 -> colours(Stream.of(pixels).anyMatch(pixel -> pixel[ALPHA] < HALF_OPAQUE));
      case BC2 -> {
        out.putLong(indices(4, pixel -> (pixel[ALPHA] + 8) / 17));
        colours(false);
      }
      case BC3 -> {
        channel(ALPHA, false);
        colours(false);
      }
      case BC4, BC4_SIGNED -> channel(RED, format == TextureFormat.BC4_SIGNED);
      case BC5, BC5_SIGNED -> {
        channel(RED, format == TextureFormat.BC5_SIGNED);
        channel(GREEN, format == TextureFormat.BC5_SIGNED);
      }
      case BC7 -> bc7();
      default -> format.pack(packed(pixels[0]), out);
    }
  }

  private static int packed(int[] pixel) {
    return pixel[RED] | pixel[GREEN] << 8 | pixel[BLUE] << 16 | pixel[ALPHA] << 24;
  }

  /**
   * With the greater 5-6-5 end first there are four colours; otherwise three, and index 3 is a
   * hole.
   */
  private void colours(boolean hasHoles) {
    int[][] solid =
        Stream.of(pixels)
            .filter(pixel -> !hasHoles || pixel[ALPHA] >= HALF_OPAQUE)
            .toArray(int[][]::new);
    ColourLine fitted = ColourLine.through(solid.length == 0 ? pixels : solid, ALPHA);
    int a = narrow(fitted.start());
    int b = narrow(fitted.end());
    int first = hasHoles ? Math.min(a, b) : Math.max(a, b);
    int second = a + b - first;
    var line = new ColourLine(widen(first), widen(second));
    int[][] palette =
        hasHoles
            ? new int[][] {line.start(), line.end(), line.at(1, 2)}
            : new int[][] {line.start(), line.end(), line.at(1, 3), line.at(2, 3)};
    out.putShort((short) first)
        .putShort((short) second)
        .putInt(
            (int)
                indices(
                    2,
                    pixel ->
                        hasHoles && pixel[ALPHA] < HALF_OPAQUE
                            ? 3
                            : ColourLine.nearest(palette, pixel)));
  }

  /**
   * The greatest value, the least, and 3-bit indices in which 2 to 7 step from the first to the
   * second.
   */
  private void channel(int channel, boolean signed) {
    ToIntFunction<int[]> value =
        pixel -> signed ? Math.round(pixel[channel] * 254f / 255) - 127 : pixel[channel];
    IntSummaryStatistics range = Stream.of(pixels).mapToInt(value).summaryStatistics();
    int span = Math.max(1, range.getMax() - range.getMin());
    long indices =
        indices(
            3,
            pixel -> {
              int step = Math.round((range.getMax() - value.applyAsInt(pixel)) * 7f / span);
              return step == 0 ? 0 : step == 7 ? 1 : step + 1;
            });
    out.putLong(
        indices << Short.SIZE | (range.getMin() & 0xFF) << Byte.SIZE | range.getMax() & 0xFF);
  }

  /**
   * Mode 6: one line through all four channels with 16 steps, whose ends have 7 bits and a shared
   * low bit each.
   */
  private void bc7() {
    ColourLine fitted = ColourLine.through(pixels, Bitmap.CHANNELS);
    var line = new ColourLine(withSharedLowBit(fitted.start()), withSharedLowBit(fitted.end()));
    int[][] palette =
        IntStream.range(0, 16)
            .mapToObj(index -> line.at((index * 64 + 7) / 15, 64))
            .toArray(int[][]::new);
    long indices = indices(4, pixel -> ColourLine.nearest(palette, pixel));
    // The first index is stored without its top bit, so the line must run from that pixel's end.
    boolean reversed = (indices & 8) != 0;
    int[] start = reversed ? line.end() : line.start();
    int[] end = reversed ? line.start() : line.end();
    indices = reversed ? ~indices : indices;
    long ends = 1 << BC7_MODE | (long) (start[RED] & 1) << 63;
    for (int channel = 0; channel < Bitmap.CHANNELS; channel++) {
      ends |= (long) (start[channel] >> 1 | end[channel] >> 1 << 7) << 7 + 14 * channel;
    }
    out.putLong(ends).putLong(indices & ~15L | (indices & 7) << 1 | end[RED] & 1);
  }

  /** An opaque end stays opaque; any other takes the low bit that fits it better. */
  private static int[] withSharedLowBit(int[] colour) {
    int[] even = IntStream.of(colour).map(value -> value & ~1).toArray();
    int[] odd = IntStream.of(colour).map(value -> value | 1).toArray();
    return colour[ALPHA] == 255
            || colour[ALPHA] != 0 && ColourLine.error(odd, colour) < ColourLine.error(even, colour)
        ? odd
        : even;
  }

  private long indices(int width, ToIntFunction<int[]> index) {
    long bits = 0;
    for (int i = 0; i < pixels.length; i++) {
      bits |= (long) index.applyAsInt(pixels[i]) << width * i;
    }
    return bits;
  }

  private static int narrow(int[] colour) {
    return (colour[RED] * 31 + 127) / 255 << 11
        | (colour[GREEN] * 63 + 127) / 255 << 5
        | (colour[BLUE] * 31 + 127) / 255;
  }

  private static int[] widen(int rgb565) {
    return new int[] {
      (rgb565 >> 11) * 33 >> 2, (rgb565 >> 5 & 63) * 65 >> 4, (rgb565 & 31) * 33 >> 2
    };
  }
}
