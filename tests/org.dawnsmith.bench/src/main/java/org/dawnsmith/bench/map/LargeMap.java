package org.dawnsmith.bench.map;

import java.io.IOException;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/** The large world's mission on its map, as an editor first shows it. */
final class LargeMap {
  static final Camera VIEWPORT = Camera.INITIAL.sized(1600, 1000);

  final Scene scene;
  final Stage stage;

  /** An editor starts with the collision hidden. */
  final IntPredicate shown;

  final Camera overview;

  LargeMap(Catalog catalog, SceneSpec spec) {
    scene = Scene.load(catalog, spec, Progress.none());
    stage = new Stage(scene, SpatialIndex.of(scene, Progress.none()));
    shown = object -> scene.kind(object) != ObjectKind.COLLISION;
    overview = stage.overview(VIEWPORT, shown);
  }

  static Installation game() throws IOException {
    return Installation.open(Worlds.open().game(Worlds.Size.PLAIN));
  }

  static LargeMap of(Catalog catalog) {
    return new LargeMap(catalog, specIn(catalog));
  }

  static SceneSpec specIn(Catalog catalog) {
    var worlds = org.dawnsmith.scene.internal.world.maps.Worlds.discover(catalog, Progress.none());
    return worlds.spec(worlds.missions().getFirst().tag());
  }

  /** Six floats for each object. */
  float[] boxes() {
    var boxes = new float[6 * scene.size()];
    IntStream.range(0, scene.size()).forEach(object -> scene.bounds(object, boxes, 6 * object));
    return boxes;
  }
}
