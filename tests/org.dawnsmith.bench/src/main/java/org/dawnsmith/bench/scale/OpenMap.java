package org.dawnsmith.bench.scale;

import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneSpec;

/** Opens the one map of a game as an editor does. */
final class OpenMap {
  private OpenMap() {}

  static Stage in(Catalog catalog) {
    Scene scene =
        Scene.load(
            catalog,
            SceneSpec.ofMap(catalog.ofClass(Classes.MAP_ROOT).getFirst()),
            Progress.none());
    var stage = new Stage(scene, SpatialIndex.of(scene, Progress.none()));
    int last = scene.size() - 1;
    Growth.require(
        scene.problems().isEmpty() && scene.find(scene.key(last).orElseThrow())[0] == last,
        "the map loads whole and finds its objects");
    return stage;
  }
}
