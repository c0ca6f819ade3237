package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.game.LongIndex;
import org.dawnsmith.live.game.Placements;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads the second section of the World mapping: a row for each object. Valid data costs no
 * allocation.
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

  private final Channel channel;
  private final Section section;
  private final Placements rows = new Placements();
  private final LongIndex seen = new LongIndex(Placements.CAPACITY);
  private final long[] rowTimes = new long[Placements.CAPACITY];
  private @Nullable Problem problem;
  private long time;
  private long oldestPose = Long.MAX_VALUE;

  PlacementsReader(Channel channel) {
    this.channel = channel;
    section = Section.at(channel, START, ROWS.offset(), Fields.NONE, ROWS);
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
    rows.reset(
        Fields.has(flags, AVAILABLE_AND_COMPLETE)
            && !Fields.has(flags, TRUNCATED)
            && data.getLong(OVERFLOW) == 0
            && known == total);
    seen.clear();
    oldestPose = Long.MAX_VALUE;
    for (int row = 0; row < count; row++) {
      decodeRow(data, row, now);
    }
  }

  private void decodeRow(ByteBuffer data, int row, long now) throws Invalid {
    int at = ROWS.offset(row);
    long id = LongIndex.pair(data.getInt(at + HANDLE), data.getInt(at + GENERATION));
    Invalid.unless(data.getInt(at + HANDLE) != Fields.NONE, "a row has no handle");
    Invalid.unless(seen.putIfAbsent(id, row) == LongIndex.ABSENT, "an object is listed twice");
    float[] poses = rows.poses();
    int first = row * Placements.POSE;
    for (int lane = 0; lane < Placements.POSE; lane++) {
      poses[first + lane] = Fields.finite(data, at + POSE + lane * Float.BYTES);
    }
    int flags = data.getInt(at + ROW_FLAGS);
    rowTimes[row] = data.getLong(at + ROW_TIME);
    boolean hasPose =
        Fields.has(flags, TRANSFORM_VALID)
            && Fields.isFresh(rowTimes[row], now, WorldReader.FRESH_MILLIS)
            && Fields.normalize(poses, first + Placements.ROTATION);
    if (hasPose) {
      oldestPose = Math.min(oldestPose, rowTimes[row]);
    }
    rows.add(
        id,
        LongIndex.pair(data.getInt(at + LIST), data.getInt(at + ENTRY)),
        data.getInt(at + CLASS),
        translate(flags, hasPose));
  }

  private static int translate(int flags, boolean hasPose) {
    return (Fields.has(flags, DYNAMIC) ? Placements.SPAWNED : 0)
        | ((flags & (STATE_KNOWN | PLACED_NOT_HIDDEN)) != STATE_KNOWN ? Placements.PLACED : 0)
        | (Fields.has(flags, PLAYER_ATTACHED) ? Placements.ON_PLAYER : 0)
        | (hasPose ? Placements.HAS_POSE : 0)
        | (hasPose && Fields.has(flags, SCALE_VALID) ? Placements.HAS_SCALE : 0);
  }

  /** Drops the snapshot, or single poses, that have grown stale; answers whether there were any. */
  private boolean expire(long now) {
    if (!Fields.isFresh(time, now, WorldReader.FRESH_MILLIS)) {
      boolean hadAny = rows.count() > 0 || rows.isExhaustive();
      rows.reset(false);
      return hadAny;
    }
    if (now - oldestPose <= WorldReader.FRESH_MILLIS) {
      return false;
    }
    oldestPose = Long.MAX_VALUE;
    for (int row = 0; row < rows.count(); row++) {
      if (!Fields.isFresh(rowTimes[row], now, WorldReader.FRESH_MILLIS)) {
        rows.forgetPose(row);
      } else {
        oldestPose = Math.min(oldestPose, rowTimes[row]);
      }
    }
    return true;
  }
}
