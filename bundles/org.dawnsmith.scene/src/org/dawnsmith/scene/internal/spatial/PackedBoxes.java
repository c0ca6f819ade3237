package org.dawnsmith.scene.internal.spatial;

import java.util.Arrays;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/** Boxes as six floats in an array: the minimum, then the maximum. */
final class PackedBoxes {
  static final int SIZE = 6;

  private static final float FAR = Float.POSITIVE_INFINITY;

  private PackedBoxes() {}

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

  /** Writes the box around two others. */
  static void unite(float[] boxes, int at, int one, int other) {
    for (int axis = 0; axis < 3; axis++) {
      boxes[at + axis] = Math.min(boxes[one + axis], boxes[other + axis]);
      boxes[at + 3 + axis] = Math.max(boxes[one + 3 + axis], boxes[other + 3 + axis]);
    }
  }

  /**
   * Writes the box around the records of six floats between two offsets.
   *
   * @param toMaximum how far a record's maximum is from its minimum: 3 in a box, 0 in a point
   */
  static void surround(float[] boxes, int at, float[] records, int from, int to, int toMaximum) {
    int lowX = rank(FAR);
    int lowY = lowX;
    int lowZ = lowX;
    int highX = rank(-FAR);
    int highY = highX;
    int highZ = highX;
    for (int i = from; i < to; i += SIZE) {
      lowX = Math.min(lowX, rank(records[i]));
      lowY = Math.min(lowY, rank(records[i + 1]));
      lowZ = Math.min(lowZ, rank(records[i + 2]));
      highX = Math.max(highX, rank(records[i + toMaximum]));
      highY = Math.max(highY, rank(records[i + toMaximum + 1]));
      highZ = Math.max(highZ, rank(records[i + toMaximum + 2]));
    }
    boxes[at] = ofRank(lowX);
    boxes[at + 1] = ofRank(lowY);
    boxes[at + 2] = ofRank(lowZ);
    boxes[at + 3] = ofRank(highX);
    boxes[at + 4] = ofRank(highY);
    boxes[at + 5] = ofRank(highZ);
  }

  /** An int in the order of the floats, whose own minimum is slow because it looks out for NaN. */
  private static int rank(float value) {
    return flipIfNegative(Float.floatToRawIntBits(value));
  }

  private static float ofRank(int rank) {
    return Float.intBitsToFloat(flipIfNegative(rank));
  }

  private static int flipIfNegative(int bits) {
    return bits ^ (bits >> Integer.SIZE - 1 & Integer.MAX_VALUE);
  }
}
