package org.dawnsmith.packages.internal;

import java.util.Arrays;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.internal.codecs.BlockDecoder;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.dawnsmith.packages.internal.files.Placement;
import org.dawnsmith.packages.internal.files.Tables;

/** Joins an entry's bytes from its blocks, in whichever generation each one lies. */
public final class EntryReader {
  /** The tables of a stock installation's current files fit. */
  private static final long TABLE_CACHE_BYTES = 128L << 20;

  private static final long BLOCK_CACHE_BYTES = 64L << 20;
  private static final int TRUSTED_SIZE = 8 << 20;
  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

  private final PackageSet packages;
  private final BlockDecoder decoder;
  private final BoundedCache<PackageFile, Tables> tables =
      new BoundedCache<>(TABLE_CACHE_BYTES, Tables::byteSize);
  private final BoundedCache<Long, byte[]> blocks =
      new BoundedCache<>(BLOCK_CACHE_BYTES, block -> block.length);

  public EntryReader(PackageSet packages, BlockDecoder decoder) {
    this.packages = packages;
    this.decoder = decoder;
  }

  public Tables tables(PackageFile file) {
    return tables.get(file, file::tables);
  }

  public byte[] read(Entry entry) {
    PackageFile file = packages.current(entry.tag().packageId()).orElseThrow();
    Tables table = tables(file);
    Placement placement = table.placement(entry.tag().index());
    long room =
        (long) (table.blockCount() - placement.block()) * BlockCodec.BLOCK_SIZE
            - placement.offset();
    if (entry.size() > Math.clamp(room, 0, LARGEST_ARRAY)) {
      throw file.corrupt(
          "tag " + entry.tag() + " claims " + entry.size() + " bytes, more than its blocks hold");
    }
    int size = (int) entry.size();
    // A damaged size can claim gigabytes, so a large array grows only as blocks prove it.
    var bytes = new byte[Math.min(size, TRUSTED_SIZE)];
    int done = 0;
    int offset = placement.offset();
    for (int index = placement.block(); done < size; index++) {
      byte[] block = index < table.blockCount() ? block(file, table.block(index)) : new byte[0];
      if (offset >= block.length) {
        throw file.corrupt("tag " + entry.tag() + " runs past the end of block " + index);
      }
      int length = Math.min(size - done, block.length - offset);
      if (length > bytes.length - done) {
        bytes = Arrays.copyOf(bytes, (int) Math.min(size, 2L * bytes.length));
      }
      System.arraycopy(block, offset, bytes, done, length);
      done += length;
      offset = 0;
    }
    return bytes;
  }

  private byte[] block(PackageFile current, BlockRecord block) {
    return blocks.get(
        (long) block.packageId() << 32 | block.index(),
        () -> {
          if (block.size() < 1 || block.size() > BlockCodec.BLOCK_SIZE) {
            throw current.corrupt(
                "block " + block.index() + " has an impossible size, " + block.size());
          }
          PackageFile holder = packages.generation(current, block.patch());
          byte[] stored = holder.read(block.offset(), block.size(), "block " + block.index());
          return decoder.decode(stored, block, holder.path());
        });
  }
}
