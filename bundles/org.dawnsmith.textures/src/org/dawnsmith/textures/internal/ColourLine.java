package org.dawnsmith.textures.internal;

import java.util.Arrays;

/**
 * The two ends between which a block's colours are best interpolated: their extent along their
 * principal axis.
 */
record ColourLine(int[] start, int[] end) {
  private static final int ITERATIONS = 8;

  /** Fits the first channels of some pixels, of which there is at least one. */
  static ColourLine through(int[][] pixels, int channels) {
    var mean = new double[channels];
    for (int[] pixel : pixels) {
      for (int channel = 0; channel < channels; channel++) {
        mean[channel] += (double) pixel[channel] / pixels.length;
      }
    }
    var offsets = new double[pixels.length][channels];
    for (int i = 0; i < pixels.length; i++) {
      for (int channel = 0; channel < channels; channel++) {
        offsets[i][channel] = pixels[i][channel] - mean[channel];
      }
    }
    double[] axis = principalAxis(offsets);
    double least = 0;
    double most = 0;
    for (double[] offset : offsets) {
      least = Math.min(least, dot(offset, axis));
      most = Math.max(most, dot(offset, axis));
    }
    return new ColourLine(point(mean, axis, least), point(mean, axis, most));
  }

  /**
   * The index of the palette entry that is nearest to a pixel, in the channels that the entries
   * have.
   */
  static int nearest(int[][] palette, int[] pixel) {
    int best = 0;
    int bestError = Integer.MAX_VALUE;
    for (int index = 0; index < palette.length; index++) {
      int error = error(palette[index], pixel);
      if (error < bestError) {
        best = index;
        bestError = error;
      }
    }
    return best;
  }

  static int error(int[] colour, int[] pixel) {
    int sum = 0;
    for (int channel = 0; channel < colour.length; channel++) {
      sum += (colour[channel] - pixel[channel]) * (colour[channel] - pixel[channel]);
    }
    return sum;
  }

  /** The colour that is {@code step} of {@code steps} along the line. */
  int[] at(int step, int steps) {
    var colour = new int[start.length];
    Arrays.setAll(
        colour,
        channel -> (start[channel] * (steps - step) + end[channel] * step + steps / 2) / steps);
    return colour;
  }

  /**
   * Power iteration, from the pixel that is farthest out, which cannot be at right angles to all
   * the others' spread.
   */
  private static double[] principalAxis(double[][] offsets) {
    double[] axis = offsets[0];
    for (double[] offset : offsets) {
      axis = dot(offset, offset) > dot(axis, axis) ? offset : axis;
    }
    for (int round = 0; round < ITERATIONS; round++) {
      var next = new double[axis.length];
      for (double[] offset : offsets) {
        double share = dot(offset, axis);
        for (int channel = 0; channel < next.length; channel++) {
          next[channel] += offset[channel] * share;
        }
      }
      double length = Math.sqrt(dot(next, next));
      Arrays.setAll(next, channel -> length == 0 ? 0 : next[channel] / length);
      axis = next;
    }
    return axis;
  }

  private static int[] point(double[] mean, double[] axis, double distance) {
    var point = new int[mean.length];
    Arrays.setAll(
        point, channel -> Math.clamp(Math.round(mean[channel] + axis[channel] * distance), 0, 255));
    return point;
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
