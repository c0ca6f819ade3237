package org.dawnsmith.mods.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Builds and reads manifest tags for tests, without the product's code for them. */
public final class Manifests {
  public static final int CLASS = 0x80809EF9;
  public static final long KEY = 0x1122334455667788L;

  private Manifests() {}

  /** Odd entries go in a group's bitmap and even ones in its list; one key follows them all. */
  public static byte[] of(Tag own, Tag root, Collection<Tag> listed) {
    var groups =
        listed.stream()
            .collect(Collectors.groupingBy(Tag::packageId, TreeMap::new, Collectors.toList()));
    var out = new TagEditor(0x30).put(8, own).put(12, root);
    Rows rows = out.appendArray(0x10, 0x80809EFB, groups.size(), 40);
    int index = 0;
    for (var group : groups.entrySet()) {
      int row = rows.offset(index++);
      out.put16(row, group.getKey());
      var odd = new BitSet();
      group.getValue().stream()
          .filter(tag -> tag.index() % 2 == 1)
          .forEach(tag -> odd.set(tag.index()));
      out.put(
          out.appendArray(row + 8, 0x8080000B, (odd.length() + 31) / 32, 4).start(),
          odd.toByteArray());
      List<Tag> even = group.getValue().stream().filter(tag -> tag.index() % 2 == 0).toList();
      Rows list = out.appendArray(row + 0x18, 0x8080000A, even.size(), 2);
      for (int i = 0; i < even.size(); i++) {
        out.put16(list.offset(i), 0x8000 | even.get(i).index());
      }
    }
    return out.put64(out.appendArray(0x20, 0x8080000C, 1, 8).start(), KEY).putSizeWord().toArray();
  }

  /** Fails unless the size word holds and the groups ascend. */
  public static SortedSet<Tag> listed(TagData data) {
    assertEquals(data.length(), data.i64(0));
    var tags = new TreeSet<Tag>();
    int previous = -1;
    for (int row : data.array(0x10, 0x80809EFB, 40).offsets()) {
      int id = data.u16(row);
      assertTrue(id > previous);
      previous = id;
      Rows words = data.array(row + 8, 0x8080000B, 4);
      for (int bit = 0; bit < 32 * words.count(); bit++) {
        if ((data.i32(words.offset(bit / 32)) >>> bit % 32 & 1) == 1) {
          tags.add(Tag.of(id, bit));
        }
      }
      for (int at : data.array(row + 0x18, 0x8080000A, 2).offsets()) {
        tags.add(Tag.of(id, data.u16(at) & 0x1FFF));
      }
    }
    return tags;
  }
}
