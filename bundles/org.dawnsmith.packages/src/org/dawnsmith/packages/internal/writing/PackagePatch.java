package org.dawnsmith.packages.internal.writing;

import java.util.Collection;
import java.util.Comparator;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.dawnsmith.packages.internal.files.Placement;

/** The next generation of an installed package: its tables again, and blocks for what changed. */
public final class PackagePatch {
  private static final int LAST_GENERATION = 255;

  private PackagePatch() {}

  /**
   * @param changed new bytes for entries of the source; a patch cannot add entries
   * @param misc the source's misc region, or that region with more in its dependency records
   */
  public static PackageImage of(PackageFile source, Collection<TagData> changed, TagData misc) {
    PackageHeader header = source.header();
    if (header.patch() >= LAST_GENERATION) {
      throw Refusal.in(
          source.path(), "it is generation " + header.patch() + ", and no later one can exist");
    }
    var blocks = new BlockStream(source.tables().blockCount(), 0);
    TagEditor metadata = placing(source, changed, blocks);
    int patch = header.patch() + 1;
    return new PackageImage(
        source.fileNameOf(patch),
        header.bytes().edit().put16(PackageHeader.PATCH, patch),
        misc.toArray(),
        metadata,
        blocks);
  }

  /**
   * A file to stand in for a startup package, which the game opens before it looks for patches.
   *
   * @param entries the bytes of every entry of the source, as no block is inherited
   */
  public static PackageImage replacement(PackageFile source, Collection<TagData> entries) {
    var blocks = new BlockStream(0, 1);
    TagEditor metadata = placing(source, entries, blocks);
    PackageTables old = source.tables();
    for (int index = 0; index < old.blockCount(); index++) {
      metadata.put(old.block(index).at(), new byte[BlockRecord.SIZE]);
    }
    return new PackageImage(
        source.name() + PackageFile.EXTENSION,
        source.header().bytes().edit(),
        source.misc().bytes().toArray(),
        metadata,
        blocks);
  }

  /** The source's metadata region, with these entries moved into the new blocks. */
  private static TagEditor placing(
      PackageFile source, Collection<TagData> entries, BlockStream blocks) {
    if (source.header().layout() != 1) {
      throw Refusal.in(source.path(), "it has the table layout of 2017, which cannot be patched");
    }
    PackageTables tables = source.tables();
    var placements = new TreeMap<Integer, Placement>();
    for (TagData data : entries.stream().sorted(Comparator.comparing(TagData::tag)).toList()) {
      if (data.tag().packageId() != source.header().packageId()
          || data.tag().index() >= tables.entryCount()) {
        throw new IllegalArgumentException(data.tag() + " is not an entry of " + source.name());
      }
      placements.put(data.tag().index(), blocks.add(data));
    }
    TagEditor metadata = withBlockSlots(tables.region(), blocks.firstBlock() + blocks.blockCount());
    placements.forEach(
        (index, to) ->
            metadata.put64(
                PackageTables.FIRST_ENTRY + index * PackageTables.ENTRY_SIZE + 8, to.pack()));
    return metadata;
  }

  /** Grows the block table in place, moving what follows it. */
  private static TagEditor withBlockSlots(TagData region, int needed) {
    int table = PackageTables.firstBlock(region.i32(PackageTables.FIRST_ENTRY - 16));
    int capacity = region.i32(table - 16);
    int growth = Math.max(0, needed - capacity) * BlockRecord.SIZE;
    int end = table + capacity * BlockRecord.SIZE;
    TagEditor grown =
        new TagEditor(region.length() + growth)
            .put(0, region.bytes(0, end))
            .put(end + growth, region.bytes(end, region.length() - end))
            .put64(table - 16, Math.max(capacity, needed));
    if (region.i64(PackageTables.ROOT_PAIRS_FIELD) != 0) {
      grown.put64(
          PackageTables.ROOT_PAIRS_FIELD + 8,
          region.i64(PackageTables.ROOT_PAIRS_FIELD + 8) + growth);
    }
    return grown;
  }
}
