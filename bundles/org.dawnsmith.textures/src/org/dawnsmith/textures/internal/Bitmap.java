package org.dawnsmith.textures.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Four bytes for each pixel, in the order red, green, blue, alpha; the top row first. Nobody may
 * change the array.
 */
public record Bitmap(int width, int height, byte[] rgba) {
  static final int CHANNELS = 4;
  static final int ALPHA = 3;

  private static final long MOST_PIXELS = 8192 * 8192;

  /** How the colours of several pixels become one. */
  enum Blend {
    /** Each channel by itself, since it may hold anything. */
    DATA(false, false),
    /** As light, which keeps small mips from darkening. */
    LIGHT(true, false),
    /** Each pixel as far as it is opaque, so that what is cut out leaves no rim. */
    VISIBLE(false, true),
    VISIBLE_LIGHT(true, true);

    private final boolean isLight;
    private final boolean isByAlpha;

    Blend(boolean isLight, boolean isByAlpha) {
      this.isLight = isLight;
      this.isByAlpha = isByAlpha;
    }
  }

  /** The source pixels, from {@code first}, that make up one new pixel along an axis. */
  private record Taps(int first, float[] weights) {
    /**
     * A shrinking axis averages what the new pixel covers; a growing one blends the nearest two.
     */
    static Taps of(int position, int newSize, int size) {
      double width = Math.max(1, (double) size / newSize);
      double start = Math.clamp((position + 0.5) * size / newSize - width / 2, 0, size - width);
      int first = (int) start;
      var weights = new float[Math.min(size, (int) Math.ceil(start + width)) - first];
      for (int i = 0; i < weights.length; i++) {
        weights[i] =
            (float) ((Math.min(start + width, first + i + 1) - Math.max(start, first + i)) / width);
      }
      return new Taps(first, weights);
    }
  }

  /**
   * @throws Refusal if a picture of that size is empty, or too large to hold
   */
  static void checkSize(Object subject, long width, long height) {
    if (width < 1 || height < 1 || width > MOST_PIXELS / height) {
      throw Refusal.about(
          subject,
          "it has "
              + width
              + " x "
              + height
              + " pixels, and an imported picture must have from 1 x 1 to 8192 x 8192");
    }
  }

  /** A channel of a pixel; beyond the right and bottom edges, the edge repeats. */
  int get(int x, int y, int channel) {
    return rgba[(Math.min(y, height - 1) * width + Math.min(x, width - 1)) * CHANNELS + channel]
        & 0xFF;
  }

  Bitmap resized(int newWidth, int newHeight, Blend blend, IProgressMonitor monitor) {
    if (newWidth == width && newHeight == height) {
      return this;
    }
    var result = new byte[newWidth * newHeight * CHANNELS];
    List<Taps> columns =
        IntStream.range(0, newWidth).mapToObj(x -> Taps.of(x, newWidth, width)).toList();
    int at = 0;
    for (int y = 0; y < newHeight; y++) {
      Progress.checkCanceled(monitor);
      Taps rows = Taps.of(y, newHeight, height);
      for (Taps column : columns) {
        float alpha = sum(column, rows, ALPHA, Blend.DATA);
        // Where nothing shows, the colours are kept as they are.
        Blend used = alpha > 0 ? blend : blend.isLight ? Blend.LIGHT : Blend.DATA;
        for (int channel = 0; channel < ALPHA; channel++) {
          float mean = sum(column, rows, channel, used) / (used.isByAlpha ? alpha : 1);
          result[at++] = (byte) (used.isLight ? Srgb.fromLight(mean) : Math.round(mean));
        }
        result[at++] = (byte) Math.round(alpha);
      }
    }
    return new Bitmap(newWidth, newHeight, result);
  }

  /** The next mip: each pixel is the mean of two by two, and of their light if they are sRGB. */
  Bitmap halved(boolean isSrgb, IProgressMonitor monitor) {
    int newWidth = Math.max(1, width / 2);
    int newHeight = Math.max(1, height / 2);
    var result = new byte[newWidth * newHeight * CHANNELS];
    Parallel.forEach(
        newHeight,
        monitor,
        y -> {
          for (int at = 0; at < newWidth * CHANNELS; at++) {
            int channel = at % CHANNELS;
            int x = at / CHANNELS;
            int a = get(2 * x, 2 * y, channel);
            int b = get(2 * x + 1, 2 * y, channel);
            int c = get(2 * x, 2 * y + 1, channel);
            int d = get(2 * x + 1, 2 * y + 1, channel);
            result[y * newWidth * CHANNELS + at] =
                (byte)
                    (isSrgb && channel != ALPHA
                        ? Srgb.fromLight(
                            (Srgb.toLight(a) + Srgb.toLight(b) + Srgb.toLight(c) + Srgb.toLight(d))
                                / 4)
                        : (int) Math.rint((a + b + c + d) / 4.0));
          }
        });
    return new Bitmap(newWidth, newHeight, result);
  }

  private float sum(Taps columns, Taps rows, int channel, Blend blend) {
    float sum = 0;
    for (int y = 0; y < rows.weights.length; y++) {
      for (int x = 0; x < columns.weights.length; x++) {
        int value = get(columns.first + x, rows.first + y, channel);
        int share = blend.isByAlpha ? get(columns.first + x, rows.first + y, ALPHA) : 1;
        sum +=
            rows.weights[y]
                * columns.weights[x]
                * share
                * (blend.isLight ? Srgb.toLight(value) : value);
      }
    }
    return sum;
  }
}
