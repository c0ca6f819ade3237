package org.dawnsmith.scene.internal.spatial;

import org.joml.Matrix4fc;

/**
 * The six planes of a frustum. A set of them is a mask of bits, so that a walk down a tree tests
 * only those that cross the parent.
 */
final class Planes {
  static final int ALL = 0b111111;

  /** What {@link #crossing} answers for a box that is outside. */
  static final int OUTSIDE = -1;

  private final float[] terms = new float[4 * 6];

  /** For each term, where a box has the coordinate that lies farthest inside. */
  private final int[] inmost = new int[terms.length];

  /**
   * @param view projection times view
   */
  Planes set(Matrix4fc view) {
    for (int plane = 0; plane < 6; plane++) {
      for (int term = 0; term < 4; term++) {
        float value = view.get(term, 3) + (plane % 2 == 0 ? 1 : -1) * view.get(term, plane / 2);
        terms[4 * plane + term] = value;
        inmost[4 * plane + term] = value < 0 ? term : term + 3;
      }
    }
    return this;
  }

  /** Those of some planes that cross a box, which must not be empty, or {@link #OUTSIDE}. */
  int crossing(int planes, float[] boxes, int at) {
    int crossing = 0;
    for (int left = planes; left != 0; left &= left - 1) {
      int i = 4 * Integer.numberOfTrailingZeros(left);
      if (!isInside(
          i, boxes[at + inmost[i]], boxes[at + inmost[i + 1]], boxes[at + inmost[i + 2]])) {
        return OUTSIDE;
      } else if (!isInside(
          i,
          boxes[at + 3 - inmost[i]],
          boxes[at + 5 - inmost[i + 1]],
          boxes[at + 7 - inmost[i + 2]])) {
        crossing |= Integer.lowestOneBit(left);
      }
    }
    return crossing;
  }

  /** Whether a box that is not empty reaches inside each of some planes. */
  boolean admit(int planes, float[] boxes, int at) {
    for (int left = planes; left != 0; left &= left - 1) {
      int i = 4 * Integer.numberOfTrailingZeros(left);
      if (!isInside(
          i, boxes[at + inmost[i]], boxes[at + inmost[i + 1]], boxes[at + inmost[i + 2]])) {
        return false;
      }
    }
    return true;
  }

  private boolean isInside(int i, float x, float y, float z) {
    return terms[i] * x + terms[i + 1] * y + terms[i + 2] * z >= -terms[i + 3];
  }
}
