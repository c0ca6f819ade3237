package org.dawnsmith.render;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.sample.internal.Landmarks;
import org.dawnsmith.sample.internal.Sample;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/** The sample, which is generated once for all tests. */
public final class Island {
  private static final Path FOLDER =
      UserFolders.cache().resolve("sample-" + SafeFiles.randomHex(8));
  public static final Sample SAMPLE = Sample.write(FOLDER, Progress.none());
  public static final Landmarks LANDMARKS = SAMPLE.landmarks();
  public static final Installation GAME = Installation.open(SAMPLE.game());

  private Island() {}

  /** The installed mission on its map. */
  public static Stage stage() {
    Scene scene =
        Scene.load(GAME, SceneSpec.ofMission(SAMPLE.map(), SAMPLE.mission()), Progress.none());
    return new Stage(scene, SpatialIndex.of(scene, Progress.none()));
  }

  public static void assertNear(Vec3 expected, Vec3 actual, double tolerance) {
    assertTrue(
        expected.minus(actual).length() <= tolerance,
        () -> "expected " + expected + " but was " + actual);
  }
}
