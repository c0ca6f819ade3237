package org.dawnsmith.simulator.internal;

import static org.dawnsmith.simulator.internal.Rig.QUIET;
import static org.dawnsmith.simulator.internal.Rig.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.CollisionChoices;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Release1;
import org.dawnsmith.live.socket.internal.EditLink;
import org.dawnsmith.live.socket.internal.LinkListener;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.harbour.Harbour;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.world.Player;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.junit.jupiter.api.Test;

/** The player on the sample's quay, whose edge is at y = 0, with a bollard at (2, 1.2). */
class WalkingTest extends ModdingTestCase implements LinkListener {
  private static final RowKey BOLLARD = SAMPLE.landmarks().bollard();
  private static final float QUAY = Harbour.FREE_SPOT.z();
  private static final float SOUTH = -90;
  private static final float EDGE = 0;

  /** From the middle of a bollard to that of a player who leans on it. */
  private static final float REACH = 0.68f;

  private static final float SLACK = 0.15f;
  private static final long PATIENCE_SECONDS = 60;

  private final List<Problem> problems = new CopyOnWriteArrayList<>();

  @Override
  public void note(String text) {
    /* Only problems matter here. */
  }

  @Override
  public void problem(Problem problem) {
    problems.add(problem);
  }

  @Test
  void anInstalledModsCollisionStopsThePlayerAndNothingElseDoes() {
    spawnAt(Vec3.of(2, 8, QUAY), SOUTH);
    assertStopsAt(1.2f + REACH, play());

    RowKey copy = copyBollard(2, 5);
    assertStopsAt(5 + REACH, play());

    letCollisionStay(copy);
    assertStopsAt(1.2f + REACH, play());

    perform(Additions.remove(List.of(BOLLARD)));
    assertStopsAt(EDGE, play());

    letCollisionStay(BOLLARD);
    assertStopsAt(1.2f + REACH, play());
  }

  @Test
  void collisionFollowsEditsOverTheSocketLink() throws IOException {
    spawnAt(Vec3.of(2, 8, QUAY), SOUTH);
    RowKey installedCopy = copyBollard(2, 6);
    play();
    int port;
    try (var probe = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = probe.getLocalPort();
    }
    try (var link = EditLink.open(project, new LinkSettings(port, Optional.empty(), false), this)) {
      assertStopsAt(6 + REACH, after(() -> rig.game.link(port)));
      assertStopsAt(1.2f + REACH, after(() -> perform(Additions.remove(List.of(installedCopy)))));
      assertStopsAt(3.2f + REACH, after(() -> perform(move(BOLLARD, Vec3.of(0, 2, 0)))));
      assertStopsAt(1.2f + REACH, after(() -> letCollisionStay(BOLLARD)));
      assertStopsAt(3.2f + REACH, after(() -> project.undo(QUIET)));
      assertStopsAt(EDGE, after(() -> perform(Additions.remove(List.of(BOLLARD)))));
      assertStopsAt(3.2f + REACH, after(() -> letCollisionStay(BOLLARD)));
      assertStopsAt(5 + REACH, after(() -> copyBollard(2, 5)));
      assertStopsAt(7 + REACH, after(() -> perform(treeTo(Vec3.of(2, 7, QUAY)))));
      assertTrue(link.isLive());
    }
    assertEquals(List.of(), problems);
  }

  @Test
  void anEntityHasNoCollisionAndAPlayerInTheAirFalls() {
    spawnAt(Vec3.of(7, 8, QUAY + 3), SOUTH);
    assertStopsAt(EDGE, play());
  }

  @Test
  void theCrackBetweenThePierAndTheQuayIsSteppedOver() {
    spawnAt(Vec3.of(-18, -3, QUAY), -SOUTH);
    assertStopsAt(12, play());
  }

  @Test
  void leftAloneThePlayerWalksAroundAFenceAndNeverThroughOne() {
    rig.installWalkingTour();
    var posts = new ArrayList<RowKey>();
    for (double x = -19.6; x < -16; x += 0.8) {
      posts.add(copyBollard(x, -17));
    }
    play();
    rig.run(15_000);
    assertTrue(rig.game.world().player().position().y() < -17, "the pier is shut");
    assertEquals(1, rig.lines("finds no way").size());
    assertFalse(rig.game.mission().state().complete());

    perform(Additions.remove(posts.subList(2, 4)));
    play();
    rig.run(30_000);
    assertTrue(rig.game.mission().state().complete());
    assertEquals(List.of(), rig.lines("finds no way"));
  }

  @Test
  void thePierTheQuayAndTheHillsideLeadToTheMill() {
    rig.options.regions("PT_MILL", Set.of(0, 8));
    rig.mod(Rig.MOD, "")
        .script(
            """
            local mission = require(require("missions").LAMP_OIL)
            return {
              initial_state = { region_index = 0 },
              on_event_client_state_changed = function(context, _, event) return event.entered and context:slot(mission.Slot.PT_MILL):fire_trigger() end,
              on_event_region_changed = function(context, _, event) context:set_variable("from", event.previous_region_index or -1) end,
              on_event_player_trigger = function(context) context:complete_mission() end,
            }
            """)
        .start()
        .run(40_000);
    assertTrue(rig.game.mission().state().complete(), rig.log::toString);
    assertTrue(rig.game.world().player().position().z() > QUAY + 3, "up the hill");
    assertEquals(Map.of("from", 0L), rig.variables());
  }

  @Test
  void aChosenPlaceIsOnTheGroundBelowItAndItsBubbleIsWalkedInto() {
    rig.mod(Rig.MOD, "")
        .script(
            """
            return { initial_state = { region_index = 0 },
              on_event_region_changed = function(context, state, event)
                context:set_variable("regions", (state:variable("regions") or "") .. event.region_index)
              end }""")
        .start();
    Scene scene = rig.game.world().level().scene();
    Vec3 mill =
        scene
            .ofKind(ObjectKind.SPAWN)
            .filter(spawn -> scene.scope(spawn).bubble() == 1)
            .mapToObj(spawn -> scene.worldPose(spawn).position())
            .findFirst()
            .orElseThrow();
    rig.close();
    var above = new Pose(mill.plus(Vec3.of(0, 0, 30)), Quat.aboutAxis(Vec3.of(0, 0, 1), 135), 1);
    rig.level =
        new LevelChoice(
            Optional.empty(), Optional.empty(), Optional.of(Rig.SAMPLE.map()), Optional.of(above));
    rig.start().game.world().player().steer(Optional.of(new Player.Steering(0, 0)));
    rig.run(1000);

    assertEquals(0, rig.game.world().player().position().minus(mill).length(), 0.3);
    assertEquals(135, rig.game.world().player().heading(), 0.01);
    assertEquals(Map.of("regions", "08"), rig.variables());
  }

  @Test
  void theSampleOfRelease1IsPlayedToTheEnd() {
    SafeFiles.LOCAL.discard(rig.folder);
    Folders.copy(Release1.unpack(temp.resolve("old")).game(), rig.folder);
    rig.mod(Rig.MOD, "").script(Release1.controller()).start().run(30_000);
    assertTrue(rig.game.mission().state().complete(), rig.log::toString);
  }

  private void spawnAt(Vec3 place, float heading) {
    Quat facing = Quat.aboutAxis(Vec3.of(0, 0, 1), heading);
    perform(
        ObjectEdits.set(
            SAMPLE.landmarks().spawn(), Values.NONE.withPosition(place).withRotation(facing)));
  }

  private RowKey copyBollard(double x, double y) {
    var made = new ArrayList<RowKey>();
    perform(Additions.copy(BOLLARD, Values.NONE.withPosition(Vec3.of(x, y, QUAY)), made::add));
    return made.getFirst();
  }

  private static Operation move(RowKey object, Vec3 by) {
    return Transforms.move("Move", Members.of(object), Motion.by(by));
  }

  private static Operation treeTo(Vec3 place) {
    return ObjectEdits.set(SAMPLE.landmarks().tree(), Values.NONE.withPosition(place));
  }

  private void letCollisionStay(RowKey object) {
    String edit = CollisionChoices.decidingEdit(project.state(), object).orElseThrow().key();
    perform(CollisionChoices.choose(List.of(edit), true));
  }

  /** Installs the project, and starts the game anew. */
  private RunningLevel play() {
    rig.close();
    rig.log.clear();
    Mods.LOCAL.install(project.state(), QUIET);
    return rig.start().game.world();
  }

  /** The running level, once its collision has followed a change. */
  private RunningLevel after(Runnable change) {
    rig.log.clear();
    change.run();
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (rig.lines("ev=collision result=ok").isEmpty()) {
      assertTrue(System.nanoTime() < end, rig.log::toString);
      rig.run(20);
      LockSupport.parkNanos(5_000_000);
    }
    return rig.game.world();
  }

  private static void assertStopsAt(float y, RunningLevel world) {
    world.restart(new RunningLevel.Start(-1, References.nameHash(Harbour.SPAWN)));
    world.player().steer(Optional.of(new Player.Steering(1, 0)));
    for (int step = 0; step < 3 * GameClock.STEPS_PER_SECOND; step++) {
      world.step(1f / GameClock.STEPS_PER_SECOND);
    }
    assertEquals(y, world.player().position().y(), SLACK);
    assertEquals(QUAY, world.player().position().z(), 0.02);
  }
}
