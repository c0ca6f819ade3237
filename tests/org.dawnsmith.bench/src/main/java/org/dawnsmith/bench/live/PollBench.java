package org.dawnsmith.bench.live;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.bench.live.ScannedGame.Change;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.GameView;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.internal.mirror.Mirror;
import org.dawnsmith.live.internal.mirror.Puppets;
import org.dawnsmith.live.internal.mirror.ReportablePlacements;
import org.dawnsmith.live.memory.internal.MemoryTransport;
import org.dawnsmith.live.memory.internal.platform.Processes;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/**
 * A poll of the memory link and the mirror's following of it, against one copy of the same bytes.
 * The game writes a new scan before each, outside the timing, which is why this is not a JMH
 * method.
 */
public final class PollBench implements Benchmark {
  private static final int WARM_UP = 1000;
  private static final int ROUNDS = 1000;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final byte[] copy = new byte[ScannedGame.SECTION_SIZE];
  private Connection connection;
  private ScannedGame game;
  private Mirror mirror;
  private Consumer<Placements> follower;

  @Override
  public String name() {
    return "poll";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Catalog installed = Installation.open(worlds.game(Worlds.Size.SMALL));
    SceneSpec spec = SceneSpec.ofMission(installed.ofClass(Classes.MAP_ROOT).getFirst(), Tag.NONE);
    Scene small = Scene.load(installed, spec, Progress.none());
    int entity =
        IntStream.range(0, small.size())
            .filter(object -> small.kind(object) == ObjectKind.PLACEMENT && !small.isMarker(object))
            .findFirst()
            .orElseThrow();
    PlacementRow row = small.placement(entity).orElseThrow();
    mirror =
        new Mirror(
            ReportablePlacements.of(
                Scene.load(withFullTable(installed, row), spec, Progress.none())),
            new Puppets(Optional.empty()));
    follower = mirror::follow;
    SharedMemory memory = SharedMemory.in(worlds.scratch());
    var ratios = new ArrayList<Ratio>();
    try (Connection opened =
        new MemoryTransport(memory).connect(LinkTarget.NONE.withProcessId(Processes.currentId()))) {
      connection = opened;
      game = new ScannedGame(memory, row.source().tag());
      for (Change change : Change.values()) {
        ratios.addAll(measure(change));
      }
    }
    return ratios;
  }

  /** Gives every row of a snapshot a placement of its own to be matched to. */
  private static Catalog withFullTable(Catalog installed, PlacementRow model) {
    Tag tag = model.source().tag();
    var table = new TagEditor(0x20);
    Rows rows = table.appendArray(8, Classes.PLACEMENT_ROW, ScannedGame.ROWS, PlacementRow.SIZE);
    for (int entry = 0; entry < rows.count(); entry++) {
      table
          .put(rows.offset(entry), model.entity())
          .put(rows.offset(entry) + PlacementRow.POSE, Pose.at(Vec3.of(entry, 0, 0)));
    }
    return new OverlayCatalog(
        installed, List.of(new OverlayCatalog.Item(installed.entry(tag), table.toData(tag))));
  }

  private List<Ratio> measure(Change change) throws Exception {
    List<Amount> times =
        Timing.medians(
            WARM_UP,
            ROUNDS,
            () -> afterScan(change, this::poll),
            () -> afterScan(change, () -> game.world().get(ScannedGame.SECTION, copy)));
    long allocated = 0;
    for (int round = 0; round < ROUNDS; round++) {
      game.scan(change);
      allocated -= threads.getCurrentThreadAllocatedBytes();
      poll();
      allocated += threads.getCurrentThreadAllocatedBytes();
    }
    check(change);
    var bytes =
        new Ratio(
            "allocated by a poll, " + change.label + " / the snapshot",
            Amount.bytes((double) allocated / ROUNDS),
            Amount.bytes(copy.length),
            change == Change.CAMERA ? Goal.none() : Goal.nothing());
    return change == Change.CAMERA
        ? List.of(bytes)
        : List.of(
            new Ratio(
                "poll, " + change.label + " / copy", times.get(0), times.get(1), Goal.within(10)),
            bytes);
  }

  private Amount afterScan(Change change, Timing.Task task) throws Exception {
    game.scan(change);
    // The copy's turn must not hide a shift from the poll's.
    if (change == Change.SHIFT) {
      poll();
      game.scan(change);
    }
    return Timing.once(task);
  }

  private void poll() {
    connection.poll();
    ((GameView) connection).readPlacements(follower);
  }

  private void check(Change change) {
    long right =
        mirror
            .objects()
            .filter(
                object ->
                    object.key().isPresent()
                        && object.pose().orElseThrow().position().z()
                            == game.height(object.id().handle()))
            .count();
    int arrived = change == Change.SHIFT && right == ScannedGame.ROWS ? 1 : 0;
    if (right < ScannedGame.ROWS - (change == Change.SHIFT ? 1 : 0)
        || mirror.refreshed() != change.moved + arrived) {
      throw new IllegalStateException(
          change + ": " + right + " rows are right, " + mirror.refreshed() + " were refreshed");
    }
  }
}
