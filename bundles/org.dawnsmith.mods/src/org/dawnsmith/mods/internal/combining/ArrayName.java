package org.dawnsmith.mods.internal.combining;

import org.dawnsmith.packages.Tag;

/**
 * An array, named alike in every version of its entry.
 *
 * @param field of an array in the entry's root
 * @param row for a nested array, the installed row of that one which owns it; else -1
 * @param fieldInRow where that row has it
 */
record ArrayName(Tag tag, int field, int row, int fieldInRow) {
  static ArrayName of(Tag tag, int field) {
    return new ArrayName(tag, field, -1, 0);
  }

  boolean isNested() {
    return row >= 0;
  }

  ArrayName parent() {
    return of(tag, field);
  }

  ArrayName nested(int index, int offset) {
    return new ArrayName(tag, field, index, offset);
  }

  /** Without the tag. */
  @Override
  public String toString() {
    return "the array at +"
        + (isNested() ? fieldInRow + " of row " + row + " of " + parent() : field);
  }
}
