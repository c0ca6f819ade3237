package org.dawnsmith.mods.internal.merge;

import org.dawnsmith.packages.TagData;

/** A field that holds the index of a row which the mod adds, for the loader to renumber. */
public record RowIndexSite(int offset, int width, boolean signed, Growth target) {
  long valueIn(TagData data) {
    long value =
        switch (width) {
          case 1 -> data.u8(offset);
          case 2 -> data.u16(offset);
          default -> Integer.toUnsignedLong(data.i32(offset));
        };
    int unused = Long.SIZE - Byte.SIZE * width;
    return signed ? value << unused >> unused : value;
  }
}
