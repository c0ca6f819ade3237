package org.dawnsmith.bench.scale;

import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/** Opens the one map of a game as an editor does. */
final class OpenMap {
  private OpenMap() {}

  static Stage in(CompileResult project) {
    return staged(Scene.load(project, firstMap(project.catalog()), Progress.none()));
  }

  private static SceneSpec firstMap(Catalog catalog) {
    return SceneSpec.ofMap(catalog.ofClass(Classes.MAP_ROOT).getFirst());
  }

  private static Stage staged(Scene scene) {
    var stage = new Stage(scene, SpatialIndex.of(scene, Progress.none()));
    int last = scene.size() - 1;
    if (!(scene.problems().isEmpty() && scene.find(scene.key(last).orElseThrow())[0] == last)) {
      throw new IllegalStateException("Expected that the map loads whole and finds its objects");
    }
    return stage;
  }
}
