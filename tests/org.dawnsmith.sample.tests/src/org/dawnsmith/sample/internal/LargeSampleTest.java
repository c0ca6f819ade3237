package org.dawnsmith.sample.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.CheckReport;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The large sample at a hundredth of its size. */
class LargeSampleTest {
  private static final double FRACTION = 0.01;
  private static Sample sample;
  private static Installation game;

  @BeforeAll
  static void write(@TempDir Path folder) {
    sample = Sample.writeLarge(folder, FRACTION, Progress.none());
    game = Installation.open(sample.game());
  }

  @Test
  void theMapHasItsShareOfObjectsAndEveryStaticHasCollision() {
    Scene scene = Scene.load(game, SceneSpec.ofMap(sample.map()), Progress.none());
    Map<ObjectKind, Long> counts =
        IntStream.range(0, scene.size())
            .mapToObj(scene::kind)
            .collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
    assertEquals(List.of(), scene.problems());
    assertEquals(5_050, scene.size() - counts.get(ObjectKind.COLLISION), 50);
    assertEquals(660, counts.get(ObjectKind.STATIC), 20);
    assertEquals(4_265, counts.get(ObjectKind.TREE), 2);
    Set<Vec3> solid =
        Written.collision(game).stream()
            .map(shape -> shape.worldPose().position())
            .collect(Collectors.toSet());
    IntStream.range(0, scene.size())
        .filter(object -> scene.kind(object) == ObjectKind.STATIC)
        .forEach(object -> assertTrue(solid.contains(scene.worldPose(object).position())));
  }

  @Test
  void theGameHasItsShareOfFilesInSeveralGenerations() {
    List<Path> files = SafeFiles.list(GameFiles.in(sample.game()).packages());
    assertEquals(22, files.size());
    assertTrue(files.stream().anyMatch(file -> file.toString().endsWith("_2.pkg")));
    assertEquals(
        List.of(sample.map(), sample.landmarks().assets().otherMap()),
        game.ofClass(Classes.MAP_ROOT));
  }

  @Test
  void itsBlocksAreEncryptedAndCompressedAndEveryEntryReadsBack() {
    long stored = 0;
    long decoded = 0;
    for (int id : game.packageIds()) {
      var tables = game.packages().current(id).orElseThrow().tables();
      for (int index = 0; index < tables.blockCount(); index++) {
        assertEquals(2, tables.block(index).flags() & 2);
        stored += tables.block(index).size();
      }
      decoded +=
          game.entries(id).stream().mapToLong(entry -> game.read(entry.tag()).length()).sum();
    }
    assertTrue(stored < decoded * 3 / 4, stored + " of " + decoded);
  }

  @Test
  void theProjectEditsSevenLayoutsAndBuilds(@TempDir Path folder) {
    ProjectState state =
        Project.open(Folders.copy(sample.project(), folder), ChosenGame.of(game)).state();
    assertEquals(50, state.manifest().edits().size());
    assertEquals(
        7,
        state.manifest().edits().values().stream()
            .map(edit -> edit.object().layout())
            .distinct()
            .count());
    assertEquals(5, state.manifest().names().size());
    sample
        .landmarks()
        .keys()
        .forEach(key -> assertEquals(Optional.empty(), ObjectInfo.of(state, key).edit()));
    assertEquals(new CheckReport(List.of(), List.of()), Mods.LOCAL.check(state, Progress.none()));
    assertEquals(
        50,
        Mods.LOCAL
            .build(state, BuildOptions.DEFAULT, Progress.none())
            .contents()
            .objectEdits()
            .size());
  }

  @Test
  void everyOneHasTheSameBytes(@TempDir Path folder) {
    Sample second = Sample.writeLarge(folder, FRACTION, Progress.none());
    assertEquals(Folders.hashes(sample.game()), Folders.hashes(second.game()));
    assertEquals(Folders.hashes(sample.project()), Folders.hashes(second.project()));
  }
}
