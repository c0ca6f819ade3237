package org.dawnsmith.authoring.internal.reading;

import java.util.Arrays;

/** A growing table of floats. Millions of boxed rows would not fit the heap. */
final class FloatRows {
  private final int lanes;
  private float[] numbers = new float[64];
  private int length;

  FloatRows(int lanes) {
    this.lanes = lanes;
  }

  /** Adds the next number, row by row. */
  void add(float number) {
    if (length == numbers.length) {
      numbers = Arrays.copyOf(numbers, length + length / 2);
    }
    numbers[length++] = number;
  }

  /** Adds rows that have one number in every lane, until there are that many. */
  void padTo(int rows, float filler) {
    while (length < rows * lanes) {
      add(filler);
    }
  }

  float get(int row, int lane) {
    return numbers[row * lanes + lane];
  }

  int count() {
    return length / lanes;
  }

  int lanes() {
    return lanes;
  }
}
