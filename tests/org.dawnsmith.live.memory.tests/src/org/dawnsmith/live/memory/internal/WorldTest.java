package org.dawnsmith.live.memory.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.live.memory.internal.Bench.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.live.LoadedWorld.Slice;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldTest extends BenchTestCase {
  private static final int NAN = 0x7FC00000;

  @Test
  void attachingMakesTwoMappingsAndWritesOnlyTheirHeaders() {
    bench.pollAfter(40);

    bench.assertHeader("Live", "SSLV", 1, 128);
    bench.assertHeader("World", "SSLW", 4, 1_315_008);
    assertEquals(2, SafeFiles.list(folder).size());
    assertEquals(ByteBuffer.allocate(104), bench.map("Live").position(24));
    assertEquals(ByteBuffer.allocate(1_314_984), bench.map("World").position(24));
    assertRefused(() -> bench.transport.connect(TARGET), "Another editor", GAME);

    ByteBuffer held = bench.map("World");
    bench.close();
    assertEquals(0, held.getLong(16));
    assertEquals(List.of(), SafeFiles.list(folder));
  }

  @Test
  void aFrameIsReadForAsLongAsItIsFresh() {
    ByteBuffer live = bench.writeFrame();

    assertEquals(
        new GameState.Frame(
            Optional.of(
                new GameState.Viewpoint(
                    new Vec3(1, 2, 3), new Vec3(0, 1, 0), new Vec3(0, 0, 1), 1.5f, 1.75f)),
            Optional.of(new Vec3(4, 5, 6)),
            OptionalInt.of(0x2007),
            9),
        bench.pollAfter(1500).frame().orElseThrow());
    assertEquals(LinkStatus.State.LIVE, bench.status().state());
    assertTrue(bench.pollAfter(1).frame().isEmpty());
    assertTrue(bench.status().summary().startsWith("No camera data"));

    live.putLong(32, bench.now() + 1);
    assertTrue(bench.poll().frame().isEmpty());
    live.putInt(44, 62).putInt(68, NAN);
    assertEquals(
        new GameState.Frame(Optional.empty(), Optional.empty(), OptionalInt.empty(), 9),
        bench.pollAfter(1).frame().orElseThrow());
    assertEquals("", bench.problems());
  }

  @ParameterizedTest
  @CsvSource({
    "40, 1, process 1",
    "48, 512, slice",
    "60, 0x7FC00000, finite",
    "76, 0x7F800000, finite",
    "104, 0, field of view",
    "104, 0x40490FDB, field of view",
    "108, 0, field of view",
    "84, 0, direction",
    "88, 0x4F000000, direction"
  })
  void anInvalidFrameIsReportedUntilAGoodOneComes(int offset, int value, String cause) {
    bench.writeFrame().putInt(offset, value);
    assertTrue(bench.poll().frame().isEmpty());
    bench.assertProblem(cause);

    bench.writeFrame();
    assertTrue(bench.poll().frame().isPresent());
    assertEquals("", bench.problems());
  }

  @Test
  void theWorldIsReadOnlyFromOurVersionAndWhileFresh() {
    bench.pollAfter(5000);
    assertEquals("", bench.problems());
    bench.pollAfter(1);
    bench.assertProblem("World bridge is unavailable");

    ByteBuffer world = publish(bench.writeRows(bench.writeWorld(), 1, 0), 4224).putInt(24, 3);
    assertTrue(bench.poll().world().isEmpty());
    assertEquals(0, bench.placements().count());
    bench.assertProblem("has version 3");

    world.putInt(24, 4);
    assertEquals(
        new LoadedWorld(
            new Tag(0x80000003),
            Tag.NONE,
            new Tag(0x80000001),
            77,
            "quay",
            9,
            List.of(new Slice(9, 0xB1, true), new Slice(12, 0xB2, false))),
        bench.pollAfter(5000).world().orElseThrow());
    assertEquals(1, bench.placements().count());
    assertTrue(bench.pollAfter(1).world().isEmpty());
    assertEquals(0, bench.placements().count());

    bench.writeWorld().putInt(36, 1).putInt(60, 9999);
    assertTrue(bench.poll().world().isEmpty());
    assertEquals("", bench.problems());
  }

  @ParameterizedTest
  @CsvSource({
    "60, 513, room for 512",
    "60, -1, room for 512",
    "56, -2, current slice",
    "140, 0x30009, twice",
    "140, 0x30200, out of range",
    "140, 0x2000C, neither",
    "4240, 16385, room for 16384",
    "4272, 2, more rows",
    "4272, -1, more rows",
    "4304, -1, no handle",
    "4384, 0, twice",
    "4336, 0x7FC00000, finite"
  })
  void anInvalidSectionIsDropped(int offset, int value, String cause) {
    publish(bench.writeRows(bench.writeWorld(), 2, 0), 4224).putInt(4360, 0).putInt(offset, value);

    assertEquals(offset >= 4224, bench.poll().world().isPresent());
    assertEquals(0, bench.placements().count());
    assertFalse(bench.placements().isExhaustive());
    bench.pollAfter(100);
    bench.assertProblem(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "4228, 3, true",
    "4228, 1, false",
    "4228, 2, false",
    "4228, 7, false",
    "4252, 1, false",
    "4244, 4, false"
  })
  void aSnapshotIsExhaustiveOnlyIfNothingCanBeMissing(int offset, int value, boolean exhaustive) {
    publish(bench.writeRows(bench.writeWorld(), 2, 0), 4224).putInt(offset, value);
    bench.poll();

    assertEquals(2, bench.placements().count());
    assertEquals(exhaustive, bench.placements().isExhaustive());
  }

  @Test
  void eachRowHasItsOwnFlagsAndFreshness() {
    ByteBuffer world = bench.writeRows(bench.writeWorld(), 6, 7);
    world
        .putInt(4288 + 80 + 72, 1 | 32)
        .putInt(4288 + 160 + 72, 2 | 16)
        .putInt(4288 + 160 + 24, 0x80000020);
    world
        .putFloat(4288 + 240 + 60, 0.00001f)
        .putLong(4288 + 320 + 64, bench.now() - 4000)
        .putLong(4288 + 400 + 64, bench.now() + 1);
    publish(world.putInt(4288 + 480 + 16, -1), 4224);
    bench.poll();

    Placements rows = bench.placements();
    assertEquals(new ObjectId(1, 5), rows.id(1));
    assertEquals(List.of(0x80000010, 1), List.of(rows.table(1), rows.tableRow(1)));
    assertEquals(new Pose(new Vec3(0, 7, 0), Quat.IDENTITY, 2), rows.pose(0, 9).orElseThrow());
    assertEquals(9, rows.pose(1, 9).orElseThrow().scale());
    assertEquals(List.of(0, 2, 3, 4, 5), having(Placements.PLACED));
    assertEquals(List.of(0, 1, 4), having(Placements.HAS_POSE));
    assertEquals(List.of(2), having(Placements.SPAWNED));
    assertEquals(List.of(2), having(Placements.ON_PLAYER));
    assertEquals(0x80000020, rows.entity(2));

    bench.pollAfter(1001);
    assertEquals(List.of(0, 1), having(Placements.HAS_POSE));
  }

  @Test
  void whileTheGameWritesTheOldDataStays() {
    ByteBuffer world = publish(bench.writeRows(bench.writeWorld(), 2, 0), 4224);
    bench.poll();

    bench.writeRows(world, 3, 0).putInt(4224, 3);
    bench.poll();
    assertEquals(2, bench.placements().count());
    world.putInt(4224, 4);
    bench.poll();
    assertEquals(3, bench.placements().count());
  }

  @Test
  @Timeout(60)
  void aWriterAtFullSpeedNeverYieldsATornSnapshot() throws Exception {
    bench.writeWorld();
    var stop = new AtomicBoolean();
    try (Mapping game = bench.open("SunriseStudio.World." + GAME).orElseThrow()) {
      Thread writer =
          Thread.ofPlatform()
              .start(
                  () -> {
                    var random = new Random(1);
                    for (int round = 1; !stop.get(); round = round % 1_000_000 + 1) {
                      game.putOrdered(4224, game.getOrdered(4224) + 1);
                      bench.writeRows(game.bytes(), 1 + round % 64, round);
                      game.putOrdered(4224, game.getOrdered(4224) + 1);
                      // Gaps from none to about one copy long, so that copies overlap writes at
                      // every point.
                      IntStream.range(0, random.nextInt(200)).forEach(spin -> Thread.onSpinWait());
                    }
                  });
      var rounds = new HashSet<Float>();
      try {
        for (int polls = 0; polls < 50_000 || rounds.size() < 50; polls++) {
          bench.poll();
          assertEquals("", bench.problems());
          bench
              .view()
              .readPlacements(
                  rows ->
                      IntStream.range(0, rows.count())
                          .forEach(
                              row -> {
                                float round = rows.pose(row, 1).orElseThrow().position().y();
                                assertEquals(rows.poses()[1], round);
                                assertEquals(1 + (int) round % 64, rows.count());
                                rounds.add(round);
                              }));
        }
      } finally {
        stop.set(true);
        writer.join();
      }
    }
  }

  @Test
  void aSnapshotReadsTheSameWhateverCameBeforeIt() {
    var random = new Random(5);
    ByteBuffer world = bench.writeWorld();
    try (Bench other = new Bench(folder.resolve("other"))) {
      for (int round = 0; round < 150; round++) {
        bench.writeRows(world, 6 + random.nextInt(3), round / 10);
        int[] values = {0, 1, 3, 45, NAN, -1};
        for (int writes = random.nextInt(3); writes > 0; writes--) {
          world.putInt(4288 + 4 * random.nextInt(120), values[random.nextInt(values.length)]);
        }
        publish(world, 4224);
        bench.poll();
        other.attach(TARGET).map("World").put(24, world, 24, 8192);
        other.poll();

        Placements expected = other.placements();
        assertEquals(other.problems(), bench.problems());
        assertTrue(expected.hasSameRows(bench.placements()));
        int lanes = expected.count() * Placements.POSE;
        assertEquals(
            -1, Arrays.mismatch(expected.poses(), 0, lanes, bench.placements().poses(), 0, lanes));
        other.close();
      }
    }
  }

  @Test
  void pollingNewScansAllocatesNothing() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    ByteBuffer live = bench.writeFrame();
    ByteBuffer world = bench.writeWorld();
    int pollsThatAllocated = 0;
    for (int round = 0; round < 100; round++) {
      long now = bench.clock.addAndGet(33);
      publish(live.putLong(32, now), 24);
      publish(world.putLong(40, now), 32);
      publish(bench.writeRows(world, 500 + round % 2, round), 4224);
      long before = threads.getCurrentThreadAllocatedBytes();
      bench.poll();
      pollsThatAllocated += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
    }

    // The first ones make the state, and the JVM links code as it is reached.
    assertTrue(pollsThatAllocated < 10, pollsThatAllocated + " polls");
    assertEquals(99, bench.placements().pose(500, 1).orElseThrow().position().y());
  }

  private List<Integer> having(int flag) {
    Placements rows = bench.placements();
    return IntStream.range(0, rows.count()).filter(row -> rows.is(row, flag)).boxed().toList();
  }
}
