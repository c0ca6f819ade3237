package org.dawnsmith.sample.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;

/** Decodes a game's manifests and dependency records with none of the code that wrote them. */
final class StoredLists {
  /** By root. */
  final Map<Tag, Listing> manifests = new TreeMap<>();

  /** By the tag of each hash row in a package with records. */
  final Map<Tag, Listing> records = new TreeMap<>();

  record Listing(Set<Tag> own, List<Listing> children, List<Long> keys) {
    Listing() {
      this(new TreeSet<>(), new ArrayList<>(), new ArrayList<>());
    }

    Set<Tag> all() {
      var all = new TreeSet<>(own);
      children.forEach(child -> all.addAll(child.all()));
      return all;
    }
  }

  StoredLists(Installation game) {
    for (PackageFile file : game.packages().currentFiles()) {
      file.tables()
          .rootPairs()
          .forEach((root, tag) -> manifests.put(root, manifest(game.read(tag))));
      TagData misc = file.misc().bytes();
      if (misc.i64(0x40) > 0) {
        int[] rows = misc.array(0x30, 16).offsets();
        for (int index = 0; index < rows.length; index++) {
          records.put(misc.tagAt(rows[index] + 8), record(misc, index));
        }
      }
    }
  }

  private static Listing manifest(TagData data) {
    var listing = new Listing();
    for (int group : data.array(0x10, 40).offsets()) {
      Rows words = data.array(group + 8, 4);
      BitSet entries = BitSet.valueOf(data.bytes(words.start(), 4 * words.count()));
      for (int row : data.array(group + 0x18, 2).offsets()) {
        entries.set(data.u16(row));
      }
      entries.stream().forEach(index -> listing.own.add(Tag.of(data.u16(group), index)));
    }
    for (int row : data.array(0x20, 8).offsets()) {
      listing.keys.add(data.i64(row));
    }
    return listing;
  }

  private static Listing record(TagData misc, int index) {
    var listing = new Listing();
    int word = misc.i32(misc.array(0x40, 4).offset(index));
    int at = (misc.i32(0) + 7 & -8) + (word & 0x1FFFFFFF);
    if (word < 0) {
      int groups = misc.u16(at);
      for (at += 2; groups > 0; groups--) {
        int packageId = misc.u16(at);
        int end = at + 4 + 2 * misc.u16(at + 2);
        for (at += 4; at < end; at += 2) {
          int length = misc.u16(at) >> 13;
          if (length == 0) {
            length = misc.u16(at) + 1;
            at += 2;
          }
          for (int i = 0; i < length; i++) {
            listing.own.add(Tag.of(packageId, (misc.u16(at) & 0x1FFF) + i));
          }
        }
      }
    }
    if ((word & 1 << 29) != 0) {
      int children = misc.u16(at);
      for (at += 2; children > 0; children--, at += 2) {
        listing.children.add(record(misc, misc.i32(0x30) + misc.u16(at)));
      }
    }
    for (int i = 0; (word & 1 << 30) != 0 && i < misc.u16(at); i++) {
      listing.keys.add(misc.i64((at + 9 & -8) + 8 * i));
    }
    return listing;
  }
}
