package org.dawnsmith.mods.internal.merge;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.packages.TagData;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Finds the runs of {@link Diffs} in stock bytes that are written to it in pieces of any size. */
@NonNullByDefault({})
final class DiffRuns extends OutputStream {
  private static final int HEADER_SIZE = 8;
  private static final int NO_RUN = -1;
  private static final int NEAR = 4;
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private final ByteBuffer built;
  private final int limit;
  private final ByteBuffer sizeWord = littleEndian(new byte[Long.BYTES]);
  private ByteBuffer records;
  private int position;
  private int runStart = NO_RUN;
  private int count;
  private long size;

  /**
   * @param expected how many bytes of records to make room for at once
   * @param limit beyond this many, records are only counted
   */
  DiffRuns(TagData built, int expected, int limit) {
    this.built = built.view();
    this.limit = limit;
    records = littleEndian(new byte[expected]);
  }

  void findIn(Disk.Content stock) throws IOException {
    stock.writeTo(this);
    endRun();
  }

  int count() {
    return count;
  }

  long size() {
    return size;
  }

  boolean hasRecords() {
    return size <= limit;
  }

  void writeRecords(OutputStream out) throws IOException {
    out.write(records.array(), 0, records.position());
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    int head = Math.min(length, sizeWord.remaining());
    if (head > 0) {
      sizeWord.put(bytes, offset, head);
      scan(bytes, offset, head);
      if (!sizeWord.hasRemaining() && sizeWord.getLong(0) == built.limit()) {
        endRun();
      }
    }
    scan(bytes, offset + head, length - head);
  }

  private void scan(byte[] bytes, int offset, int length) {
    ByteBuffer stock = ByteBuffer.wrap(bytes).slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer other = built.slice(position, length).order(ByteOrder.LITTLE_ENDIAN);
    int base = position;
    int from = runStart == NO_RUN ? nextDifference(stock, other, 0) : 0;
    while (from < length) {
      int to = nextSame(stock, other, from);
      if (runStart == NO_RUN) {
        startRun(base + from);
      }
      if (reserve(to - from)) {
        records.put(bytes, offset + from, to - from);
      }
      position = base + to;
      if (to < length) {
        endRun();
      }
      from = nextDifference(stock, other, to);
    }
    position = base + length;
  }

  private void startRun(int start) {
    runStart = start;
    count++;
    if (reserve(HEADER_SIZE)) {
      records.putInt(start).putInt(0);
    }
  }

  private void endRun() {
    if (runStart != NO_RUN && hasRecords()) {
      int length = position - runStart;
      records.putInt(records.position() - length - Integer.BYTES, length);
    }
    runStart = NO_RUN;
  }

  /** Counts that many more bytes of records, and says whether they are kept. */
  private boolean reserve(int more) {
    size += more;
    if (hasRecords() && more > records.remaining()) {
      records = littleEndian(new byte[(int) Math.min(limit, 2 * size)]).put(records.flip());
    }
    return hasRecords();
  }

  /** In heavily changed bytes that is close, and a search would cost more than it saves. */
  private static int nextDifference(ByteBuffer one, ByteBuffer other, int from) {
    int rest = one.limit() - from;
    for (int at = from; at < from + Math.min(rest, NEAR); at++) {
      if (one.get(at) != other.get(at)) {
        return at;
      }
    }
    int same = one.slice(from, rest).mismatch(other.slice(from, rest));
    return from + (same < 0 ? rest : same);
  }

  private static int nextSame(ByteBuffer one, ByteBuffer other, int from) {
    int at = from;
    while (at <= one.limit() - Long.BYTES && !hasZeroByte(one.getLong(at) ^ other.getLong(at))) {
      at += Long.BYTES;
    }
    while (at < one.limit() && one.get(at) != other.get(at)) {
      at++;
    }
    return at;
  }

  private static boolean hasZeroByte(long word) {
    return (word - LOW_BITS & ~word & HIGH_BITS) != 0;
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
