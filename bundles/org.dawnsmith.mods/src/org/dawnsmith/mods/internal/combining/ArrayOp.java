package org.dawnsmith.mods.internal.combining;

import java.util.List;
import java.util.Optional;

/**
 * What a mod did to one array, and what must hold of it afterwards.
 *
 * @param pairGroup 0 for none
 */
record ArrayOp(
    ArrayName name,
    KeyRule keys,
    Struct row,
    int stockRows,
    int builtRows,
    long limit,
    int pairGroup) {

  /**
   * @param isMap whether rows are found by key, and have no index
   * @param offset of a row's unsigned 4-byte key
   */
  record KeyRule(boolean isMap, boolean isUnique, boolean isAscending, int offset) {}

  /**
   * A shape: the size of a row or an object, and its pointers.
   *
   * @param slots by offset
   */
  record Struct(int size, List<Slot> slots) {}

  /**
   * A field of a shape.
   *
   * @param op for a row pointer, the number of the op that it points into
   */
  record Slot(int offset, SlotKind kind, Optional<Struct> child, int op) {
    int size() {
      return kind == SlotKind.OWNED_ARRAY ? 2 * Long.BYTES : Long.BYTES;
    }

    /** An array field has its count first. */
    int pointerOffset() {
      return offset + size() - Long.BYTES;
    }
  }

  /** In the order of the file's numbers, from 1. */
  enum SlotKind {
    OWNED_ARRAY,
    ROW_POINTER,
    OBJECT_POINTER
  }

  int added() {
    return builtRows - stockRows;
  }

  /** Whether another mod's op takes the array for the same thing. */
  boolean agreesWith(ArrayOp other) {
    return name.equals(other.name)
        && keys.equals(other.keys)
        && row.equals(other.row)
        && stockRows == other.stockRows
        && pairGroup == other.pairGroup;
  }
}
