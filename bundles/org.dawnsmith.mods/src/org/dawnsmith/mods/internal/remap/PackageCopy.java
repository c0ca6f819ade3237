package org.dawnsmith.mods.internal.remap;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.internal.combining.MergeFile;
import org.dawnsmith.mods.internal.loader.PackageName;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageTables;

/** A package file and its merge data with some values changed, and the digests that cover them. */
final class PackageCopy {
  private static final int DIGEST_IN_BLOCK_RECORD = 12;
  private static final int DIGEST_IN_REGION_FIELD = 8;

  final PackageFile file;
  final PackageTables tables;
  final TagData misc;

  private final TagEditor newMisc;
  private final TagEditor newMetadata;

  /** By their offset in the file. */
  private final SortedMap<Long, TagEditor> blocks = new TreeMap<>();

  private final Optional<TagEditor> mergeData;
  private boolean isChanged;

  PackageCopy(Path path) {
    file = PackageFile.open(path);
    if (file.header().layout() != 1) {
      throw Refusal.in(path, "its tables are not of layout 1");
    }
    tables = file.tables();
    misc = file.misc().bytes();
    newMisc = misc.edit();
    newMetadata = tables.region().edit();
    mergeData = MergeFile.beside(path).map(TagData::edit);
  }

  TagEditor editMisc() {
    isChanged = true;
    return newMisc;
  }

  Optional<TagEditor> editMergeData() {
    isChanged = true;
    return mergeData;
  }

  /** A plain block that lies in this file. */
  TagEditor editBlock(BlockRecord block) {
    isChanged = true;
    return blocks.computeIfAbsent(
        block.offset(),
        offset ->
            TagData.wrap(Tag.NONE, file.read(offset, block.size(), "block " + block.index()))
                .edit());
  }

  /** Renews this file's records of the changed blocks that lie in a generation of its package. */
  void follow(PackageCopy holder) {
    for (int index = 0; index < tables.blockCount(); index++) {
      BlockRecord block = tables.block(index);
      if (block.patch() == holder.file.header().patch()
          && holder.blocks.get(block.offset()) instanceof TagEditor bytes) {
        newMetadata.put(block.at() + DIGEST_IN_BLOCK_RECORD, sha1(bytes));
        isChanged = true;
      }
    }
  }

  /** The copy in that folder, or the file itself if it needs none. */
  Path writeInto(Path folder, int packageId) {
    if (!isChanged && packageId == file.header().packageId()) {
      return file.path();
    }
    Path copy =
        folder.resolve(PackageName.of(file.path()).orElseThrow().withId(packageId).fileName());
    byte[] digest = sha1(newMetadata);
    TagEditor header =
        file.header()
            .bytes()
            .edit()
            .put16(PackageHeader.PACKAGE_ID, packageId)
            .put(PackageHeader.METADATA_REGION + DIGEST_IN_REGION_FIELD, digest);
    var parts = new TreeMap<>(blocks);
    if (misc.length() > 0) {
      header.put(PackageHeader.MISC_REGION + DIGEST_IN_REGION_FIELD, sha1(newMisc));
      parts.put(file.header().u32(PackageHeader.MISC_REGION), newMisc);
    }
    parts.put(file.header().u32(PackageHeader.METADATA_REGION), newMetadata);
    parts.put(0L, header);
    Disk.Content content = out -> write(parts, out);
    // Another simulated game may be reading the copy of an earlier start.
    if (!Files.exists(copy) || !SafeFiles.holds(copy, content)) {
      SafeFiles.LOCAL.replace(copy, content);
    }
    if (mergeData.isPresent()) {
      SafeFiles.LOCAL.replace(
          MergeFile.pathOf(copy),
          MergeFile.renamed(
              mergeData.get().toData(Tag.NONE),
              file.header(),
              new PackageHeader(header.toData(Tag.NONE))));
    } else {
      SafeFiles.LOCAL.discard(MergeFile.pathOf(copy));
    }
    return copy;
  }

  private void write(SortedMap<Long, TagEditor> parts, OutputStream out) throws IOException {
    long at = 0;
    for (Map.Entry<Long, TagEditor> part : parts.entrySet()) {
      if (part.getKey() < at) {
        throw file.corrupt("two of its parts overlap at byte " + part.getKey());
      }
      copy(at, part.getKey(), out);
      out.write(part.getValue().toArray());
      at = part.getKey() + part.getValue().length();
    }
    copy(at, file.length(), out);
  }

  private void copy(long from, long to, OutputStream out) throws IOException {
    for (long at = from; at < to; at += BlockCodec.BLOCK_SIZE) {
      out.write(file.read(at, Math.min(BlockCodec.BLOCK_SIZE, to - at), "its data"));
    }
  }

  private static byte[] sha1(TagEditor bytes) {
    try {
      return MessageDigest.getInstance("SHA-1").digest(bytes.toArray());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
