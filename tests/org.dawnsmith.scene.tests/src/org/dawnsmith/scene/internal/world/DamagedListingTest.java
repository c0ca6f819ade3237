package org.dawnsmith.scene.internal.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Damage;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Damages each tag of a game in turn, and lists, labels and decodes all that it has. */
class DamagedListingTest {
  /**
   * @param objects by KEY: where each is, and how many triangles it draws
   */
  private record Listing(Map<RowKey, String> objects, String problems) {}

  @ParameterizedTest
  @EnumSource(Damage.class)
  void whatIsListedStaysOrAWarningNamesTheTag(Damage damage) {
    Catalog game = Harbor.game();
    Listing whole = list(game);
    assertEquals("", whole.problems);
    var random = new Random(damage.ordinal());
    var faults = new ArrayList<String>();
    int warned = 0;
    for (Tag tag : Damage.tagsOf(game)) {
      Listing left = list(damage.doneTo(game, tag, random));
      boolean isNamed = left.problems.contains(tag.toString());
      // Other numbers in a buffer are another mesh or pose, and no damage that could be seen.
      boolean mayMeanOther =
          damage == Damage.SPOTTED || damage == Damage.GARBLED && !hasSizeWord(game.read(tag));
      if (left.problems.contains("java.") || !mayMeanOther && !isNamed && !left.equals(whole)) {
        faults.add(
            "%s of class %08X: %s%n".formatted(tag, game.entry(tag).reference(), left.problems));
      }
      warned += isNamed ? 1 : 0;
    }
    assertEquals(List.of(), faults);
    assertTrue(warned > 5);
  }

  private static boolean hasSizeWord(TagData data) {
    return data.has(0, Long.BYTES) && data.i64(0) == data.length();
  }

  private static Listing list(Catalog game) {
    Worlds worlds = Worlds.discover(game, Progress.none());
    var problems = new ArrayList<>(worlds.problems());
    var objects = new HashMap<RowKey, String>();
    for (SceneSpec spec : worlds.everything()) {
      Scene scene = Scene.load(game, spec, Progress.none());
      SpatialIndex.of(scene, Progress.none());
      scene.bubbles().forEach(scene.labels()::bubble);
      var parts = new CollisionParts(scene);
      for (int object = 0; object < scene.size(); object++) {
        scene.labels().object(object);
        int shape = scene.shape(object);
        String summary =
            scene.worldPose(object)
                + " "
                + parts.of(object).size()
                + " "
                + (shape == Scene.NONE ? 0 : scene.shapes().mesh(shape).triangles().length);
        scene.key(object).ifPresent(key -> objects.put(key, summary));
      }
      problems.addAll(scene.problems());
    }
    return new Listing(
        objects, problems.stream().map(Problem::message).collect(Collectors.joining("; ")));
  }
}
