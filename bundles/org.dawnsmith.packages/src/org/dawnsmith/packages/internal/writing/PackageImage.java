package org.dawnsmith.packages.internal.writing;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A finished package file that is not on disk yet. Equal inputs give equal bytes. */
public final class PackageImage {
  private static final int SIGNATURE_OFFSET = 0x800;
  private static final int MISC_OFFSET = 0x1000;
  private static final int SECTOR = 0x800;

  private final String fileName;
  private final PackageHeader header;
  private final TagData front;
  private final BlockStream blocks;

  /**
   * Completes the header and the new block records.
   *
   * @param metadata with room for the new block records, and all else in place
   */
  PackageImage(
      String fileName, TagEditor header, byte[] misc, TagEditor metadata, BlockStream blocks) {
    this.fileName = fileName;
    this.blocks = blocks;
    int metadataOffset =
        Math.max(MISC_OFFSET + SECTOR, TagEditor.align(MISC_OFFSET + misc.length, SECTOR));
    int dataOffset = TagEditor.align(metadataOffset + metadata.length(), SECTOR);
    long footerOffset = dataOffset + (long) blocks.blockCount() * BlockCodec.BLOCK_SIZE;
    int blockCount = blocks.firstBlock() + blocks.blockCount();
    if (blockCount > PackageTables.MAX_BLOCKS || footerOffset + SECTOR > 0xFFFFFFFFL) {
      throw new Refusal(
          fileName + " would need " + blockCount + " blocks of 256 KiB, more than a package holds");
    }

    if (misc.length > PackageFile.MAX_REGION) {
      throw new Refusal(
          fileName
              + " would need "
              + misc.length
              + " bytes for its names, aliases and dependency records; the mod loader takes at most "
              + PackageFile.MAX_REGION);
    }
    int patch = new PackageHeader(header.toData(Tag.NONE)).patch();
    int table =
        PackageTables.firstBlock(metadata.toData(Tag.NONE).i32(PackageTables.FIRST_ENTRY - 16));
    List<byte[]> digests = blocks.digests();
    for (int i = 0; i < digests.size(); i++) {
      int at = table + (blocks.firstBlock() + i) * BlockRecord.SIZE;
      metadata
          .put(at, new byte[BlockRecord.SIZE])
          .put32(at, dataOffset + i * BlockCodec.BLOCK_SIZE)
          .put32(at + 4, BlockCodec.BLOCK_SIZE)
          .put16(at + 8, patch)
          .put(at + 12, digests.get(i));
    }
    byte[] tables = metadata.put64(PackageTables.BLOCKS_FIELD, blockCount).putSizeWord().toArray();

    describe(header, PackageHeader.MISC_REGION, MISC_OFFSET, misc);
    describe(header, PackageHeader.METADATA_REGION, metadataOffset, tables);
    header
        .put32(PackageHeader.SIGNATURE_OFFSET, SIGNATURE_OFFSET)
        .put32(PackageHeader.BLOCK_COUNT, blockCount)
        .put32(PackageHeader.FOOTER_OFFSET, (int) footerOffset)
        .put32(PackageHeader.FILE_SIZE, (int) (footerOffset + SECTOR));
    this.header = new PackageHeader(header.toData(Tag.NONE));
    front =
        new TagEditor(dataOffset)
            .put(0, header.toArray())
            .put(MISC_OFFSET, misc)
            .put(metadataOffset, tables)
            .toData(Tag.NONE);
  }

  public String fileName() {
    return fileName;
  }

  public PackageHeader header() {
    return header;
  }

  public void writeTo(OutputStream out) throws IOException {
    front.writeTo(out);
    blocks.writeTo(out);
    out.write(new TagEditor(SECTOR).put32(0, 0xDEADBEEF).toArray());
  }

  /** The file as a reader would find it on disk, without writing it. */
  public PackageFile asFile() {
    return new PackageFile(fileName, header, this::read);
  }

  /** Readers ask for a region or for part of a block, and never for the footer. */
  private void read(long offset, ByteBuffer into) throws IOException {
    ByteBuffer rest = into.duplicate();
    var out =
        new OutputStream() {
          @Override
          public void write(int value) {
            rest.put((byte) value);
          }

          @Override
          @NonNullByDefault({})
          public void write(byte[] bytes, int from, int length) {
            rest.put(bytes, from, length);
          }
        };
    if (offset < front.length()) {
      front.writeTo(out, (int) offset, into.remaining());
    } else {
      blocks.write(offset - front.length(), offset - front.length() + into.remaining(), out);
    }
  }

  private static void describe(TagEditor header, int field, int offset, byte[] region) {
    header
        .put32(field, offset)
        .put32(field + 4, region.length)
        .put(field + 8, BlockStream.sha1().digest(region));
  }
}
