package org.dawnsmith.mods.internal.content;

import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/**
 * Offsets in one tag, found by following its pointers and arrays. Each is held once, however many
 * ways lead to it.
 */
public final class Places {
  private final TagData data;
  private final BitSet offsets = new BitSet();

  private Places(TagData data, IntStream offsets) {
    this.data = data;
    offsets.forEach(this.offsets::set);
  }

  public static Places startOf(TagData data) {
    return new Places(data, IntStream.of(0));
  }

  public TagData data() {
    return data;
  }

  /** Ascending. */
  public IntStream offsets() {
    return offsets.stream();
  }

  public boolean isEmpty() {
    return offsets.isEmpty();
  }

  /** Every 4-aligned word of the tag that lies in the range of tags. */
  public Places tagLikeWords() {
    return new Places(
        data,
        IntStream.range(0, data.length() / Integer.BYTES)
            .map(word -> word * Integer.BYTES)
            .filter(at -> data.i32(at) >>> 28 == 8));
  }

  /** These fields of each place. */
  public Places at(int... fields) {
    return new Places(
        data, offsets().flatMap(place -> IntStream.of(fields).map(field -> place + field)));
  }

  public Places where(IntPredicate test) {
    return new Places(data, offsets().filter(test));
  }

  /** Where the pointer in that field of each place leads, unless it is null. */
  public Places follow(int field) {
    return new Places(data, offsets().flatMap(place -> data.pointer(place + field).stream()));
  }

  /** As {@link #follow(int)}, keeping the targets of one class. */
  public Places follow(int field, int targetClass) {
    return follow(field).where(target -> data.classAt(target) == targetClass);
  }

  /** The rows of the array in that field of each place. */
  public Places rows(int field, int rowSize) {
    return rows(place -> data.array(place + field, rowSize));
  }

  /** As {@link #rows(int, int)}, refusing rows of another class. */
  public Places rows(int field, int rowClass, int rowSize) {
    return rows(place -> data.array(place + field, rowClass, rowSize));
  }

  private Places rows(IntFunction<Rows> array) {
    return new Places(
        data,
        offsets().mapToObj(array).distinct().flatMapToInt(rows -> IntStream.of(rows.offsets())));
  }
}
