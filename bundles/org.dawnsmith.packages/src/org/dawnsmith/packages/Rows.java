package org.dawnsmith.packages;

import java.util.Objects;
import java.util.stream.IntStream;

/** The rows of a typed array, known to lie inside their tag. */
public record Rows(int start, int count, int rowSize) {

  /** Where a row starts in the tag. */
  public int offset(int index) {
    return start + Objects.checkIndex(index, count) * rowSize;
  }

  /** The index of the row that starts at an offset, or -1. */
  public int indexAt(int offset) {
    int distance = offset - start;
    return offset >= start && distance % rowSize == 0 && distance / rowSize < count
        ? distance / rowSize
        : -1;
  }

  /** The start of every row, in order. */
  public int[] offsets() {
    return IntStream.range(0, count).map(this::offset).toArray();
  }

  public boolean isEmpty() {
    return count == 0;
  }
}
