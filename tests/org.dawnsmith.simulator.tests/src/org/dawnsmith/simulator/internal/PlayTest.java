package org.dawnsmith.simulator.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.live.memory.internal.game.MemoryGameTransport;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.memory.internal.platform.Simulations;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.dawnsmith.simulator.internal.world.Level;
import org.dawnsmith.simulator.internal.world.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
  @TempDir Path folder;

  @Test
  void theSampleModChangesTheGameAndItsMissionIsPlayedToTheEnd() {
    try (var rig = new Rig(folder).installWalkingTour()) {
      rig.write(
          "mod_config.json",
          "{\"version\": 1, \"mods\": {\"dawnsmith.harbour_tour\": {\"objective_x\": 0.75}}}");
      Editor.live(rig);
      Editor world = Editor.world(rig);
      Editor cui = Editor.cui(rig);
      rig.start().run(200);
      cui.bytes.putInt(52, cui.u32(160)).putInt(48, 1);
      rig.run(200);
      assertEquals(0.75f, cui.f32(1984 + 56 + 36));
      assertTrue(
          world.rows().stream().anyMatch(row -> row.pose().position().equals(new Vec3(14, -24, 0))),
          "the sloop has moved");
      assertEquals(List.of(8), oil(world), "it is seeded");
      long spawned = world.rows().stream().filter(row -> row.list() == -1).count();

      rig.run(4200);
      assertEquals(List.of(8), oil(world));
      assertEquals(spawned + 2, world.rows().stream().filter(row -> row.list() == -1).count());

      for (int second = 0; second < 20; second++) {
        rig.run(1000);
        Vec3 feet = rig.game.world().player().position();
        Level level = rig.game.world().level();
        assertTrue(
            level
                    .index()
                    .pick(
                        new Ray(feet.plus(new Vec3(0, 0, 0.1f)), new Vec3(0, 0, -1)),
                        object -> level.scene().kind(object) != ObjectKind.TRIGGER)
                    .orElseThrow()
                    .distance()
                < 0.5,
            "on the ground at " + feet);
      }
      assertEquals(List.of(), oil(world), "its state was unloaded");
      assertEquals(1, world.u32(56));
      assertTrue(rig.game.mission().state().complete());
      assertEquals(List.of(), rig.lines("refused"));
      assertEquals(4, rig.lines("stage=phase").size());
      assertTrue(rig.log.stream().allMatch(line -> line.startsWith("[simulation] ")));
      assertEquals(
          rig.log,
          Folders.text(rig.folder.resolve("bin/x64/Sunrise/logs/sunrise.log")).lines().toList());
    }
  }

  @Test
  void aDeadPlayerLiesStillWhoeverSteers() {
    try (var rig = new Rig(folder).installWalkingTour()) {
      rig.start().run(2000);
      Player player = rig.game.world().player();
      Vec3 alive = player.position();
      rig.run(200);
      Vec3 fallen = player.position();
      assertNotEquals(alive, fallen);

      rig.game.mission().run().orElseThrow().player().die();
      rig.run(500);
      player.steer(Optional.of(new Player.Steering(1, 0)));
      rig.run(500);
      assertEquals(fallen, player.position());
    }
  }

  @Test
  void theClockPausesStepsAndSpeedsUp() {
    try (var rig = new Rig(folder).start()) {
      GameClock clock = rig.game.clock();
      Vec3 start = rig.game.world().player().position();
      clock.setPaused(true);
      rig.run(500);
      assertEquals(start, rig.game.world().player().position());

      rig.game.post(clock::stepOnce);
      rig.run(500);
      assertEquals(16, clock.millis());

      clock.setPaused(false);
      clock.setSpeed(3);
      rig.run(1000);
      assertEquals(3016, clock.millis(), 17);
    }
  }

  @Test
  void aGameWithNoSdkOrSkeletonsPlaysAndIsFoundUntilItCloses() throws IOException {
    Path game = Harbor.copy("game", folder);
    SharedMemory memory = SharedMemory.in(folder.resolve("links"));
    var linked = new GameEnvironment(memory::now, List.of(new MemoryGameTransport(memory)));
    List<ProcessHandle> self = List.of(ProcessHandle.current());
    try (var played =
        new Simulation(
            Installation.open(game), Optional.of(Harbor.MAP), linked, line -> {}, Rig.QUIET)) {
      Vec3 start = played.world().player().position();
      played.clock().stepOnce();
      played.frame();
      assertNotEquals(start, played.world().player().position());
      assertEquals(self, Simulations.among(self, memory, game));
    }
    assertEquals(List.of(), Simulations.among(self, memory, game));
    assertRefused(
        () ->
            new Simulation(
                    Installation.open(game),
                    Optional.of(new Tag(0x80801234)),
                    linked,
                    line -> {},
                    Rig.QUIET)
                .close(),
        "80801234");
  }

  /** The placed-and-not-hidden bit of the barrel that the mod makes larger. */
  private static List<Integer> oil(Editor world) {
    Tag supplies = Rig.SAMPLE.landmarks().supplies().source();
    return world.rows().stream()
        .filter(
            row ->
                row.pose().scale() == 1.25f
                    && new Tag(row.list()).packageId() == supplies.packageId())
        .map(row -> row.flags() & 8)
        .toList();
  }
}
