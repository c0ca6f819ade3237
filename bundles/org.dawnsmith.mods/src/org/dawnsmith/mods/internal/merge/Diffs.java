package org.dawnsmith.mods.internal.merge;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Supplier;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.packages.TagData;

/**
 * The maximal runs in which an entry differs from stock bytes of the same size, with none crossing
 * the size word's edge.
 *
 * @param size of their records in a merge file
 * @param records writes those
 */
public record Diffs(int count, long size, Disk.Content records) {
  static final Diffs NONE = new Diffs(0, 0, out -> {});

  private static final int HEADER_SIZE = 8;

  /** Records up to this share of their entry stay in memory; larger ones are made again. */
  private static final int KEPT_SHARE = 16;

  private static final int NEAR = 4;
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  /**
   * @param installed reads the stock bytes
   */
  static Diffs of(TagData built, Supplier<byte[]> installed) {
    byte[] stock = installed.get();
    var kept = new ByteArrayOutputStream();
    var runs = new Runs(stock, built);
    int count = 0;
    long size = 0;
    for (; runs.advance(); count++) {
      size += HEADER_SIZE + runs.end - runs.start;
      if (size <= stock.length / KEPT_SHARE) {
        kept.writeBytes(runs.header());
        kept.write(stock, runs.start, runs.end - runs.start);
      }
    }
    return new Diffs(
        count,
        size,
        kept.size() == size ? kept::writeTo : out -> write(installed.get(), built, out));
  }

  private static void write(byte[] stock, TagData built, OutputStream out) throws IOException {
    for (var runs = new Runs(stock, built); runs.advance(); ) {
      out.write(runs.header());
      out.write(stock, runs.start, runs.end - runs.start);
    }
  }

  /** Steps from one run to the next. */
  private static final class Runs {
    private final ByteBuffer stock;
    private final ByteBuffer built;
    private final int length;
    private final int edge;
    int start;
    int end;

    Runs(byte[] stockBytes, TagData builtData) {
      stock = ByteBuffer.wrap(stockBytes).order(ByteOrder.LITTLE_ENDIAN);
      built = builtData.view();
      length = stockBytes.length;
      edge = length >= Long.BYTES && stock.getLong(0) == length ? Long.BYTES : 0;
    }

    boolean advance() {
      start = nextDifference();
      if (start == length) {
        return false;
      }
      int limit = start < edge ? edge : length;
      int at = start + 1;
      while (at <= limit - Long.BYTES && !hasZeroByte(stock.getLong(at) ^ built.getLong(at))) {
        at += Long.BYTES;
      }
      while (at < limit && stock.get(at) != built.get(at)) {
        at++;
      }
      end = at;
      return true;
    }

    /** In heavily changed bytes that is close, and a search would cost more than it saves. */
    private int nextDifference() {
      for (int at = end; at < Math.min(length, end + (long) NEAR); at++) {
        if (stock.get(at) != built.get(at)) {
          return at;
        }
      }
      int same = stock.slice(end, length - end).mismatch(built.slice(end, length - end));
      return same < 0 ? length : end + same;
    }

    byte[] header() {
      return ByteBuffer.allocate(HEADER_SIZE)
          .order(ByteOrder.LITTLE_ENDIAN)
          .putInt(start)
          .putInt(end - start)
          .array();
    }

    private static boolean hasZeroByte(long word) {
      return (word - LOW_BITS & ~word & HIGH_BITS) != 0;
    }
  }
}
