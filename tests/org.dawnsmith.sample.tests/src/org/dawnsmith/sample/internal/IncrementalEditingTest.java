package org.dawnsmith.sample.internal;

import static org.dawnsmith.sample.internal.Written.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whatever the edits that led to it, what the editor holds is what a new process compiles and
 * loads.
 */
class IncrementalEditingTest {
  private static final int STEPS = 50;

  private Project project;
  private CompileResult shown;
  private Scene scene;
  private int followedInPlace;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void randomOperationsLeaveWhatAFullCompileAndLoadGive(long seed, @TempDir Path folder) {
    var random = new Random(seed);
    project = Project.open(Folders.copy(SAMPLE.project(), folder), ChosenGame.of(GAME));
    shown = project.state().editorResult(Progress.none());
    scene = Scene.load(shown, SCENE.spec(), Progress.none());
    var operations = new RandomOperations(scene, random);
    for (int step = 0; step < STEPS; step++) {
      // Several changes may reach the compiler, or the scene, as one.
      do {
        change(operations, random);
      } while (random.nextInt(5) == 0);
      follow();
      CompileResult full =
          Project.open(project.state().folder(), ChosenGame.of(GAME))
              .state()
              .editorResult(Progress.none());
      assertSameResult(full, shown);
      assertEquals(describe(Scene.load(full, scene.spec(), Progress.none())), describe(scene));
    }
    assertTrue(
        followedInPlace > STEPS * 0.9, "only " + followedInPlace + " steps needed no reload");
  }

  private void change(RandomOperations operations, Random random) {
    try {
      switch (random.nextInt(12)) {
        case 0, 1 -> project.undo(Progress.none());
        case 2 -> project.redo(Progress.none());
        default -> project.perform(operations.next(project.state()), Progress.none());
      }
    } catch (Refusal expected) {
      // The compile that was thrown away must leave no trace in the next.
    }
  }

  private void follow() {
    CompileResult result = project.state().editorResult(Progress.none());
    if (scene.update(result, result.changedSince(shown)) instanceof SceneChange.Touched) {
      followedInPlace++;
    } else {
      scene = Scene.load(result, scene.spec(), Progress.none());
    }
    shown = result;
  }

  private static void assertSameResult(CompileResult full, CompileResult actual) {
    assertEquals(full.problems(), actual.problems());
    assertEquals(full.notes(), actual.notes());
    assertEquals(full.generated(), actual.generated());
    for (int packageId : full.catalog().packageIds()) {
      assertEquals(full.catalog().entries(packageId), actual.catalog().entries(packageId));
      for (Entry entry : full.catalog().entries(packageId)) {
        TagData expected = full.catalog().read(entry.tag());
        TagData found = actual.catalog().read(entry.tag());
        if (expected != found) {
          assertArrayEquals(expected.toArray(), found.toArray(), entry.tag().toString());
        }
      }
    }
  }

  /** The collision that a new object brings has no key. */
  private static String orderOf(int object, Scene scene) {
    return scene.kind(object) == ObjectKind.COLLISION && scene.key(object).isEmpty()
        ? scene.worldPose(object) + " " + scene.bounds(object)
        : scene.key(object).filter(RowKey::isAddition).map(RowKey::toString).orElse("");
  }

  /** Added objects are numbered as they come, so they are put in key order. */
  private static List<List<Object>> describe(Scene scene) {
    return IntStream.range(0, scene.size())
        .filter(object -> !scene.isGone(object))
        .boxed()
        .sorted(Comparator.comparing(object -> orderOf(object, scene)))
        .map(
            object ->
                List.<Object>of(
                    scene.key(object),
                    scene.kind(object),
                    scene.parent(object),
                    scene.worldPose(object),
                    scene.bounds(object),
                    scene.isRemoved(object),
                    scene.shape(object) == Scene.NONE
                        ? ""
                        : scene.shapes().get(scene.shape(object))))
        .toList();
  }
}
