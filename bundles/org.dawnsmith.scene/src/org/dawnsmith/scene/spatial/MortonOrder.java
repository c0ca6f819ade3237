package org.dawnsmith.scene.spatial;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Sorts boxes so that neighbours in space are neighbours in the order. */
final class MortonOrder {
  private MortonOrder() {}

  /** One distinct code for each box, ascending, with the box's number in its low bits. */
  static long[] sort(float[] boxes, int indexBits) {
    int count = boxes.length / BoxTree.BOX;
    var low = new double[3];
    double span = Float.MIN_NORMAL;
    for (int axis = 0; axis < 3; axis++) {
      var centers = new DoubleSummaryStatistics();
      for (int at = 0; at < boxes.length; at += BoxTree.BOX) {
        if (!BoxTree.isEmpty(boxes, at)) {
          centers.accept(center(boxes, at, axis));
        }
      }
      low[axis] = centers.getMin();
      span = Math.max(span, centers.getMax() - centers.getMin());
    }
    double cellsPerMetre = ((1 << (Long.SIZE - 1 - indexBits) / 3) - 1) / span;
    var codes = new long[count];
    for (int item = 0; item < count; item++) {
      long code = 0;
      for (int axis = 0; axis < 3; axis++) {
        // An empty box has no centre, and the cast puts it in cell 0.
        code |=
            spread((long) ((center(boxes, item * BoxTree.BOX, axis) - low[axis]) * cellsPerMetre))
                << axis;
      }
      codes[item] = code << indexBits | item;
    }
    Arrays.parallelSort(codes);
    return codes;
  }

  private static double center(float[] boxes, int at, int axis) {
    return ((double) boxes[at + axis] + boxes[at + 3 + axis]) / 2;
  }

  /** Puts two zero bits after each of 21 bits. */
  private static long spread(long cell) {
    long bits = (cell | cell << 32) & 0x001F00000000FFFFL;
    bits = (bits | bits << 16) & 0x001F0000FF0000FFL;
    bits = (bits | bits << 8) & 0x100F00F00F00F00FL;
    bits = (bits | bits << 4) & 0x10C30C30C30C30C3L;
    return (bits | bits << 2) & 0x1249249249249249L;
  }
}
