package org.dawnsmith.packages.internal;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.dawnsmith.packages.internal.cache.ScanCache;

/** Ascending numbers, searched in the bytes that the disk cache holds. */
public record SortedLongs(LongBuffer values) {
  public static ByteBuffer encode(LongStream unsorted) {
    long[] sorted = unsorted.toArray();
    Arrays.sort(sorted);
    ByteBuffer bytes = ScanCache.buffer(sorted.length * Long.BYTES);
    bytes.asLongBuffer().put(sorted);
    return bytes;
  }

  int size() {
    return values.limit();
  }

  long get(int index) {
    return values.get(index);
  }

  boolean holds(int index, long value) {
    return index < size() && get(index) == value;
  }

  /** The index of the first number that is not below that one; the size if there is none. */
  int firstFrom(long value) {
    int low = 0;
    int high = size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (get(middle) < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
