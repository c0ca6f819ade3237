package org.dawnsmith.sample.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedShape;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/** One sample for all the tests that only read it. */
final class Written {
  static final Sample SAMPLE = write();
  static final Installation GAME = Installation.open(SAMPLE.game());
  static final Scene SCENE =
      Scene.load(GAME, SceneSpec.ofMission(SAMPLE.map(), SAMPLE.mission()), Progress.none());
  static final Scene OTHER_MAP =
      Scene.load(GAME, SceneSpec.ofMap(SAMPLE.landmarks().assets().otherMap()), Progress.none());

  private Written() {}

  static IntStream objects(ObjectKind kind) {
    return IntStream.range(0, SCENE.size()).filter(object -> SCENE.kind(object) == kind);
  }

  static int object(RowKey key) {
    return SCENE.find(key)[0];
  }

  /** The objects of a label. */
  static IntStream labelled(String label) {
    return IntStream.of(labelled(SCENE, label));
  }

  static int[] labelled(Scene scene, String label) {
    return IntStream.range(0, scene.size())
        .filter(object -> scene.labels().object(object).equals(label))
        .toArray();
  }

  static List<PlacedShape> collision(Catalog catalog) {
    var shapes = new ArrayList<PlacedShape>();
    for (Tag owner : catalog.ofClass(Classes.COLLISION_OWNER)) {
      var placed =
          new CollisionReader(catalog)
              .read(
                  PlacementRow.placing(catalog, Classes.COLLISION_PAYLOAD, owner).getFirst(),
                  Progress.none());
      assertEquals(List.of(), placed.problems());
      shapes.addAll(placed.shapes());
    }
    return shapes;
  }

  private static Sample write() {
    try {
      Path folder = Files.createTempDirectory("sample");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> SafeFiles.LOCAL.discard(folder)));
      return Sample.write(folder, Progress.none());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
