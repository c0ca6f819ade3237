package org.dawnsmith.packages.internal.files;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** The entry and block tables of one package file. */
public final class PackageTables {
  public static final int ENTRY_CLASS = 0x80809EF3;
  public static final int BLOCK_CLASS = 0x80809EEE;
  public static final int ROOT_PAIR_CLASS = 0x80809A13;
  public static final int ENTRY_SIZE = 16;
  public static final int MAX_BLOCKS = 16384;

  public static final int ENTRIES_FIELD = 0x10;
  public static final int BLOCKS_FIELD = 0x20;
  public static final int ROOT_PAIRS_FIELD = 0x30;
  public static final int FIRST_ENTRY = 0x60;

  private final PackageFile file;
  private final TagData region;
  private final Rows entries;
  private final Rows blocks;

  private PackageTables(PackageFile file, TagData region, Rows entries, Rows blocks) {
    this.file = file;
    this.region = region;
    this.entries = entries;
    this.blocks = blocks;
  }

  static PackageTables read(PackageFile file) {
    int entryCount = count(file, PackageHeader.ENTRY_COUNT, Tag.ENTRIES_PER_PACKAGE, "entries");
    int blockCount = count(file, PackageHeader.BLOCK_COUNT, MAX_BLOCKS, "blocks");
    if (file.header().layout() == 0) {
      PackageHeader header = file.header();
      int split = entryCount * ENTRY_SIZE;
      int blockBytes = blockCount * BlockRecord.SIZE;
      TagData joined =
          new TagEditor(split + blockBytes)
              .put(
                  0, file.read(header.u32(PackageHeader.ENTRY_COUNT + 4), split, "the entry table"))
              .put(
                  split,
                  file.read(
                      header.u32(PackageHeader.BLOCK_COUNT + 4), blockBytes, "the block table"))
              .toData(Tag.NONE);
      return new PackageTables(
          file,
          joined,
          new Rows(0, entryCount, ENTRY_SIZE),
          new Rows(split, blockCount, BlockRecord.SIZE));
    }
    TagData region = file.region(PackageHeader.METADATA_REGION, "the metadata region");
    Rows entries =
        table(file, region, new Rows(FIRST_ENTRY, entryCount, ENTRY_SIZE), ENTRY_CLASS, "entry");
    int firstBlock = firstBlock(region.i32(FIRST_ENTRY - 16));
    Rows blocks =
        table(
            file, region, new Rows(firstBlock, blockCount, BlockRecord.SIZE), BLOCK_CLASS, "block");
    return new PackageTables(file, region, entries, blocks);
  }

  /** Where the block records start in a metadata region with that many entry slots. */
  public static int firstBlock(int entryCapacity) {
    return FIRST_ENTRY + ENTRY_SIZE * entryCapacity + 0x20;
  }

  /** The whole metadata region; only meaningful for layout 1. */
  public TagData region() {
    return region;
  }

  public long byteSize() {
    return region.length();
  }

  public int entryCount() {
    return entries.count();
  }

  public int blockCount() {
    return blocks.count();
  }

  public Optional<Entry> entry(int index) {
    if (index >= entries.count()) {
      return Optional.empty();
    }
    int at = entries.offset(index);
    return Optional.of(
        new Entry(
            tag(index),
            region.i32(at),
            region.i32(at + 4),
            placement(index).size(),
            Entry.Origin.INSTALLED));
  }

  public List<Entry> entries() {
    return IntStream.range(0, entries.count())
        .mapToObj(index -> entry(index).orElseThrow())
        .toList();
  }

  public List<Tag> ofClass(int tagClass) {
    return IntStream.range(0, entries.count())
        .filter(index -> reference(index) == tagClass)
        .mapToObj(this::tag)
        .toList();
  }

  public int reference(int index) {
    return region.i32(entries.offset(index));
  }

  public Placement placement(int index) {
    return Placement.unpack(region.i64(entries.offset(index) + 8));
  }

  public BlockRecord block(int index) {
    return new BlockRecord(file.header().packageId(), index, region, blocks.offset(index));
  }

  /** The manifest tag of each root. */
  public SortedMap<Tag, Tag> rootPairs() {
    var pairs = new TreeMap<Tag, Tag>();
    if (file.header().layout() == 1 && region.i64(ROOT_PAIRS_FIELD) != 0) {
      Rows rows =
          file.array(region, ROOT_PAIRS_FIELD, ROOT_PAIR_CLASS, 8)
              .orElseThrow(() -> file.corrupt("its root pair table is not where its field says"));
      for (int at : rows.offsets()) {
        pairs.put(region.tagAt(at), region.tagAt(at + 4));
      }
    }
    return pairs;
  }

  private Tag tag(int index) {
    return Tag.of(file.header().packageId(), index);
  }

  private static int count(PackageFile file, int field, int limit, String what) {
    long count = file.header().u32(field);
    if (count > limit) {
      throw file.corrupt(
          "its header counts " + count + " " + what + ", and a package holds at most " + limit);
    }
    return (int) count;
  }

  private static Rows table(
      PackageFile file, TagData region, Rows rows, int rowClass, String what) {
    int start = rows.start();
    if (!region.has(start - 20, 20)
        || region.i32(start - 20) != TagData.ARRAY_MARKER
        || region.i32(start - 8) != rowClass) {
      throw file.corrupt("its " + what + " table is not where it must be");
    }
    long capacity = region.i64(start - 16);
    if (capacity < rows.count()
        || capacity > (rowClass == ENTRY_CLASS ? Tag.ENTRIES_PER_PACKAGE : MAX_BLOCKS)
        || !region.has(start, capacity * rows.rowSize())) {
      throw file.corrupt(
          "its "
              + what
              + " table counts "
              + rows.count()
              + " rows in "
              + Long.toUnsignedString(capacity)
              + " slots, which do not fit");
    }
    return rows;
  }
}
