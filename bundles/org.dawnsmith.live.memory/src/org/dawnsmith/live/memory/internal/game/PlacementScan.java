package org.dawnsmith.live.memory.internal.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.simulator.internal.world.GameObject;
import org.dawnsmith.simulator.internal.world.ObjectRegistry;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/**
 * Reads the object registry a little on each frame, and publishes the rows when it has them all.
 */
final class PlacementScan {
  private static final int SECTION = 4224;
  private static final int FLAGS = 4;
  private static final int TIME = 8;
  private static final int COUNT = 16;
  private static final int TOTAL = 20;
  private static final int OVERFLOW = 24;
  private static final int EPOCH = 32;
  private static final int STARTED = 40;
  private static final int EXCLUDED = 48;
  private static final int ROWS = 64;
  private static final int AVAILABLE_AND_COMPLETE = 3;

  private static final int ROW_SIZE = 80;
  private static final int HANDLE = 16;
  private static final int GENERATION = 20;
  private static final int CLASS = 24;
  private static final int DATUM_FLAGS = 28;
  private static final int TRANSFORM = 32;
  private static final int ROW_TIME = 64;
  private static final int ROW_FLAGS = 72;
  private static final int TRANSFORM_AND_SCALE_VALID = 1 | 4;
  private static final int DYNAMIC = 2;
  private static final int PLACED_NOT_HIDDEN = 8;
  private static final int PLAYER_ATTACHED = 16;
  private static final int STATE_KNOWN = 32;

  private static final long NANOS_PER_FRAME = 500_000;

  /** Read on each frame however long it takes, so that a busy machine still finishes a scan. */
  private static final int LEAST_PER_FRAME = 128;

  private final RunningLevel world;
  private final Pace starts = new Pace(50);
  private final FieldWriter rows = FieldWriter.allocate(ObjectRegistry.SLOTS * ROW_SIZE);
  private final Deque<GameObject> unread = new ArrayDeque<>();
  private final List<GameObject> read = new ArrayList<>();
  private List<GameObject> published = List.of();
  private int total;
  private long started;
  private long epoch;

  PlacementScan(RunningLevel world) {
    this.world = world;
  }

  /** The objects of the last scan that finished. */
  List<GameObject> published() {
    return published;
  }

  /** Publishes that nothing is known yet. */
  void forget(Mapping mapping) {
    unread.clear();
    published = List.of();
    FieldWriter.publish(
        mapping, SECTION, section -> section.zero(FLAGS, ROWS - FLAGS).u64(EPOCH, ++epoch));
  }

  void advance(Mapping mapping, long now) {
    long deadline = System.nanoTime() + NANOS_PER_FRAME;
    if (unread.isEmpty()) {
      if (!starts.isDue(now)) {
        return;
      }
      unread.addAll(world.registry().all());
      read.clear();
      total = unread.size();
      started = now;
    }
    for (int done = 0;
        !unread.isEmpty() && (done < LEAST_PER_FRAME || System.nanoTime() < deadline);
        done++) {
      GameObject object = unread.remove();
      if (!object.isDestroyed()) {
        write(rows.at(read.size() * ROW_SIZE), object, now);
        read.add(object);
      }
    }
    if (unread.isEmpty()) {
      published = List.copyOf(read);
      FieldWriter.publish(
          mapping,
          SECTION,
          section ->
              section
                  .u32(FLAGS, AVAILABLE_AND_COMPLETE)
                  .u64(TIME, now)
                  .u32(COUNT, read.size())
                  .u32(TOTAL, total)
                  .u64(OVERFLOW, world.unregistered())
                  .u64(EPOCH, ++epoch)
                  .u64(STARTED, started)
                  .u32(EXCLUDED, total - read.size())
                  .copy(ROWS, rows.bytes().array(), read.size() * ROW_SIZE));
    }
  }

  private void write(FieldWriter row, GameObject object, long now) {
    var datum = new Datum(object);
    boolean valid = datum.hasTransform();
    boolean carried = object.parent().filter(world.player().object()::equals).isPresent();
    datum.writeOrigin(row);
    row.u32(HANDLE, object.handle())
        .u32(GENERATION, object.generation())
        .u32(CLASS, datum.classTag())
        .u32(DATUM_FLAGS, datum.flags())
        .transform(TRANSFORM, valid ? object.body().pose() : Pose.IDENTITY)
        .u64(ROW_TIME, valid ? now : 0)
        .u32(
            ROW_FLAGS,
            STATE_KNOWN
                | FieldWriter.flag(valid, TRANSFORM_AND_SCALE_VALID)
                | FieldWriter.flag(datum.isSpawned(), DYNAMIC)
                | FieldWriter.flag(datum.isPlacedAndNotHidden(), PLACED_NOT_HIDDEN)
                | FieldWriter.flag(carried, PLAYER_ATTACHED));
  }
}
