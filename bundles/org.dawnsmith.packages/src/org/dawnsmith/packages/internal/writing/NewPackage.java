package org.dawnsmith.packages.internal.writing;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageTables;

/** Collects the entries of generation 0 of a package that is not installed. */
public final class NewPackage {
  private static final int LEAST_SLOTS = 8;
  private static final int STRING_BLOCK_CLASS = 0x80800065;

  private final String stem;
  private final int packageId;
  private final PackageHeader template;
  private final SortedMap<Tag, Item> items = new TreeMap<>();
  private final SortedMap<Tag, String> names = new TreeMap<>();
  private final SortedMap<Long, Tag> keys = new TreeMap<>(Long::compareUnsigned);
  private final SortedMap<Tag, Tag> rootPairs = new TreeMap<>();
  private final Map<Long, NewRecord> rootRecords = new HashMap<>();
  private final List<NewRecord> otherRecords = new ArrayList<>();

  private record Item(int reference, int typeInfo, TagData data) {}

  /** A package named {@code w64_<family>_<id>_0.pkg}; a mod's family is {@code sunrise}. */
  public NewPackage(String family, int packageId, PackageHeader template) {
    stem = "w64_" + family + "_" + HexFormat.of().toHexDigits((short) packageId);
    this.packageId = packageId;
    this.template = template;
  }

  public NewPackage add(int reference, int typeInfo, TagData data) {
    if (data.tag().packageId() != packageId
        || items.put(data.tag(), new Item(reference, typeInfo, data)) != null) {
      throw new IllegalArgumentException(data.tag() + " is not a free entry of " + stem);
    }
    return this;
  }

  /** Makes an added entry a named tag, unless the name is blank. */
  public NewPackage name(Tag tag, String name) {
    if (!name.isBlank()) {
      names.put(tag, name);
    }
    return this;
  }

  /** Lets a 64-bit key stand for an added entry. */
  public NewPackage key(long key, Tag tag) {
    keys.put(key, tag);
    return this;
  }

  public NewPackage rootPair(Tag root, Tag manifest) {
    rootPairs.put(root, manifest);
    return this;
  }

  /**
   * Sets the record that loads when the tag of a key is requested. A game's packages have these; a
   * mod's have none. Once one key has a record, the others get empty ones.
   */
  public NewPackage rootRecord(long key, NewRecord record) {
    if (!keys.containsKey(key)) {
      throw new IllegalArgumentException(key + " is no key of " + stem);
    }
    rootRecords.put(key, record);
    return this;
  }

  /** Adds a record of tags that load together, after the root records and as their next child. */
  public NewPackage dependencyRecord(Collection<Tag> tags) {
    otherRecords.add(NewRecord.of(tags));
    return this;
  }

  public PackageImage build() {
    int count = items.isEmpty() ? 1 : items.lastKey().index() + 1;
    var blocks = new BlockStream(0, 1);
    var metadata = new TagEditor(PackageTables.FIRST_ENTRY).put64(8, 1);
    appendTable(
        metadata,
        PackageTables.ENTRIES_FIELD,
        PackageTables.ENTRY_CLASS,
        count,
        PackageTables.ENTRY_SIZE,
        PackageTables.FIRST_ENTRY);
    items.forEach(
        (tag, item) -> {
          int at = PackageTables.FIRST_ENTRY + tag.index() * PackageTables.ENTRY_SIZE;
          metadata
              .put32(at, item.reference)
              .put32(at + 4, item.typeInfo)
              .put64(at + 8, blocks.add(item.data).pack());
        });
    appendTable(
        metadata,
        PackageTables.BLOCKS_FIELD,
        PackageTables.BLOCK_CLASS,
        blocks.blockCount(),
        BlockRecord.SIZE,
        metadata.length() + 0x20);
    Rows pairs =
        metadata.appendArray(
            PackageTables.ROOT_PAIRS_FIELD, PackageTables.ROOT_PAIR_CLASS, rootPairs.size(), 8);
    int row = 0;
    for (var pair : rootPairs.entrySet()) {
      metadata.put(pairs.offset(row), pair.getKey()).put(pairs.offset(row++) + 4, pair.getValue());
    }
    TagEditor header =
        template
            .bytes()
            .edit()
            .put16(PackageHeader.PACKAGE_ID, packageId)
            .put16(PackageHeader.PATCH, 0)
            .put16(PackageHeader.LANGUAGE, 0)
            .put32(PackageHeader.ENTRY_COUNT, count);
    return new PackageImage(stem + "_0" + PackageFile.EXTENSION, header, misc(), metadata, blocks);
  }

  private byte[] misc() {
    var misc = new TagEditor(MiscRegion.HEADER_SIZE).put64(8, 3);
    if (!names.isEmpty()) {
      appendNames(misc);
    }
    if (!keys.isEmpty()) {
      int at = misc.append(0x20 + 16 * keys.size(), 16) + 0x20;
      misc.putArray(MiscRegion.KEYS_FIELD, MiscRegion.KEY_CLASS, keys.size(), at);
      for (var key : keys.entrySet()) {
        misc.put64(at, key.getKey())
            .put(at + 8, key.getValue())
            .put32(at + 12, items.get(key.getValue()).reference);
        at += 16;
      }
    }
    var records = new ArrayList<NewRecord>();
    if (!rootRecords.isEmpty()) {
      for (Long key : keys.keySet()) {
        records.add(rootRecords.getOrDefault(key, NewRecord.of(List.of())));
      }
    }
    records.addAll(otherRecords);
    return records.isEmpty()
        ? misc.putSizeWord().toArray()
        : DependencyTable.appendTo(misc, records);
  }

  private void appendNames(TagEditor misc) {
    int at = misc.length() + 0x20;
    appendTable(misc, MiscRegion.NAMES_FIELD, MiscRegion.NAME_CLASS, names.size(), 16, at);
    int block = misc.append(16, 1);
    for (var name : names.entrySet()) {
      byte[] text = name.getValue().getBytes(StandardCharsets.UTF_8);
      int start = misc.append(text.length + 1, 1);
      misc.put(start, text)
          .put(at, name.getKey())
          .put32(at + 4, items.get(name.getKey()).reference)
          .putPointer(at + 8, start);
      at += 16;
    }
    misc.put32(block + 4, STRING_BLOCK_CLASS).put64(block + 8, misc.length() - block - 16);
  }

  /** An array whose header holds a capacity, with its rows at {@code start}. */
  private static void appendTable(
      TagEditor region, int field, int rowClass, int count, int rowSize, int start) {
    int capacity = Math.max(LEAST_SLOTS, count);
    region.append(start + capacity * rowSize - region.length(), 1);
    region.putArray(field, rowClass, capacity, start).put64(field, count);
  }
}
