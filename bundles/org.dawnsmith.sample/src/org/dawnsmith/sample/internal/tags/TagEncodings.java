package org.dawnsmith.sample.internal.tags;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;

/** The encodings that many classes of tag share. */
final class TagEncodings {
  static final int TAG_ROW = 0x80800014;
  static final int I32_ROW = 0x80800007;
  private static final int STRING_BLOCK = 0x80800065;

  private TagEncodings() {}

  /** Fills in the row that starts at an offset. */
  @FunctionalInterface
  interface RowWriter<T> {
    void write(int row, T item);
  }

  /** Appends an array with one row for each item. */
  static <T> Rows array(
      TagEditor tag, int field, int rowClass, int rowSize, List<T> items, RowWriter<T> writer) {
    Rows rows = tag.appendArray(field, rowClass, items.size(), rowSize);
    for (int i = 0; i < items.size(); i++) {
      writer.write(rows.offset(i), items.get(i));
    }
    return rows;
  }

  static void integers(TagEditor tag, int field, List<Integer> values) {
    array(tag, field, I32_ROW, 4, values, (row, value) -> tag.put32(row, value));
  }

  /** Fills in a mask of layers. */
  static TagEditor layers(TagEditor tag, int mask, List<Integer> layers) {
    var bits = new BitSet();
    layers.forEach(bits::set);
    return tag.put(mask, bits.toByteArray());
  }

  /** Fills in a wide reference with the key of a name. */
  static void byKey(TagEditor tag, int field, String name) {
    tag.put(field, Tag.NONE).put64(field + 8, Shelf.keyOf(name));
  }

  /** Writes a reference from one part of a tag to another. */
  static void local(TagEditor tag, int field, Tag own, int targetClass, int target) {
    tag.put(field, own).put32(field + 4, targetClass).put64(field + 8, target);
  }

  /**
   * Appends a string block, from which editors learn the text of name hashes.
   *
   * @return where the first string starts
   */
  static int strings(TagEditor tag, Collection<String> texts) {
    byte[] bytes = (String.join("\0", texts) + "\0").getBytes(StandardCharsets.UTF_8);
    int block = tag.appendObject(STRING_BLOCK, 8 + bytes.length, 8);
    tag.put64(block, bytes.length).put(block + 8, bytes);
    return block + 8;
  }

  /** Writes a scale and a translation as a 4 by 4 matrix. */
  static void matrix(TagEditor tag, int field, float scale, Vec3 translation) {
    tag.putFloat(field, scale)
        .putFloat(field + 0x14, scale)
        .putFloat(field + 0x28, scale)
        .put(field + 0x30, translation)
        .putFloat(field + 0x3C, 1);
  }

  /** Writes three values between -1 and 1 in 16 bits each. */
  static void snorm(TagEditor tag, int field, Vec3 value) {
    tag.put16(field, snorm(value.x()))
        .put16(field + 2, snorm(value.y()))
        .put16(field + 4, snorm(value.z()));
  }

  static int snorm(float value) {
    return Math.round(value * Short.MAX_VALUE);
  }

  static Box union(Stream<Box> boxes) {
    return boxes.reduce(Box.EMPTY, Box::union);
  }

  /** Adds a bounds table. An id of 0 stands for none. */
  static Tag boundsTable(Shelf shelf, List<Box> boxes, IntToLongFunction visibilityIds) {
    var table = new TagEditor(0x18);
    Rows rows = table.appendArray(8, Classes.BOUNDS_ROW, boxes.size(), BoundsTable.ROW_SIZE);
    for (int i = 0; i < boxes.size(); i++) {
      table
          .put(rows.offset(i), boxes.get(i))
          .put64(rows.offset(i) + BoundsTable.ID, visibilityIds.applyAsLong(i));
    }
    return shelf.add(Classes.BOUNDS_TABLE, table);
  }
}
