package org.dawnsmith.packages;

import java.util.List;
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

  /** The indexes of the rows that some ascending ranges overlap, ascending. */
  public IntStream touchedBy(List<ByteRange> ranges) {
    IntStream.Builder touched = IntStream.builder();
    int next = 0;
    for (ByteRange range : ranges) {
      int end = Math.min(count, Math.ceilDiv(range.end() - start, rowSize));
      for (int row = Math.max(next, Math.floorDiv(range.offset() - start, rowSize));
          row < end;
          row++) {
        touched.add(row);
        next = row + 1;
      }
    }
    return touched.build();
  }

  /** Whether the array has no rows. */
  public boolean isEmpty() {
    return count == 0;
  }
}
