package org.dawnsmith.bench.edit;

import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.compiler.internal.Compiler;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/** A project with its map open, as the IDE has it, except that nothing is saved. */
final class Desk {
  private Scene scene;
  private SpatialIndex index;
  private ProjectState state;
  private CompileResult shown;

  Desk(ProjectState first) {
    state = first;
    shown = state.editorResult(Progress.none()).orRefuse();
    openMap();
  }

  /** A scene has room for about a thousand new objects, and is loaded again after that many. */
  void openMap() {
    scene = load(shown, SceneSpec.ofMap(state.game().ofClass(Classes.MAP_ROOT).getFirst()));
    index = SpatialIndex.of(scene, Progress.none());
    // The first click builds the tree for picking, which every later edit must refit as well.
    index.pick(new Ray(Vec3.ZERO, new Vec3(0, 0, 1)), object -> true);
  }

  ProjectState state() {
    return state;
  }

  Scene scene() {
    return scene;
  }

  /** Opens the map again if a copy, with its collision, might find no spare numbers in it. */
  void makeRoom() {
    if (scene.capacity() - scene.size() < 64) {
      openMap();
    }
  }

  /** Runs, validates and compiles an operation, and has the scene and its index follow. */
  void perform(Operation operation) {
    state = state.tryOut(operation, Progress.none());
    CompileResult result = state.editorResult(Progress.none());
    if (!(scene.update(result, result.changedSince(shown)) instanceof SceneChange.Touched touched)
        || touched.objects().length == 0) {
      throw new IllegalStateException(operation.label() + " was not followed in place");
    }
    shown = result;
  }

  /** The project compiled from nothing. The game's bytes are in memory already. */
  CompileResult compileAfresh() {
    return Compiler.compile(
        state.registry(),
        state.baseline(),
        state.manifest(),
        CompilePurpose.EDITOR,
        null,
        Progress.none());
  }

  Scene loadAfresh() {
    return load(compileAfresh(), scene.spec());
  }

  /** Throws unless all the edits so far have left what a full compile and load give. */
  void check() {
    CompileResult full = compileAfresh();
    Scene loaded = load(full, scene.spec());
    if (!full.changedSince(shown).isEmpty()
        || IntStream.range(loaded.size(), scene.size()).anyMatch(object -> !scene.isGone(object))
        || IntStream.range(0, loaded.size())
            .anyMatch(object -> !loaded.worldPose(object).equals(scene.worldPose(object)))
        || !index
            .bounds(object -> true)
            .equals(SpatialIndex.of(loaded, Progress.none()).bounds(object -> true))) {
      throw new IllegalStateException("The edited result is not that of a full compile and load");
    }
  }

  private static Scene load(CompileResult result, SceneSpec spec) {
    return Scene.load(result, spec, Progress.none());
  }
}
