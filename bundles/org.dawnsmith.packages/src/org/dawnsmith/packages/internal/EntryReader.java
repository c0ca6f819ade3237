package org.dawnsmith.packages.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.codecs.BlockDecoder;
import org.dawnsmith.packages.internal.files.BlockRecord;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.dawnsmith.packages.internal.files.Placement;

/** Joins an entry's bytes from its blocks, in whichever generation each one lies. */
public final class EntryReader {
  /** The tables of a stock installation's current files fit. */
  private static final long TABLE_CACHE_BYTES = 128L << 20;

  private static final long BLOCK_CACHE_BYTES = 64L << 20;
  private static final int TRUSTED_SIZE = 8 << 20;

  /** This much of a plain block is read straight into place, which also spares the cache. */
  private static final int DIRECT_SIZE = 32 << 10;

  private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

  private final PackageSet packages;
  private final BlockDecoder decoder;
  private final BoundedCache<PackageFile, PackageTables> tables =
      new BoundedCache<>(TABLE_CACHE_BYTES, PackageTables::byteSize);
  private final BoundedCache<Long, byte[]> blocks =
      new BoundedCache<>(BLOCK_CACHE_BYTES, block -> block.length);

  /** Arrays of a block's size, so that streaming many entries makes no garbage of their size. */
  private final Queue<byte[]> spare = new ConcurrentLinkedQueue<>();

  public EntryReader(PackageSet packages, BlockDecoder decoder) {
    this.packages = packages;
    this.decoder = decoder;
  }

  public PackageTables tables(PackageFile file) {
    return tables.get(file, file::tables);
  }

  public byte[] read(Entry entry) {
    var pieces = new Pieces(entry);
    // A damaged size can claim gigabytes, so a larger array than the file grows only as blocks
    // prove it.
    var bytes = new byte[(int) Math.min(pieces.size, Math.max(TRUSTED_SIZE, pieces.file.length()))];
    while (pieces.done < pieces.size) {
      if (bytes.length < pieces.size && bytes.length - pieces.done < BlockCodec.BLOCK_SIZE) {
        bytes = Arrays.copyOf(bytes, (int) Math.min(pieces.size, 2L * bytes.length));
      }
      pieces.next(bytes, pieces.done);
    }
    return bytes;
  }

  /** Writes the entry's bytes a block at a time. */
  public void writeTo(Entry entry, OutputStream out) throws IOException {
    var pieces = new Pieces(entry);
    byte[] piece = takeSpare();
    while (pieces.done < pieces.size) {
      out.write(piece, 0, pieces.next(piece, 0));
    }
    spare.add(piece);
  }

  /** Whether the entry has those bytes. */
  public boolean holds(Entry entry, TagData data) {
    var pieces = new Pieces(entry);
    if (pieces.size != data.length()) {
      return false;
    }
    byte[] piece = takeSpare();
    ByteBuffer expected = data.view();
    boolean isSame = true;
    while (isSame && pieces.done < pieces.size) {
      int length = pieces.next(piece, 0);
      isSame =
          ByteBuffer.wrap(piece, 0, length).equals(expected.slice(pieces.done - length, length));
    }
    spare.add(piece);
    return isSame;
  }

  private byte[] takeSpare() {
    return Objects.requireNonNullElseGet(spare.poll(), () -> new byte[BlockCodec.BLOCK_SIZE]);
  }

  /** An entry's share of each of its blocks, in turn. */
  private final class Pieces {
    final PackageFile file;
    final int size;
    int done;
    private final Tag tag;
    private final PackageTables table;
    private int index;
    private int offset;

    Pieces(Entry entry) {
      tag = entry.tag();
      file = packages.current(tag.packageId()).orElseThrow();
      table = tables(file);
      Placement placement = table.placement(tag.index());
      index = placement.block();
      offset = placement.offset();
      long room = (long) (table.blockCount() - index) * BlockCodec.BLOCK_SIZE - offset;
      if (entry.size() > Math.clamp(room, 0, LARGEST_ARRAY)) {
        throw damage("claims " + entry.size() + " bytes, more than its blocks hold");
      }
      size = (int) entry.size();
    }

    /** Puts the next piece at an index of an array, and returns its length. */
    int next(byte[] into, int at) {
      if (index >= table.blockCount()) {
        throw overrun();
      }
      BlockRecord block = table.block(index);
      int length = (int) Math.min(size - done, block.size() - offset);
      if (block.flags() == 0 && length >= DIRECT_SIZE) {
        PackageFile holder = holderOf(block);
        holder.read(block.offset() + offset, ByteBuffer.wrap(into, at, length), "block " + index);
      } else {
        byte[] bytes = blocks.get((long) block.packageId() << 32 | index, () -> decoded(block));
        length = Math.min(size - done, bytes.length - offset);
        if (length <= 0) {
          throw overrun();
        }
        System.arraycopy(bytes, offset, into, at, length);
      }
      done += length;
      offset = 0;
      index++;
      return length;
    }

    private byte[] decoded(BlockRecord block) {
      PackageFile holder = holderOf(block);
      return decoder.decode(
          holder.read(block.offset(), block.size(), "block " + index), block, holder.path());
    }

    private PackageFile holderOf(BlockRecord block) {
      if (block.size() < 1 || block.size() > BlockCodec.BLOCK_SIZE) {
        throw file.corrupt("block " + index + " has an impossible size, " + block.size());
      }
      PackageFile holder = packages.generation(file, block.patch());
      holder.require(block.offset(), block.size(), "block " + index);
      return holder;
    }

    private Refusal overrun() {
      return damage("runs past the end of block " + index);
    }

    private EntryDamage damage(String cause) {
      return new EntryDamage(file.corrupt("tag " + tag + " " + cause).problem());
    }
  }
}
