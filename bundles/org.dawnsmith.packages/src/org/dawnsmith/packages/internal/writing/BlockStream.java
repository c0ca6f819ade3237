package org.dawnsmith.packages.internal.writing;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.Placement;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Lays entries end to end, 16-aligned, over new plain blocks of the full size. */
final class BlockStream {
  private static final int BLOCK = BlockCodec.BLOCK_SIZE;
  private static final byte[] ZEROS = new byte[BLOCK];

  private final int firstBlock;
  private final int leastBlocks;
  private final List<TagData> entries = new ArrayList<>();
  private long length;

  BlockStream(int firstBlock, int leastBlocks) {
    this.firstBlock = firstBlock;
    this.leastBlocks = leastBlocks;
  }

  Placement add(TagData data) {
    if (data.length() == 0) {
      return new Placement(0, 0, 0); // The loader wants a block that exists even here.
    }
    long start = length;
    entries.add(data);
    length += Math.ceilDiv(data.length(), 16) * 16L;
    return new Placement(firstBlock + (int) (start / BLOCK), (int) (start % BLOCK), data.length());
  }

  int firstBlock() {
    return firstBlock;
  }

  int blockCount() {
    return Math.max(leastBlocks, (int) Math.ceilDiv(length, BLOCK));
  }

  void writeTo(OutputStream out) throws IOException {
    for (TagData data : entries) {
      data.writeTo(out);
      out.write(ZEROS, 0, -data.length() & 15);
    }
    out.write(ZEROS, 0, (int) ((long) blockCount() * BLOCK - length));
  }

  /** The SHA-1 of each block, without holding more than the entries in memory. */
  List<byte[]> digests() {
    var hasher = new BlockHasher();
    try {
      writeTo(hasher);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return hasher.digests;
  }

  static MessageDigest sha1() {
    try {
      return MessageDigest.getInstance("SHA-1");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java runtime has SHA-1", e);
    }
  }

  @NonNullByDefault({})
  private static final class BlockHasher extends OutputStream {
    final List<byte[]> digests = new ArrayList<>();
    private final MessageDigest digest = sha1();
    private int filled;

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      for (int done = 0; done < length; ) {
        int step = Math.min(length - done, BLOCK - filled);
        digest.update(bytes, offset + done, step);
        done += step;
        filled = (filled + step) % BLOCK;
        if (filled == 0) {
          digests.add(digest.digest());
        }
      }
    }
  }
}
