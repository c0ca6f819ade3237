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
public final class TagOffsets {
  private final TagData data;
  private final BitSet offsets = new BitSet();

  private TagOffsets(TagData data, IntStream offsets) {
    this.data = data;
    offsets.forEach(this.offsets::set);
  }

  public static TagOffsets startOf(TagData data) {
    return new TagOffsets(data, IntStream.of(0));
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
  public TagOffsets tagLikeWords() {
    return new TagOffsets(
        data,
        IntStream.range(0, data.length() / Integer.BYTES)
            .map(word -> word * Integer.BYTES)
            .filter(at -> data.i32(at) >>> 28 == 8));
  }

  /** These fields of each place. */
  public TagOffsets at(int... fields) {
    return new TagOffsets(
        data, offsets().flatMap(place -> IntStream.of(fields).map(field -> place + field)));
  }

  public TagOffsets where(IntPredicate test) {
    return new TagOffsets(data, offsets().filter(test));
  }

  /** Where the pointer in that field of each place leads, unless it is null. */
  public TagOffsets follow(int field) {
    return new TagOffsets(data, offsets().flatMap(place -> data.pointer(place + field).stream()));
  }

  /** As {@link #follow(int)}, keeping the targets of one class. */
  public TagOffsets follow(int field, int targetClass) {
    return follow(field).where(target -> data.classAt(target) == targetClass);
  }

  /** The rows of the array in that field of each place. */
  public TagOffsets rows(int field, int rowSize) {
    return rows(place -> data.array(place + field, rowSize));
  }

  /** As {@link #rows(int, int)}, refusing rows of another class. */
  public TagOffsets rows(int field, int rowClass, int rowSize) {
    return rows(place -> data.array(place + field, rowClass, rowSize));
  }

  private TagOffsets rows(IntFunction<Rows> array) {
    return new TagOffsets(
        data,
        offsets().mapToObj(array).distinct().flatMapToInt(rows -> IntStream.of(rows.offsets())));
  }
}
