package org.dawnsmith.simulator.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.debug.internal.game.IdeLink;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Release1;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.live.memory.internal.game.MemoryGameTransport;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.missions.internal.MissionOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;

/** A copy of the sample game, played on a clock that only the test moves. */
final class Rig implements SharedMemory, AutoCloseable {
  static final IProgressMonitor QUIET = new NullProgressMonitor();
  static final Sample SAMPLE = writeSample();
  static final String MOD = "dev.example.story";
  static final String CONTROLLER = "scripts/lamp_oil/lamp_oil.lua";

  final Path folder;
  final Path links;
  final List<String> log = new ArrayList<>();
  final List<Editor> editors = new ArrayList<>();
  final MissionOptions options = new MissionOptions();
  LevelChoice level = LevelChoice.ANY;
  Simulation game;
  private long now = 1_000_000;

  Rig(Path temporary) {
    folder = temporary.resolve("game");
    links = temporary.resolve("links");
    Folders.copy(SAMPLE.game(), folder);
  }

  private static Sample writeSample() {
    try {
      Path folder = Files.createTempDirectory("dawnsmith-simulator");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> SafeFiles.LOCAL.discard(folder)));
      return Sample.write(folder, QUIET);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path write(String inSunrise, String text) {
    return Folders.write(folder.resolve("bin/x64/Sunrise").resolve(inSunrise), text);
  }

  /** The extra text is more properties of its manifest, each after a comma. */
  Rig mod(String id, String extra) {
    write(
        "mods/" + id + "/mod.json",
        "{\"manifestVersion\":2,\"id\":\"%s\",\"version\":\"1.0.0\",\"name\":\"Test\"%s}"
            .formatted(id, extra));
    return this;
  }

  Rig script(String lua) {
    write("mods/" + MOD + "/" + CONTROLLER, lua);
    return this;
  }

  Rig installSampleMod() {
    Mods.LOCAL.install(
        Project.open(SAMPLE.project(), ChosenGame.at(GameFiles.in(folder))).state(), QUIET);
    return this;
  }

  /** The sample mod with the script of release 1, in which there is nothing to do but walk. */
  Rig installWalkingTour() {
    installSampleMod().write("mods/dawnsmith.harbour_tour/" + CONTROLLER, Release1.controller());
    return this;
  }

  Rig start() {
    return start(Optional.empty());
  }

  Rig start(Optional<IdeLink> ide) {
    game =
        new Simulation(
            Installation.open(folder),
            level,
            new GameEnvironment(this::now, List.of(new MemoryGameTransport(this))),
            log::add,
            options,
            ide,
            QUIET);
    return this;
  }

  /** Runs frames of 20 ms, with the heartbeats of the editors that are attached. */
  void run(int millis) {
    for (int left = millis; left > 0; left -= 20) {
      pass(20);
      game.frame();
    }
  }

  /** Lets real time pass for all but the game. */
  synchronized void pass(int millis) {
    now += millis;
    editors.forEach(editor -> editor.bytes.putLong(16, now));
  }

  Map<String, Object> variables() {
    return game.mission().state().variables();
  }

  List<String> lines(String part) {
    return log.stream().filter(line -> line.contains(part)).toList();
  }

  @Override
  public synchronized long now() {
    return now;
  }

  @Override
  public Optional<Mapping> createNew(String name, int size) throws IOException {
    return SharedMemory.in(links).createNew(name, size);
  }

  @Override
  public Mapping createOrReuse(String name, int size) throws IOException {
    return SharedMemory.in(links).createOrReuse(name, size);
  }

  @Override
  public Optional<Mapping> open(String name) throws IOException {
    return SharedMemory.in(links).open(name);
  }

  @Override
  public void close() {
    if (game != null) {
      game.close();
    }
  }
}
