package org.dawnsmith.sample.internal;

import static org.dawnsmith.sample.internal.Written.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules write much more than the edited row, and none of it may cost the editor a reload. */
class SceneFollowsEditsTest {
  private Project project;
  private CompileResult shown;
  private Scene scene;

  @ParameterizedTest
  @EnumSource(names = {"HOLDER", "PLACEMENT", "STATIC", "TREE", "LIGHT", "SPAWN", "COLLISION"})
  void anEditAndItsUndoAreFollowedInPlace(ObjectKind kind, @TempDir Path folder) {
    project = Project.open(Folders.copy(SAMPLE.project(), folder), ChosenGame.of(GAME));
    shown = project.state().editorResult(Progress.none());
    scene = Scene.load(shown, SCENE.spec(), Progress.none());
    int object = objects(kind).findFirst().orElseThrow();
    Vec3 position = scene.pose(object).position().plus(new Vec3(150, 0, 1));

    project.perform(
        ObjectEdits.set(scene.key(object).orElseThrow(), Values.NONE.withPosition(position)),
        Progress.none());
    assertFollows(object);
    project.undo(Progress.none());
    assertFollows(object);
  }

  private void assertFollows(int edited) {
    CompileResult result = project.state().editorResult(Progress.none()).orRefuse();
    SceneChange change = scene.update(result, result.changedSince(shown));
    shown = result;

    int[] touched = assertInstanceOf(SceneChange.Touched.class, change).objects();
    assertTrue(Arrays.binarySearch(touched, edited) >= 0);
    Scene loaded = Scene.load(result, scene.spec(), Progress.none());
    assertEquals(loaded.size(), scene.size());
    IntStream.range(0, scene.size())
        .forEach(object -> assertEquals(loaded.bounds(object), scene.bounds(object)));
  }
}
