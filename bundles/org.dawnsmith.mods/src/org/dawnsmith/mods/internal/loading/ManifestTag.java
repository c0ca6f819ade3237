package org.dawnsmith.mods.internal.loading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** A tag that lists, package by package, the entries that load with one root. */
public record ManifestTag(TagData data) {
  public static final int CLASS = 0x80809EF9;

  public static final int OWN_TAG = 0x08;
  public static final int ROOT_TAG = 0x0C;
  private static final int GROUPS = 0x10;
  private static final int KEYS = 0x20;
  private static final int GROUP_CLASS = 0x80809EFB;
  private static final int GROUP_SIZE = 40;
  private static final int GROUP_BITMAP = 0x08;
  private static final int GROUP_LIST = 0x18;
  private static final int U32_CLASS = 0x8080000B;
  private static final int U16_CLASS = 0x8080000A;
  private static final int ARRAY_HEADER_SIZE = 16;

  Tag root() {
    return data.tagAt(ROOT_TAG);
  }

  /** Whether its size word and its own tag are what they must be. */
  boolean describesItself() {
    return data.i64(0) == data.length() && data.tagAt(OWN_TAG).equals(data.tag());
  }

  /** Where each group's package id lies. */
  public int[] groupOffsets() {
    return groups().offsets();
  }

  public List<Tag> entries() {
    return entries(packageId -> true);
  }

  /** The listed entries of some packages; the groups of the others are not decoded. */
  List<Tag> entries(IntPredicate packages) {
    var tags = new ArrayList<Tag>();
    for (int group : groups().offsets()) {
      int packageId = data.u16(group);
      if (packages.test(packageId)) {
        indices(group).stream().forEach(index -> tags.add(Tag.of(packageId, index)));
      }
    }
    return tags;
  }

  /** A copy under another tag, for another root. */
  ManifestTag copyAs(Tag tag, Tag root) {
    return new ManifestTag(data.edit().put(OWN_TAG, tag).put(ROOT_TAG, root).toData(tag));
  }

  /** This manifest listing those tags too. Replaced arrays stay behind as dead bytes. */
  public ManifestTag adding(Collection<Tag> tags) {
    ManifestTag result = this;
    for (var group : byPackage(tags).entrySet()) {
      result = result.adding(group.getKey(), group.getValue());
    }
    return result;
  }

  /** This manifest without those tags. A group that is left empty goes, as the game requires. */
  ManifestTag removing(Collection<Tag> tags) {
    ManifestTag result = this;
    for (var group : byPackage(tags).entrySet()) {
      result = result.removing(group.getKey(), group.getValue());
    }
    return result;
  }

  private static SortedMap<Integer, BitSet> byPackage(Collection<Tag> tags) {
    var byPackage = new TreeMap<Integer, BitSet>();
    tags.forEach(
        tag -> byPackage.computeIfAbsent(tag.packageId(), id -> new BitSet()).set(tag.index()));
    return byPackage;
  }

  private ManifestTag removing(int packageId, BitSet indices) {
    int group = groupOf(packageId);
    BitSet rest = group < 0 ? new BitSet() : indices(group);
    if (!rest.intersects(indices)) {
      return this;
    }
    rest.andNot(indices);
    if (!rest.isEmpty()) {
      return relisting(group, rest);
    } else if (groups().count() == 1) {
      throw data.malformed(GROUPS, "this root manifest would be left with no groups");
    }
    return new ManifestTag(resized(group, -1).putSizeWord().toData(data.tag()));
  }

  /** The row of a package's group, or -1. */
  private int groupOf(int packageId) {
    return IntStream.of(groupOffsets())
        .filter(at -> data.u16(at) == packageId)
        .findFirst()
        .orElse(-1);
  }

  private ManifestTag relisting(int group, BitSet indices) {
    return listing(
        data.edit().put(group + GROUP_BITMAP, new byte[16]),
        group,
        TagEditor.align(data.length() + 4, 8),
        indices);
  }

  private ManifestTag adding(int packageId, BitSet indices) {
    Rows groups = groups();
    if (groups.isEmpty()) {
      throw data.malformed(GROUPS, "this root manifest has no groups, so none can be added to it");
    }
    int group = groupOf(packageId);
    if (group < 0) {
      int row =
          groups.start()
              + GROUP_SIZE
                  * (int)
                      IntStream.of(groups.offsets())
                          .takeWhile(at -> data.u16(at) < packageId)
                          .count();
      TagEditor grown = resized(row, 1).put16(row, packageId);
      return listing(grown, row, TagEditor.align(grown.length(), 8) + 16, indices);
    }
    BitSet all = indices(group);
    int before = all.cardinality();
    all.or(indices);
    return all.cardinality() == before ? this : relisting(group, all);
  }

  /**
   * Inserts a zeroed row or cuts one out, and corrects each relative offset that spans it.
   *
   * @param change 1 or -1
   */
  private TagEditor resized(int row, int change) {
    Rows groups = groups();
    int shift = change * GROUP_SIZE;
    int rest = change > 0 ? row : row + GROUP_SIZE;
    IntUnaryOperator moved = offset -> offset < rest ? offset : offset + shift;
    TagEditor out =
        new TagEditor(data.length() + shift)
            .put(0, data.bytes(0, row))
            .put(rest + shift, data.bytes(rest, data.length() - rest))
            .put64(GROUPS, groups.count() + change)
            .put64(groups.start() - ARRAY_HEADER_SIZE, groups.count() + change);
    var fields = new ArrayList<>(List.of(KEYS));
    for (int at : groups.offsets()) {
      if (change > 0 || at != row) {
        fields.addAll(List.of(at + GROUP_BITMAP, at + GROUP_LIST));
      }
    }
    for (int field : fields) {
      data.pointer(field + 8)
          .ifPresent(
              target -> out.putPointer(moved.applyAsInt(field + 8), moved.applyAsInt(target)));
    }
    return out;
  }

  /** Ends the tag with a new list for a group. */
  private ManifestTag listing(TagEditor out, int group, int header, BitSet indices) {
    int rows = header + ARRAY_HEADER_SIZE;
    out.append(rows - out.length(), 1);
    out.putArray(group + GROUP_LIST, U16_CLASS, indices.cardinality(), rows);
    indices.stream().forEach(index -> out.put16(out.append(2, 1), index));
    return new ManifestTag(out.putSizeWord().toData(data.tag()));
  }

  private Rows groups() {
    return data.array(GROUPS, GROUP_CLASS, GROUP_SIZE);
  }

  private BitSet indices(int group) {
    Rows bitmap = data.array(group + GROUP_BITMAP, U32_CLASS, 4);
    BitSet indices =
        BitSet.valueOf(data.bytes(bitmap.start(), 4 * bitmap.count()))
            .get(0, Tag.ENTRIES_PER_PACKAGE);
    for (int at : data.array(group + GROUP_LIST, U16_CLASS, 2).offsets()) {
      indices.set(data.u16(at) % Tag.ENTRIES_PER_PACKAGE);
    }
    return indices;
  }
}
