package org.dawnsmith.collision.internal.havok;

/** The byte that codes one axis of a node: a nibble for each end, against its parent's range. */
final class BoxCodes {
  private static final double STEPS = 226;
  private static final int LARGEST_NIBBLE = 15;

  private BoxCodes() {}

  /** The low end of the range that a code gives. */
  static double low(int code, double low, double high) {
    return low + inset(code >> 4, high - low);
  }

  /** The high end of the range that a code gives. */
  static double high(int code, double low, double high) {
    return high - inset(code & LARGEST_NIBBLE, high - low);
  }

  /** The code of the tightest range that holds a target and some slack around it. */
  static int around(float min, float max, double slack, double low, double high) {
    return nibble(min - slack - low, high - low) << 4 | nibble(high - max - slack, high - low);
  }

  /** The largest nibble that gives up no more than the room. */
  private static int nibble(double room, double extent) {
    // Start one above the square root, which rounding may have left too low.
    int nibble =
        room < 0
            ? 0
            : (int)
                Math.min(
                    LARGEST_NIBBLE,
                    extent > 0 ? Math.sqrt(room * STEPS / extent) + 1 : LARGEST_NIBBLE);
    while (nibble > 0 && inset(nibble, extent) > room) {
      nibble--;
    }
    return nibble;
  }

  private static double inset(int nibble, double extent) {
    return nibble * nibble * (extent / STEPS);
  }
}
