package org.dawnsmith.loadcheck.internal.lists;

import java.util.BitSet;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** A manifest tag, which lists what loads with one root. */
public record ManifestList(Tag own, Tag root, LoadList list) {
  public static final int CLASS = 0x80809EF9;

  private static final Link LISTED_PACKAGES =
      new Link("packages that manifests list 1", CLASS, (data, keys) -> listedPackages(data));

  /** Malformed bytes give a list with a fault. */
  public static ManifestList read(Catalog catalog, Tag tag) {
    var list = LoadList.empty("root manifest " + tag);
    try {
      return read(catalog.read(tag), list);
    } catch (EntryDamage malformed) {
      list.faults().add("cannot be read: " + malformed.getMessage());
      return new ManifestList(Tag.NONE, Tag.NONE, list);
    }
  }

  /**
   * At least the manifests that list any of those entries, or cannot be read. An index of the game
   * spares reading all of them.
   */
  public static SortedSet<Tag> listing(EntrySet entries, Installation game) {
    var found = new TreeSet<Tag>();
    for (int id : entries.packageIds()) {
      found.addAll(game.referrers(LISTED_PACKAGES, markOf(id)));
      found.addAll(game.referrers(LISTED_PACKAGES, Link.UNREADABLE));
    }
    return found;
  }

  private static List<Tag> listedPackages(TagData data) {
    ManifestList manifest = read(data, LoadList.empty(""));
    if (!manifest.isReadable()) {
      throw data.malformed(8, "the root manifest does not name itself");
    }
    return manifest.list.entries().packageIds().stream().map(ManifestList::markOf).toList();
  }

  private static Tag markOf(int packageId) {
    return Link.digest((long) packageId * Tag.ENTRIES_PER_PACKAGE);
  }

  private static ManifestList read(TagData data, LoadList list) {
    for (int group : data.array(0x10, 0x80809EFB, 40).offsets()) {
      readGroup(data, group, list);
    }
    for (int key : data.array(0x20, Long.BYTES).offsets()) {
      list.keys().add(data.i64(key));
    }
    return new ManifestList(data.tagAt(8), data.tagAt(12), list);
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
