package org.dawnsmith.sample.internal.art;

/** Repeatable noise between -1 and 1. */
public record Noise(long seed) {
  /** A value that has nothing to do with its neighbours'. */
  public double cell(int x, int y) {
    long mixed = seed + x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL;
    mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return (mixed >> 11) * 0x1p-52;
  }

  /** A smooth field whose features are about one unit wide. */
  public double at(double x, double y) {
    int column = (int) Math.floor(x);
    int row = (int) Math.floor(y);
    double across = ramp(0, 1, x - column);
    return mix(
        mix(cell(column, row), cell(column + 1, row), across),
        mix(cell(column, row + 1), cell(column + 1, row + 1), across),
        ramp(0, 1, y - row));
  }

  /** Eases from 0 to 1 as the value goes from one bound to the other. */
  public static double ramp(double from, double to, double value) {
    double t = Math.clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
  }

  public static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }
}
