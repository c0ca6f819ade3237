package org.dawnsmith.sample.internal.tags;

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

  private Manifests() {}

  static Tag add(Shelf shelf, Tag root, SortedSet<Tag> tags) {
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
      Fields.array(
          manifest,
          at + 0x18,
          U16,
          2,
          group.getValue(),
          (row, tag) -> manifest.put16(row, tag.index()));
    }
    return shelf.add(MANIFEST, manifest);
  }
}
