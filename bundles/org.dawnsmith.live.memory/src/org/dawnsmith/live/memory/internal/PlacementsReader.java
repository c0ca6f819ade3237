package org.dawnsmith.live.memory.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.LongIndex;
import org.dawnsmith.live.Placements;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads the second section of the World mapping: a row for each object. Only rows that differ from
 * the last snapshot are decoded, and valid data costs no allocation.
 */
final class PlacementsReader {
  private static final int START = 4224;
  private static final int FLAGS = 4;
  private static final int TIME = 8;
  private static final int TOTAL = 20;
  private static final int OVERFLOW = 24;
  private static final int EXCLUDED = 48;
  private static final Section.Rows ROWS = new Section.Rows(16, 64, 80, Placements.CAPACITY);

  private static final int AVAILABLE_AND_COMPLETE = 1 | 2;
  private static final int TRUNCATED = 4;

  private static final int IDENTITY = 0;
  private static final int LIST = 8;
  private static final int ENTRY = 12;
  private static final int HANDLE = 16;
  private static final int GENERATION = 20;
  private static final int CLASS = 24;
  private static final int POSE = 32;
  private static final int ROW_TIME = 64;
  private static final int ROW_FLAGS = 72;

  private static final int TRANSFORM_VALID = 1;
  private static final int DYNAMIC = 2;
  private static final int SCALE_VALID = 4;
  private static final int PLACED_NOT_HIDDEN = 8;
  private static final int PLAYER_ATTACHED = 16;
  private static final int STATE_KNOWN = 32;
  private static final int POSE_FLAGS = Placements.HAS_POSE | Placements.HAS_SCALE;

  /** A buffer's own getters check more, which costs as much as all the rest of a row. */
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final EditorChannel channel;
  private final Section section;
  private final Placements rows = new Placements();
  private final LongIndex seen = new LongIndex(Placements.CAPACITY);
  private final long[] rowTimes = new long[Placements.CAPACITY];

  /** Each row's flags for as long as its pose is fresh. */
  private final byte[] freshFlags = new byte[Placements.CAPACITY];

  private @Nullable Problem problem;
  private long time;
  private long oldestPose = Long.MAX_VALUE;

  PlacementsReader(EditorChannel channel) {
    this.channel = channel;
    section = Section.at(channel, START, ROWS.offset(), MappingFields.NONE, ROWS);
  }

  /** None if the last snapshot was invalid or is stale. */
  Placements rows() {
    return rows;
  }

  /** Answers whether the {@link #rows} may have changed. */
  boolean poll(List<Problem> problems) {
    boolean isNew = section.copyIfNew();
    long now = channel.now();
    if (isNew) {
      try {
        decode(section.data(), now);
        problem = null;
      } catch (Invalid invalid) {
        rows.reset(false);
        problem = invalid.about("placement");
      }
    }
    if (problem instanceof Problem found) {
      problems.add(found);
    }
    return expire(now) || isNew;
  }

  boolean isOutOfStep() {
    return section.isOutOfStep();
  }

  private void decode(ByteBuffer data, long now) throws Invalid {
    int count = ROWS.count(data, "rows");
    long known = count + Integer.toUnsignedLong(data.getInt(EXCLUDED));
    long total = Integer.toUnsignedLong(data.getInt(TOTAL));
    Invalid.unless(known <= total, "it has more rows than the game has objects");
    int flags = data.getInt(FLAGS);
    time = data.getLong(TIME);
    int kept = rows.count();
    rows.resize(
        count,
        MappingFields.has(flags, AVAILABLE_AND_COMPLETE)
            && !MappingFields.has(flags, TRUNCATED)
            && data.getLong(OVERFLOW) == 0
            && known == total);
    decodeRows(data.array(), section.previous().array(), kept);
    applyFreshness(now);
  }

  private void decodeRows(byte[] data, byte[] previous, int kept) throws Invalid {
    int count = rows.count();
    boolean hasNewIds = false;
    for (int row = 0; row < count; row++) {
      int at = ROWS.offset(row);
      rowTimes[row] = i64(data, at + ROW_TIME);
      if (row >= kept || differs(data, previous, at)) {
        hasNewIds |= row >= kept || i64(data, at + HANDLE) != i64(previous, at + HANDLE);
        decodeRow(data, row);
      }
    }
    if (hasNewIds) {
      requireDistinct(data, count);
    }
  }

  /** Leaves out the row's time, which every scan renews. */
  private static boolean differs(byte[] data, byte[] previous, int at) {
    long bits = i32(data, at + ROW_FLAGS) ^ i32(previous, at + ROW_FLAGS);
    for (int field = LIST; field < ROW_TIME; field += Long.BYTES) {
      bits |= i64(data, at + field) ^ i64(previous, at + field);
    }
    return bits != 0;
  }

  private void requireDistinct(byte[] data, int count) throws Invalid {
    seen.clear();
    for (int row = 0; row < count; row++) {
      Invalid.unless(
          seen.putIfAbsent(i64(data, ROWS.offset(row) + HANDLE), row) == LongIndex.ABSENT,
          "an object is listed twice");
    }
  }

  private void decodeRow(byte[] data, int row) throws Invalid {
    int at = ROWS.offset(row);
    Invalid.unless(i32(data, at + HANDLE) != MappingFields.NONE, "a row has no handle");
    float[] poses = rows.poses();
    int first = row * Placements.POSE;
    float zero = 0;
    for (int lane = 0; lane < Placements.POSE; lane++) {
      float value = Float.intBitsToFloat(i32(data, at + POSE + lane * Float.BYTES));
      poses[first + lane] = value;
      zero += value - value;
    }
    Invalid.unless(zero == 0, MappingFields.NOT_FINITE);
    int flags = i32(data, at + ROW_FLAGS);
    boolean hasPose =
        MappingFields.has(flags, TRANSFORM_VALID)
            && MappingFields.normalize(poses, first + Placements.ROTATION);
    freshFlags[row] = (byte) translate(flags, hasPose);
    rows.set(
        row,
        i32(data, at + HANDLE),
        i32(data, at + GENERATION),
        i32(data, at + LIST),
        i32(data, at + ENTRY),
        i32(data, at + CLASS));
    rows.setIdentity(row, i64(data, at + IDENTITY));
  }

  private static int translate(int flags, boolean hasPose) {
    return (MappingFields.has(flags, DYNAMIC) ? Placements.SPAWNED : 0)
        | ((flags & (STATE_KNOWN | PLACED_NOT_HIDDEN)) != STATE_KNOWN ? Placements.PLACED : 0)
        | (MappingFields.has(flags, PLAYER_ATTACHED) ? Placements.ON_PLAYER : 0)
        | (hasPose ? Placements.HAS_POSE : 0)
        | (hasPose && MappingFields.has(flags, SCALE_VALID) ? Placements.HAS_SCALE : 0);
  }

  /** Drops the snapshot, or single poses, that have grown stale; answers whether there were any. */
  private boolean expire(long now) {
    if (!MappingFields.isFresh(time, now, WorldReader.FRESH_MILLIS)) {
      boolean hadAny = rows.count() > 0 || rows.isExhaustive();
      rows.reset(false);
      return hadAny;
    }
    if (now - oldestPose <= WorldReader.FRESH_MILLIS) {
      return false;
    }
    applyFreshness(now);
    return true;
  }

  private void applyFreshness(long now) {
    long oldest = Long.MAX_VALUE;
    for (int row = 0; row < rows.count(); row++) {
      if (MappingFields.isFresh(rowTimes[row], now, WorldReader.FRESH_MILLIS)) {
        rows.setFlags(row, freshFlags[row]);
        oldest = Math.min(oldest, rowTimes[row]);
      } else {
        rows.setFlags(row, freshFlags[row] & ~POSE_FLAGS);
        // A time from the future must not become fresh by waiting.
        rowTimes[row] = 0;
      }
    }
    oldestPose = oldest;
  }

  private static int i32(byte[] data, int offset) {
    return (int) INTS.get(data, offset);
  }

  private static long i64(byte[] data, int offset) {
    return (long) LONGS.get(data, offset);
  }
}
