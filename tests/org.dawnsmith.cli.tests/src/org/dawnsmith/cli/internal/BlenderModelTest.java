package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Blender;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.simulator.internal.GameClock;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.dawnsmith.simulator.internal.world.Player;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A gate that a real Blender models and textures, from its file to the simulated player. */
class BlenderModelTest {
  private static final int SIDE = 240;

  private static Path folder;
  private static Sample sample;

  @TempDir Path project;

  @BeforeAll
  static void modelInBlender(@TempDir Path temp) throws IOException {
    folder = temp;
    sample = Sample.write(temp.resolve("sample"), Progress.none());
    try (InputStream script = BlenderModelTest.class.getResourceAsStream("gate.py")) {
      Files.createDirectories(temp.resolve("apart"));
      Blender.run(Folders.write(temp.resolve("gate.py"), script.readAllBytes()), temp);
    }
  }

  @BeforeEach
  void createProject() {
    assertEquals(0, new Shell(folder).run("new", project, "--name", "Gate").code());
  }

  @Test
  void theGateIsDrawnInItsColoursLoadsStrictlyAndStopsThePlayer() throws IOException {
    float quay = sample.landmarks().assets().freeSpot().z();
    ok("set", sample.landmarks().spawn(), "--position", 2, 8, quay, "--euler", 0, 0, -90);
    String mesh = ok("import", folder.resolve("gate.glb"));
    ok("place", "gate", "--position", 2, 4, quay, "--map", sample.map());

    BufferedImage picture = snapshot(quay);
    assertEquals(
        List.of("R", "G", "RB", "RG", "B", "B"),
        List.of(
            hue(picture, -2, 2.5),
            hue(picture, -2, 1.5),
            hue(picture, 0, 2),
            hue(picture, 2, 2.5),
            hue(picture, 2, 1.5),
            hue(picture, 0, 0.5)));

    ok("mod", "--id", "dev.example.gate", "--version", "1.0.0", "--name", "Gate");
    ok("check", "--strict");
    ok("install");
    Installation game = Installation.open(sample.game());
    LoadedMods mods = LoadedMods.in(game);
    var loader =
        new StrictLoader(new ServedGame(game).withMods(mods.catalog(), mods.servedFiles()));
    assertEquals(
        List.of(), loader.load(new Venue(sample.map(), sample.mission()), Progress.none()));
    assertEquals(1, loader.usersOf(Tag.parse(mesh).orElseThrow()).size());
    // The gate's back is at 4.25, and the player is 0.7 m wide.
    assertEquals(4.6, walkSouth(), 0.15);

    assertEquals(mesh, ok("import", folder.resolve("gate.glb"), "--collision", "none"));
    ok("install");
    assertTrue(walkSouth() < 2.5, "without collision, the player walks through");
  }

  @Test
  void blendersOtherFormsGiveTheSameShape() {
    JsonObject apart = imported("apart/gate.gltf", "--name", "apart");
    JsonObject obj = imported("gate.obj", "--name", "obj");

    for (JsonObject model : List.of(apart, obj)) {
      assertEquals(
          List.of(600L, 51L, 300L),
          OnTheSample.numbers(model, "size").stream().map(m -> Math.round(m * 100.0)).toList());
      assertEquals(List.of(18, 4), counts(model, "triangles", "materials"));
    }
    assertTrue(apart.get("notConverted").toString().contains("double-sided material \\\"wall"));
    assertTrue(ok("assets", "show", "obj").contains(".mask.pixels"), "the grille is a cut-out");
  }

  private static List<Integer> counts(JsonObject model, String... names) {
    return Stream.of(names).map(name -> model.get(name).getAsInt()).toList();
  }

  private JsonObject imported(String file, Object... options) {
    Stream<Object> command = Stream.of("import", folder.resolve(file), "--json");
    return run(Stream.concat(command, Stream.of(options)).toArray()).json().getAsJsonObject();
  }

  /** The gate's front from 8 m away, straight on. */
  private BufferedImage snapshot(float quay) throws IOException {
    Path file = folder.resolve("gate.png");
    ok(
        Stream.of(
                List.of("snapshot", file, "--map", sample.map(), "--no-markers"),
                List.of("--width", SIDE, "--height", SIDE),
                List.of("--eye", 2, -4.26, quay + 2, "--target", 2, 3.74, quay + 2))
            .flatMap(List::stream)
            .toArray());
    return ImageIO.read(file.toFile());
  }

  /** The strong channels at a point of the gate's front, in metres from the middle of its foot. */
  private static String hue(BufferedImage picture, double x, double z) {
    double pixels = SIDE / 2.0 / (8 * Math.tan(Math.toRadians(25)));
    int rgb = picture.getRGB((int) (SIDE / 2 + x * pixels), (int) (SIDE / 2 - (z - 2) * pixels));
    var strong = new StringBuilder();
    for (int channel = 0; channel < 3; channel++) {
      strong.append((rgb >> 16 - 8 * channel & 0xFF) > 100 ? "RGB".charAt(channel) : "");
    }
    return strong.toString();
  }

  /** Where on the Y axis a player who walks for three seconds ends up. */
  private static float walkSouth() {
    try (var game =
        new Simulation(
            Installation.open(sample.game()),
            Optional.empty(),
            GameEnvironment.UNLINKED,
            line -> {},
            Progress.none())) {
      RunningLevel world = game.world();
      world.restart(new RunningLevel.Start(-1, References.nameHash("lighthouse")));
      world.player().steer(Optional.of(new Player.Steering(1, 0)));
      for (int step = 0; step < 3 * GameClock.STEPS_PER_SECOND; step++) {
        world.step(1f / GameClock.STEPS_PER_SECOND);
      }
      return world.player().position().y();
    }
  }

  private Shell.Result run(Object... arguments) {
    Stream<Object> common = Stream.of("--project", project, "--game", sample.game());
    return new Shell(folder).run(Stream.concat(Stream.of(arguments), common).toArray());
  }

  private String ok(Object... arguments) {
    Shell.Result result = run(arguments);
    assertEquals(0, result.code(), result::toString);
    return result.out().strip();
  }
}
