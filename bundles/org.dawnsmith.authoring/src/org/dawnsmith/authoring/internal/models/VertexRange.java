package org.dawnsmith.authoring.internal.models;

import java.util.Arrays;
import java.util.List;

/** How a mesh stores positions or UVs in 16 bits: an offset for each axis, and one scale. */
final class VertexRange {
  private static final double LEAST_SCALE = 1e-6;

  private final float[] least;
  private final float[] most;
  private final float[] offset;
  private final float scale;

  /**
   * @param parts vectors of that many lanes, one after another
   */
  VertexRange(int lanes, List<float[]> parts) {
    least = new float[lanes];
    most = new float[lanes];
    offset = new float[lanes];
    Arrays.fill(least, Float.POSITIVE_INFINITY);
    Arrays.fill(most, Float.NEGATIVE_INFINITY);
    for (float[] numbers : parts) {
      for (int lane = 0; lane < lanes; lane++) {
        for (int at = lane; at < numbers.length; at += lanes) {
          least[lane] = Math.min(least[lane], numbers[at]);
          most[lane] = Math.max(most[lane], numbers[at]);
        }
      }
    }
    double half = LEAST_SCALE;
    for (int lane = 0; lane < lanes; lane++) {
      offset[lane] = (float) (((double) least[lane] + most[lane]) / 2);
      half = Math.max(half, ((double) most[lane] - least[lane]) / 2);
    }
    scale = (float) half;
  }

  /** The signed 16 bits of a number from -1 to 1. */
  static short code(float unit) {
    return (short) Math.rint(Short.MAX_VALUE * Math.clamp(unit, -1f, 1f));
  }

  short code(int lane, float value) {
    return code((value - offset[lane]) / scale);
  }

  float least(int lane) {
    return least[lane];
  }

  float most(int lane) {
    return most[lane];
  }

  float offset(int lane) {
    return offset[lane];
  }

  float scale() {
    return scale;
  }

  /** How far a stored value can be from the real one. */
  float error() {
    return scale / (2 * Short.MAX_VALUE);
  }
}
