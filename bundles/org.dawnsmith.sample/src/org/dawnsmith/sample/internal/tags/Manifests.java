package org.dawnsmith.sample.internal.tags;

import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/** Writes the tag that lists the entries which load with a root. */
final class Manifests {
  private static final int MANIFEST = 0x80809EF9;
  private static final int GROUP = 0x80809EFB;
  private static final int U16 = 0x8080000A;
  private static final int U32 = 0x8080000B;
  private static final int KEY = 0x8080013D;

  private Manifests() {}

  static Tag add(Shelf shelf, Tag root, SortedSet<Tag> tags, List<Long> keys) {
    Tag own = shelf.next();
    SortedMap<Integer, List<Tag>> byPackage =
        Stream.concat(tags.stream(), Stream.of(own))
            .sorted()
            .collect(Collectors.groupingBy(Tag::packageId, TreeMap::new, Collectors.toList()));
    var manifest = new TagEditor(0x30).put(0x08, own).put(0x0C, root);
    Rows groups = manifest.appendArray(0x10, GROUP, byPackage.size(), 40);
    int index = 0;
    for (var group : byPackage.entrySet()) {
      int at = groups.offset(index++);
      manifest.put16(at, group.getKey());
      putEntries(manifest, at, group.getValue());
    }
    TagEncodings.array(manifest, 0x20, KEY, 8, keys, (row, key) -> manifest.put64(row, key));
    return shelf.add(MANIFEST, manifest);
  }

  /** As a bitmap or as a list, whichever is shorter. */
  private static void putEntries(TagEditor manifest, int group, List<Tag> ascending) {
    int words = ascending.getLast().index() / Integer.SIZE + 1;
    if (2 * words < ascending.size()) {
      var bits = new BitSet();
      ascending.forEach(tag -> bits.set(tag.index()));
      manifest.put(manifest.appendArray(group + 0x08, U32, words, 4).start(), bits.toByteArray());
    } else {
      TagEncodings.array(
          manifest,
          group + 0x18,
          U16,
          2,
          ascending,
          (row, tag) -> manifest.put16(row, tag.index()));
    }
  }
}
