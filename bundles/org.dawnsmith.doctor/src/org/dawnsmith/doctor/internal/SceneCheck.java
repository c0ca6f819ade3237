package org.dawnsmith.doctor.internal;

import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Loads every map and mission, and has the compiler find each object that the editor would offer.
 */
record SceneCheck(Catalog game, Registry registry) implements Consumer<Tally> {
  @Override
  @NonNullByDefault({})
  public void accept(Tally tally) {
    Worlds worlds = Worlds.discover(game, tally.monitor());
    report(worlds.problems(), tally);
    for (SceneSpec spec : worlds.everything()) {
      tally.one(
          spec.map().isNone() ? spec.mission() : spec.map(),
          () -> check(Scene.load(game, spec, tally.monitor()), tally));
    }
  }

  private void check(Scene scene, Tally tally) {
    report(scene.problems(), tally);
    for (int object = 0; object < scene.size(); object++) {
      scene
          .key(object)
          .ifPresent(key -> tally.attempt(key, () -> registry.layout(key).locate(game, key)));
    }
  }

  private static void report(List<Problem> problems, Tally tally) {
    problems.forEach(
        problem ->
            tally.mismatch(
                problem.key() instanceof String key ? key : "the game", problem.message()));
  }
}
