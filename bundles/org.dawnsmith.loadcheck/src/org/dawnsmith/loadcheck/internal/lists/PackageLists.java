package org.dawnsmith.loadcheck.internal.lists;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageFile;

/**
 * The dependency records of one package.
 *
 * @param keyed the tag of each row of its table of 64-bit keys; row i owns record i
 */
public record PackageLists(List<Tag> keyed, List<LoadList> records) {
  public static final PackageLists NONE = new PackageLists(List.of(), List.of());

  private static final int WORDS_FIELD = 0x40;
  private static final int INDEX_BITS = 13;
  private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

  public static String nameOf(int packageId) {
    return "package " + HexFormat.of().withUpperCase().toHexDigits((short) packageId);
  }

  /** A record that does not decode becomes a list with a fault. */
  public static PackageLists read(PackageFile file) {
    MiscRegion region = file.misc();
    TagData misc = region.bytes();
    List<Tag> keyed = region.keys().stream().map(MiscRegion.KeyRow::tag).toList();
    var records = new ArrayList<LoadList>();
    if (file.header().layout() == 1 && misc.has(WORDS_FIELD, 16) && misc.i64(WORDS_FIELD) != 0) {
      for (int word : region.array(WORDS_FIELD, 0x8080000B, 4).offsets()) {
        var list =
            LoadList.empty("record " + records.size() + " of " + nameOf(file.header().packageId()));
        try {
          readBody(misc, misc.i32(word), keyed.size(), list);
        } catch (Refusal malformed) {
          list.faults().add("runs past the end of its table");
        }
        records.add(list);
      }
    }
    return new PackageLists(keyed, records);
  }

  /** These records with all that a patch's have, as the mod loader serves them. */
  public PackageLists unitedWith(PackageLists patch) {
    var united = new ArrayList<LoadList>();
    for (PackageLists version : List.of(this, patch)) {
      for (int index = 0; index < version.records.size(); index++) {
        if (index == united.size()) {
          united.add(LoadList.empty(version.records.get(index).name()));
        }
        united.get(index).unite(version.records.get(index));
      }
    }
    return new PackageLists(patch.keyed, united);
  }

  /** What a record and all its descendants list. */
  public EntrySet withDescendants(int record) {
    var entries = new EntrySet();
    var seen = new BitSet();
    var waiting = new ArrayList<>(List.of(record));
    while (!waiting.isEmpty()) {
      int next = waiting.removeLast();
      if (next < records.size() && !seen.get(next)) {
        seen.set(next);
        entries.addAll(records.get(next).entries());
        waiting.addAll(records.get(next).children());
      }
    }
    return entries;
  }

  /** Whether every record is what we take it for: a child, or the list of its key row's tag. */
  public boolean isUnderstood() {
    Set<Integer> children = new HashSet<>();
    records.forEach(record -> children.addAll(record.children()));
    for (int index = 0; index < records.size(); index++) {
      boolean hasOwner =
          index < keyed.size()
              ? withDescendants(index).contains(keyed.get(index))
              : children.contains(index);
      if (!hasOwner && !records.get(index).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private static void readBody(TagData misc, int word, int rootCount, LoadList list) {
    int at = Math.ceilDiv(misc.i32(0), 8) * 8 + (word & 0x1FFFFFFF);
    if ((word & 1 << 31) != 0) {
      int groups = misc.u16(at);
      at += 2;
      for (int group = 0; group < groups; group++) {
        at = readGroup(misc, at, list);
      }
    }
    if ((word & 1 << 29) != 0) {
      int end = at + 2 + 2 * misc.u16(at);
      for (at += 2; at < end; at += 2) {
        list.children().add(rootCount + misc.u16(at));
      }
    }
    if ((word & 1 << 30) != 0) {
      int first = Math.ceilDiv(at + 2, 8) * 8;
      for (int key = 0; key < misc.u16(at); key++) {
        list.keys().add(misc.i64(first + Long.BYTES * key));
      }
    }
  }

  /** Returns where the group ends. */
  private static int readGroup(TagData misc, int start, LoadList list) {
    BitSet indices = list.entries().group(misc.u16(start));
    int end = start + 4 + 2 * misc.u16(start + 2);
    for (int at = start + 4; at < end; at += 2) {
      int length = misc.u16(at) >>> INDEX_BITS;
      if (length == 0) {
        length = misc.u16(at) + 1;
        at += 2;
      }
      int first = misc.u16(at) & INDEX_MASK;
      if (first + length > Tag.ENTRIES_PER_PACKAGE) {
        list.faults().add("has a run past the last entry that a package can have");
      } else {
        indices.set(first, first + length);
      }
    }
    return end;
  }
}
