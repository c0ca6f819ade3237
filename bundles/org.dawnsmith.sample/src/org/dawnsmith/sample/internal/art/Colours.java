package org.dawnsmith.sample.internal.art;

/** Arithmetic on sRGB colours written as {@code 0xRRGGBB}. */
public final class Colours {
  private Colours() {}

  public static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double channel = Noise.mix(from >> shift & 0xFF, to >> shift & 0xFF, share);
      mixed |= Math.clamp(Math.round(channel), 0, 0xFF) << shift;
    }
    return mixed;
  }

  /** The colour made brighter or darker; a factor of 1 keeps it. */
  public static int shade(int colour, double factor) {
    return mix(0, colour, factor);
  }
}
