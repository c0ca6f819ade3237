package org.dawnsmith.loadcheck.internal.lists;

import java.util.BitSet;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** A manifest tag, which lists what loads with one root. */
public record ManifestList(Tag own, Tag root, LoadList list) {
  public static final int CLASS = 0x80809EF9;

  /** Malformed bytes give a list with a fault. */
  public static ManifestList read(Catalog catalog, Tag tag) {
    var list = LoadList.empty("manifest " + tag);
    try {
      TagData data = catalog.read(tag);
      for (int group : data.array(0x10, 0x80809EFB, 40).offsets()) {
        readGroup(data, group, list);
      }
      for (int key : data.array(0x20, Long.BYTES).offsets()) {
        list.keys().add(data.i64(key));
      }
      return new ManifestList(data.tagAt(8), data.tagAt(12), list);
    } catch (EntryDamage malformed) {
      list.faults().add("cannot be read: " + malformed.getMessage());
      return new ManifestList(Tag.NONE, Tag.NONE, list);
    }
  }

  public boolean isReadable() {
    return !own.isNone();
  }

  private static void readGroup(TagData data, int group, LoadList list) {
    Rows bitmap = data.array(group + 0x08, 0x8080000B, 4);
    Rows listed = data.array(group + 0x18, 0x8080000A, 2);
    BitSet indices = BitSet.valueOf(data.bytes(bitmap.start(), 4 * bitmap.count()));
    if (indices.length() > Tag.ENTRIES_PER_PACKAGE) {
      throw data.malformed(group, "the bitmap has more bits than a package has entries");
    } else if (bitmap.isEmpty() && listed.isEmpty()) {
      list.faults().add("has an empty group, whose null pointer the game follows");
    }
    for (int at : listed.offsets()) {
      indices.set(data.u16(at) & (Tag.ENTRIES_PER_PACKAGE - 1));
    }
    list.entries().group(data.u16(group)).or(indices);
  }
}
