package org.dawnsmith.packages.internal.writing;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.Placement;

/** Lays entries end to end, 16-aligned, over new plain blocks of the full size. */
final class BlockStream {
  private static final int BLOCK = BlockCodec.BLOCK_SIZE;
  private static final byte[] ZEROS = new byte[BLOCK];

  private final int firstBlock;
  private final int leastBlocks;

  /** By where each starts. */
  private final NavigableMap<Long, TagData> entries = new TreeMap<>();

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
    entries.put(start, data);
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
    for (int block = 0; block < blockCount(); block++) {
      writeBlock(block, out);
    }
  }

  /** The SHA-1 of each block, without holding more than the entries in memory. */
  List<byte[]> digests() {
    return Parallel.map(IntStream.range(0, blockCount()).boxed().toList(), this::digest);
  }

  private byte[] digest(int block) {
    MessageDigest digest = sha1();
    try {
      writeBlock(block, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return digest.digest();
  }

  private void writeBlock(int block, OutputStream out) throws IOException {
    write((long) block * BLOCK, (block + 1L) * BLOCK, out);
  }

  /** Writes a range of the blocks that is no longer than one of them. */
  void write(long start, long end, OutputStream out) throws IOException {
    long at = start;
    long first = entries.isEmpty() ? 0 : entries.floorKey(at);
    for (Map.Entry<Long, TagData> entry : entries.subMap(first, end).entrySet()) {
      long from = Math.max(at, entry.getKey());
      long to = Math.min(end, entry.getKey() + entry.getValue().length());
      if (from < to) {
        out.write(ZEROS, 0, (int) (from - at));
        entry.getValue().writeTo(out, (int) (from - entry.getKey()), (int) (to - from));
        at = to;
      }
    }
    out.write(ZEROS, 0, (int) (end - at));
  }

  static MessageDigest sha1() {
    try {
      return MessageDigest.getInstance("SHA-1");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java runtime has SHA-1", e);
    }
  }
}
