package org.dawnsmith.mods.internal.loading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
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
    var byPackage = new TreeMap<Integer, BitSet>();
    tags.forEach(
        tag -> byPackage.computeIfAbsent(tag.packageId(), id -> new BitSet()).set(tag.index()));
    ManifestTag result = this;
    for (var group : byPackage.entrySet()) {
      result = result.adding(group.getKey(), group.getValue());
    }
    return result;
  }

  private ManifestTag adding(int packageId, BitSet indices) {
    Rows groups = groups();
    if (groups.isEmpty()) {
      throw data.malformed(GROUPS, "this manifest has no groups, so none can be added to it");
    }
    int group =
        IntStream.of(groups.offsets())
            .filter(at -> data.u16(at) == packageId)
            .findFirst()
            .orElse(-1);
    if (group < 0) {
      int row =
          groups.start()
              + GROUP_SIZE
                  * (int)
                      IntStream.of(groups.offsets())
                          .takeWhile(at -> data.u16(at) < packageId)
                          .count();
      TagEditor grown = withGroupAt(row, groups).put16(row, packageId);
      return listing(grown, row, TagEditor.align(grown.length(), 8) + 16, indices);
    }
    BitSet all = indices(group);
    int before = all.cardinality();
    all.or(indices);
    return all.cardinality() == before
        ? this
        : listing(
            data.edit().put(group + GROUP_BITMAP, new byte[16]),
            group,
            TagEditor.align(data.length() + 4, 8),
            all);
  }

  /** Inserts a zeroed row, and corrects each relative offset that spans it. */
  private TagEditor withGroupAt(int row, Rows groups) {
    IntUnaryOperator moved = offset -> offset < row ? offset : offset + GROUP_SIZE;
    TagEditor grown =
        new TagEditor(data.length() + GROUP_SIZE)
            .put(0, data.bytes(0, row))
            .put(row + GROUP_SIZE, data.bytes(row, data.length() - row))
            .put64(GROUPS, groups.count() + 1)
            .put64(groups.start() - ARRAY_HEADER_SIZE, groups.count() + 1);
    IntStream.concat(
            IntStream.of(KEYS),
            IntStream.of(groups.offsets())
                .flatMap(at -> IntStream.of(at + GROUP_BITMAP, at + GROUP_LIST)))
        .map(field -> field + 8)
        .forEach(
            pointer ->
                data.pointer(pointer)
                    .ifPresent(
                        target ->
                            grown.putPointer(moved.applyAsInt(pointer), moved.applyAsInt(target))));
    return grown;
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
