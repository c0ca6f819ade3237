package org.dawnsmith.bench.live;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.Processes;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.packages.Tag;

/**
 * The game's side of the link, as bare bytes: a camera, a world and a full scan of one table's
 * rows.
 */
final class ScannedGame {
  static final int ROWS = Placements.CAPACITY;
  static final int SECTION = 4224;
  static final int SECTION_SIZE = 64 + 80 * ROWS;

  private final SharedMemory memory;
  private final ByteBuffer live;
  private final ByteBuffer world;
  private final Tag table;
  private final float[] heights = new float[ROWS];
  private int scans;

  /** What differs from one scan to the next, besides every row's time. */
  enum Change {
    NOTHING("nothing moved", 0),
    SOME("256 rows moved", 256),
    ALL("every row moved", ROWS),
    /** The first row comes and goes, so that all the others shift. */
    SHIFT("an object came or went", 0),
    CAMERA("the camera moved", 0);

    final String label;
    final int moved;

    Change(String label, int moved) {
      this.label = label;
      this.moved = moved;
    }
  }

  ScannedGame(SharedMemory memory, Tag table) throws IOException {
    this.memory = memory;
    this.table = table;
    live = open("Live").bytes();
    world = open("World").bytes();
  }

  ByteBuffer world() {
    return world;
  }

  float height(int entry) {
    return heights[entry];
  }

  void scan(Change change) {
    scans++;
    long now = memory.now();
    for (int i = 0; i < change.moved; i++) {
      heights[i * (ROWS / change.moved)] = scans;
    }
    live.putLong(32, now).putInt(40, Processes.currentId()).putInt(44, 1 | 2 | 4);
    live.putFloat(68, change == Change.CAMERA ? scans : 0)
        .putFloat(84, 1)
        .putFloat(100, 1)
        .putFloat(104, 1.5f)
        .putFloat(108, 1.75f);
    publish(live, 24);
    world.putInt(24, 4).putInt(36, 3).putLong(40, now).putInt(56, -1);
    publish(world, 32);
    int skipped = change == Change.SHIFT ? scans % 2 : 0;
    world
        .putInt(SECTION + 4, 3)
        .putLong(SECTION + 8, now)
        .putInt(SECTION + 16, ROWS - skipped)
        .putInt(SECTION + 20, ROWS - skipped);
    for (int entry = skipped; entry < ROWS; entry++) {
      int at = SECTION + 64 + 80 * (entry - skipped);
      world
          .putInt(at + 8, table.value())
          .putInt(at + 12, entry)
          .putInt(at + 16, entry)
          .putInt(at + 20, 1);
      world
          .putFloat(at + 32, entry)
          .putFloat(at + 40, heights[entry])
          .putFloat(at + 44, 1)
          .putFloat(at + 60, 1);
      world.putLong(at + 64, now).putInt(at + 72, 1 | 4 | 8 | 32);
    }
    publish(world, SECTION);
  }

  private static void publish(ByteBuffer mapping, int sequence) {
    mapping.putInt(sequence, mapping.getInt(sequence) + 2);
  }

  private Mapping open(String kind) throws IOException {
    return memory.open("SunriseStudio." + kind + "." + Processes.currentId()).orElseThrow();
  }
}
