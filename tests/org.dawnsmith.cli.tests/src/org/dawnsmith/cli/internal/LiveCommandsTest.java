package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fixtures.Damage;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.LinkStatus.State;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.internal.link.LiveLink;
import org.dawnsmith.live.internal.link.Transports;
import org.dawnsmith.live.internal.link.WatchedGame;
import org.dawnsmith.live.internal.mirror.ActorChoice;
import org.dawnsmith.live.internal.mirror.LiveObject;
import org.dawnsmith.live.internal.mirror.Mirror;
import org.dawnsmith.live.internal.mirror.Puppets;
import org.dawnsmith.live.internal.mirror.ReportablePlacements;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.ObjectDetails;
import org.dawnsmith.live.questions.Screens;
import org.dawnsmith.live.questions.WidgetDetails;
import org.dawnsmith.live.questions.WidgetTree;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.skin.Actor;
import org.dawnsmith.scene.internal.skin.BonePalette;
import org.dawnsmith.scene.internal.skin.Puppet;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * The editor in this process, against the simulated game in another. The last test restarts that
 * one.
 */
@Timeout(180)
@TestMethodOrder(OrderAnnotation.class)
class LiveCommandsTest {
  @TempDir static Path folder;
  private static Sample sample;
  private static Shell shell;
  private static ProcessHandle game;

  @BeforeAll
  static void play() throws IOException {

    sample = Sample.write(folder.resolve("sample"), Progress.none());
    shell = new Shell(folder, Map.of("DAWNSMITH_GAME", sample.game().toString()));
    assertEquals(0, run("install").code());
    Shell.Result alone = run("live", "watch");
    assertEquals(1, alone.code());
    assertTrue(alone.err().contains("No game is running"), alone.err());

    Path log = folder.resolve("game.log");
    Path arguments =
        Folders.write(
            folder.resolve("java.args"), "-cp \"" + System.getProperty("java.class.path") + "\"");
    Process started =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "@" + arguments,
                "-XX:TieredStopAtLevel=1",
                "-Ddawnsmith.user=" + folder,
                Cli.class.getName(),
                "play",
                "--headless",
                "--seconds",
                "170",
                "--game",
                sample.game().toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    game = started.toHandle();
    await(
        "the game has started", () -> Folders.text(log).contains("ev=ready") || !started.isAlive());
    assertTrue(started.isAlive(), () -> Folders.text(log));
  }

  @AfterAll
  static void stop() {
    if (game != null) {
      game.destroy();
      game.onExit().join();
    }
  }

  @Test
  @Order(1)
  void watchPrintsOneLineForEachChange() {
    List<JsonObject> lines = new ArrayList<>();
    await(
        "a watch has seen objects",
        () -> {
          lines.clear();
          run("live", "watch", "--json", "--seconds", 2)
              .out()
              .lines()
              .map(line -> JsonParser.parseString(line).getAsJsonObject())
              .forEach(lines::add);
          return lines.getLast().get("camera").isJsonObject()
              && !lines.getLast().getAsJsonArray("objects").isEmpty();
        });

    IntStream.range(1, lines.size()).forEach(i -> assertNotEquals(lines.get(i - 1), lines.get(i)));
    JsonObject last = lines.getLast();
    assertEquals(List.of("camera", "objects", "hidden", "problems"), List.copyOf(last.keySet()));
    assertEquals("[]", last.get("problems").toString());
    List<JsonObject> objects =
        last.getAsJsonArray("objects").asList().stream().map(JsonElement::getAsJsonObject).toList();
    String key = sample.landmarks().crate().toString();
    JsonObject crate =
        objects.stream()
            .filter(object -> object.get("key").equals(new JsonPrimitive(key)))
            .findFirst()
            .orElseThrow();
    JsonObject listed =
        run("objects", "--json").json().getAsJsonArray().asList().stream()
            .map(JsonElement::getAsJsonObject)
            .filter(object -> object.get("key").getAsString().equals(key))
            .findFirst()
            .orElseThrow();
    assertEquals(listed.get("position"), crate.get("position"));
    assertEquals("model", crate.get("shown").getAsString());
    assertTrue(
        objects.stream()
            .anyMatch(
                object ->
                    object.get("key").isJsonNull()
                        && object.get("shown").getAsString().equals("marker")));
    assertFalse(last.getAsJsonArray("hidden").isEmpty());
    assertFalse(last.getAsJsonArray("hidden").contains(new JsonPrimitive(key)));
  }

  @Test
  @Order(2)
  void bonesObjectsAndScreensArrive() {
    try (LiveLink link = attach()) {
      WatchedGame view = link.game();
      var puppets = new Puppets(Optional.of(Installation.open(sample.game())));
      var mirror = new Mirror(ReportablePlacements.NONE, puppets);
      var posed = new EnumMap<BonePalette.Kind, Actor>(BonePalette.Kind.class);
      view.questions().setWantsScreens(true);
      await(
          "models of all three kinds are posed",
          () -> {
            view.readPlacements(mirror::follow);
            view.questions().setPosedSlots(Optional.of(mirror.modelSlots()));
            puppets.loadWanted(Progress.none());
            new ActorChoice(mirror, view.state().poses(), puppets)
                .members().stream()
                    .flatMap(member -> member.actors().stream())
                    .forEach(
                        actor ->
                            actor.palette().ifPresent(palette -> posed.put(palette.kind(), actor)));
            return posed.size() == 3;
          });
      Puppet.Part part = posed.get(BonePalette.Kind.MATRIX_3X4).part().orElseThrow();
      BonePalette palette = posed.get(BonePalette.Kind.MATRIX_3X4).palette().orElseThrow();
      var constants = new float[12];
      Installation.open(sample.game())
          .read(part.model())
          .view()
          .position(0x50)
          .asFloatBuffer()
          .get(constants);
      assertTrue(part.agreesWith(part.model(), constants, palette));
      assertFalse(part.agreesWith(Tag.NONE, constants, palette));
      assertFalse(part.agreesWith(part.model(), new float[12], palette));
      assertFalse(
          part.agreesWith(
              part.model(),
              constants,
              new BonePalette(BonePalette.Kind.DUAL_QUATERNION, palette.vectors())));

      await(
          "the player is confirmed",
          () ->
              view.state()
                  .poses()
                  .player()
                  .map(player -> view.questions().object().ask(player))
                  .isPresent());
      ObjectDetails player = answerTo(view.questions().object().open().orElseThrow());
      assertEquals(
          mirror
              .objects()
              .filter(object -> object.origin() == LiveObject.Origin.ON_PLAYER)
              .map(LiveObject::id)
              .toList(),
          player.children());
      assertEquals(224, player.datum().length);

      await(
          "there are screens",
          () ->
              view.state().screens().state() == Screens.State.LIVE
                  && view.state().screens().top().isPresent());
      Screens.Address screen = view.state().screens().rows().getLast().address();
      WidgetTree.Node text =
          answerTo(view.questions().tree().ask(screen)).nodes().stream()
              .filter(node -> node.textHash().isPresent())
              .findFirst()
              .orElseThrow();
      WidgetDetails widget =
          answerTo(view.questions().widget().ask(new WidgetDetails.Address(screen, text.id())));
      assertEquals(text.nameHash(), widget.nameHash());
      assertEquals(text.area().orElseThrow().width(), widget.slots().get(3));
      assertEquals(List.of(), link.status().problems());
    }
  }

  @Test
  @Order(3)
  void anUpdatePrintsTheWarningsOfItsBuild() throws IOException {
    Path stray = Folders.write(sample.project().resolve("scripts/notes.txt"), "mine");
    Shell.Result update = run("update");
    Files.delete(stray);

    assertEquals(0, update.code(), update.err());
    assertTrue(update.err().contains("it is not a .lua file"), update.err());
    assertFalse(update.out().contains("restart"), update.out());
  }

  @Test
  @Order(4)
  void anUpdateReloadsAndAnErrorLandsOnItsLine() {
    Path script = sample.project().resolve("scripts/lamp_oil/lamp_oil.lua");
    String source = Folders.text(script);
    Folders.write(script, "\nerror('no wick')\n" + source);
    Shell.Result broken = run("update", "--json");
    assertEquals(1, broken.code());
    assertTrue(broken.err().contains(script + ":2: no wick"), broken.err());
    assertEquals(
        2,
        JsonParser.parseString(broken.out())
            .getAsJsonObject()
            .getAsJsonArray("problems")
            .get(0)
            .getAsJsonObject()
            .get("line")
            .getAsInt());

    Folders.write(script, "-- Mended.\n" + source);
    JsonObject mended = run("update", "--json").json().getAsJsonObject();
    assertEquals("[\"scripts/lamp_oil/lamp_oil.lua\"]", mended.get("written").toString());
    assertEquals(1, mended.get("reloaded").getAsInt());
    assertEquals(
        "Reloaded 1 mission in the simulated game (process " + game.pid() + ")",
        run("live", "reload", "--pid", game.pid()).out().strip());
  }

  @Test
  @Order(5)
  void aMovedPlacementAndSpawnPointReachTheRunningGame() {
    RowKey crate = sample.landmarks().crate();
    Installation stock = Installation.open(sample.game());
    Scene map = Scene.load(stock, SceneSpec.ofMap(sample.map()), Progress.none());
    RowKey spawn = map.key(map.ofKind(ObjectKind.SPAWN).findFirst().orElseThrow()).orElseThrow();
    Vec3 start = stock.read(spawn.source()).vec3(spawn.offset() + 16).plus(new Vec3(1.5f, 1, 0));
    assertEquals(0, run("set", crate, "--position", 4, 5, 20).code());
    assertEquals(0, run("set", spawn, "--position", start.x(), start.y(), start.z()).code());

    // Of two at once, one sends the changes, and the other finds that nothing is left to send.
    CompletableFuture<Shell.Result> rival =
        CompletableFuture.supplyAsync(() -> run("update", "--json"));
    List<Shell.Result> both = List.of(run("update", "--json"), rival.join());

    both.forEach(each -> assertEquals(0, each.code(), each.err()));
    List<Shell.Result> senders =
        both.stream().filter(each -> each.out().contains("\"shows\"")).toList();
    assertEquals(1, senders.size(), both::toString);
    Shell.Result update = senders.getFirst();
    assertTrue(update.out().contains("Install the mod again"), update.out());
    var shows = new HashMap<String, String>();
    for (JsonElement change : update.json().getAsJsonObject().getAsJsonArray("changes")) {
      shows.put(
          change.getAsJsonObject().get("tag").getAsString(),
          change.getAsJsonObject().get("shows").getAsString());
    }
    assertEquals("at_next_load", shows.get(crate.source().toString()), shows::toString);
    assertEquals("at_once", shows.get(spawn.source().toString()), shows::toString);
    assertTrue(run("live", "return").out().contains("until you clear"));
    try (LiveLink link = attach()) {
      var mirror = new Mirror(ReportablePlacements.NONE, new Puppets(Optional.empty()));
      // The game keeps a hidden figure one metre over where the player arrived.
      Set<Vec3> expected = Set.of(new Vec3(4, 5, 20), start.plus(new Vec3(0, 0, 1)));
      await(
          "the game shows both",
          () -> {
            link.game().readPlacements(mirror::follow);
            return mirror
                .objects()
                .flatMap(object -> object.pose().map(Pose::position).stream())
                .toList()
                .containsAll(expected);
          });
    }

    ProjectState project = Project.open(sample.project(), ChosenGame.of(stock)).state();
    Receipt build = Mods.LOCAL.build(project, BuildOptions.DEFAULT, Progress.none());
    Installation built =
        stock.withPackages(build.packages().stream().map(Receipt.PackageInfo::path).toList());
    Catalog chain = LoadedMods.in(stock).catalog();
    assertEquals(Damage.tagsOf(built), Damage.tagsOf(chain));
    Damage.tagsOf(built).forEach(tag -> assertEquals(built.read(tag), chain.read(tag)));
  }

  @Test
  @Order(6)
  void anUpdateSaysThatAnInstallHasLeftTheGameWithOldPackages() {
    assertEquals(0, run("set", sample.landmarks().crate(), "--position", 7, 8, 25).code());
    assertEquals(0, run("install").code());

    Shell.Result update = run("update");

    assertEquals(0, update.code(), update.err());
    assertTrue(update.out().contains("old packages until a restart"), update.out());
    assertTrue(update.out().contains("update --restart"), update.out());
  }

  @Test
  @Order(7)
  void theLinkOutlivesAFreezeAndARestart() throws Exception {
    try (LiveLink link = attach()) {
      await("the link is live", () -> link.status().state() == State.LIVE);
      signal("-STOP");
      try {
        await("the frames are stale", () -> link.status().state() == State.WAITING);
      } finally {
        signal("-CONT");
      }
      await("the link is live again", () -> link.status().state() == State.LIVE);

      assertEquals(0, run("set", sample.landmarks().crate(), "--position", 1, 2, 30).code());
      assertEquals(0, run("mod", "--version", "9.0.0").code());
      Shell.Result refused = run("update");
      assertEquals(1, refused.code());
      assertTrue(
          refused.err().contains("mod.json has changed")
              && refused.err().contains("dawnsmith install"),
          refused.err());

      Path notes =
          Folders.write(
              sample.game().resolve("bin/x64/Sunrise/mods/dawnsmith.harbour_tour/notes.txt"),
              "mine");
      assertTrue(run("update", "--restart").err().contains("notes.txt was added"));
      assertTrue(game.isAlive(), "a game is not closed for an install that would be refused");
      Files.delete(notes);

      JsonObject restarted = run("update", "--restart", "--json").json().getAsJsonObject();
      game = ProcessHandle.of(restarted.get("pid").getAsLong()).orElseThrow();
      ProjectState project =
          Project.open(sample.project(), ChosenGame.at(GameFiles.in(sample.game()))).state();
      var mirror =
          new Mirror(
              ReportablePlacements.of(
                  Scene.load(project.game(), SceneSpec.ofMap(sample.map()), Progress.none())),
              new Puppets(Optional.empty()));
      await(
          "the new game shows the moved crate",
          () -> {
            link.game().readPlacements(mirror::follow);
            return mirror
                .objects()
                .anyMatch(
                    object ->
                        object.key().equals(Optional.of(sample.landmarks().crate()))
                            && object
                                .pose()
                                .map(Pose::position)
                                .equals(Optional.of(new Vec3(1, 2, 30))));
          });

      signal("-KILL");
      await(
          "the link waits for another game",
          () ->
              link.status().state() == State.WAITING && link.game().state().equals(GameState.NONE));
    }
  }

  private static LiveLink attach() {
    return LiveLink.open(Transports.first(), LinkTarget.NONE.withGameFolder(sample.game()));
  }

  private static Shell.Result run(Object... arguments) {
    return shell.run(
        Stream.concat(Stream.of(arguments), Stream.of("--project", sample.project())).toArray());
  }

  private static void signal(String name) throws Exception {
    assertEquals(
        0, new ProcessBuilder("sh", "-c", "kill " + name + " " + game.pid()).start().waitFor());
  }

  private static <A> A answerTo(GameRequest<?, A> request) {
    await("the game has answered", () -> request.answer().status() != GameRequest.Status.PENDING);
    return request.answer().value().orElseThrow();
  }

  private static void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
    while (!condition.getAsBoolean()) {
      assertTrue(System.nanoTime() < deadline, "Gave up waiting until " + what);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(30));
    }
  }
}
