package org.dawnsmith.sample.internal;

import static org.dawnsmith.sample.internal.Written.GAME;
import static org.dawnsmith.sample.internal.Written.SAMPLE;
import static org.dawnsmith.sample.internal.Written.SCENE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.sample.internal.art.Nature;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Scatter;
import org.junit.jupiter.api.Test;

/** The rarer forms of geometry occur, and the scene draws them as they were planned. */
class AwkwardShapesTest {
  @Test
  void theMeadowIsOneObjectWithUprightFlowersInTwoOfItsThreeBands() {
    int[] meadows = Written.objects(ObjectKind.PLANT).toArray();
    Scatter scatter = mesh(meadows[0]).scatter().orElseThrow();

    assertEquals(1, meadows.length);
    assertTrue(SCENE.key(meadows[0]).isEmpty());
    assertEquals(
        List.of("poppy:material", "daisy:material"),
        scatter.bands().stream()
            .map(band -> GAME.name(band.mesh().surfaces().getFirst().material()).orElseThrow())
            .toList());
    Scatter.Cell last = scatter.bands().getLast().cells().getLast();
    assertTrue(last.first() > 300);
    for (int flower = 0; flower < last.first() + last.count(); flower++) {
      Pose pose = scatter.poses().apply(flower);
      assertEquals(1, pose.rotation().rotate(new Vec3(0, 0, 1)).z(), 1e-4);
      assertEquals(44, pose.position().y(), 14.01);
    }
  }

  @Test
  void aTreeHasItsPlannedSizeOnlyThroughItsMeshRows() {
    int oak = Written.object(SAMPLE.landmarks().tree());
    Box planned = Nature.oak().bounds();
    Box drawn = mesh(oak).bounds();

    assertEquals(new Vec3(1, 1, 1), GAME.read(shape(oak)).vec3(0x50));
    assertEquals(3, GAME.read(shape(oak)).array(0x10, 0x88).count());
    assertEquals(2, mesh(oak).surfaces().size());
    assertEquals(0, drawn.min().minus(planned.min()).length(), 1e-3);
    assertEquals(0, drawn.max().minus(planned.max()).length(), 1e-3);
  }

  @Test
  void theChannelMarkersHaveOnlyTheShadowStageAndAreStillDrawn() {
    int post = Written.labelled("marker_post").findFirst().orElseThrow();
    TagData data = GAME.read(GAME.read(shape(post)).tagAt(8));

    assertEquals(
        Set.of(3),
        IntStream.of(data.array(8, 8).offsets())
            .mapToObj(group -> data.u16(group + 2))
            .collect(Collectors.toSet()));
    assertFalse(mesh(post).isEmpty());
  }

  @Test
  void onePartOfTheHandcartHasNoMaterial() {
    Mesh cart = mesh(Written.labelled("handcart_01").findFirst().orElseThrow());

    assertEquals(1, cart.surfaces().stream().filter(part -> part.material().isNone()).count());
  }

  private static Tag shape(int object) {
    return SCENE.shapes().get(SCENE.shape(object)).tag();
  }

  private static Mesh mesh(int object) {
    return SCENE.shapes().mesh(SCENE.shape(object));
  }
}
