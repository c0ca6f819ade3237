package org.dawnsmith.sample.internal.province;

import java.util.function.IntUnaryOperator;

/** How many objects of each kind a part of the province has. */
record Quota(int statics, int props, int lights, int spawns, int plants) {
  /** The statics and props are those of the largest map that has published figures. */
  static final Quota WHOLE = new Quota(64_000, 6_100, 3_000, 400, 426_500);

  /** Rounded up, so that the shares of a whole never fall short of it. */
  Quota times(double share) {
    IntUnaryOperator part = count -> (int) Math.ceil(count * share);
    return new Quota(
        part.applyAsInt(statics),
        part.applyAsInt(props),
        part.applyAsInt(lights),
        part.applyAsInt(spawns),
        part.applyAsInt(plants));
  }
}
