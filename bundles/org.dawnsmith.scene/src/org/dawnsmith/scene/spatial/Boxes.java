package org.dawnsmith.scene.spatial;

import java.util.Arrays;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/** Boxes as six floats in an array: the minimum, then the maximum. */
final class Boxes {
  static final int SIZE = 6;

  private static final float FAR = Float.POSITIVE_INFINITY;

  private Boxes() {}

  static boolean isEmpty(float[] boxes, int at) {
    return boxes[at] > boxes[at + 3];
  }

  static Box get(float[] boxes, int at) {
    return new Box(
        new Vec3(boxes[at], boxes[at + 1], boxes[at + 2]),
        new Vec3(boxes[at + 3], boxes[at + 4], boxes[at + 5]));
  }

  static void copy(float[] from, int at, float[] to, int toAt) {
    for (int i = 0; i < SIZE; i++) {
      to[toAt + i] = from[at + i];
    }
  }

  static void clear(float[] boxes, int at) {
    Arrays.fill(boxes, at, at + 3, FAR);
    Arrays.fill(boxes, at + 3, at + SIZE, -FAR);
  }

  /** Grows a box around the consecutive boxes between two offsets. */
  static void grow(float[] boxes, int at, float[] around, int from, int to) {
    for (int axis = 0; axis < 3; axis++) {
      float low = boxes[at + axis];
      float high = boxes[at + 3 + axis];
      for (int i = from + axis; i < to; i += SIZE) {
        low = Math.min(low, around[i]);
        high = Math.max(high, around[i + 3]);
      }
      boxes[at + axis] = low;
      boxes[at + 3 + axis] = high;
    }
  }
}
