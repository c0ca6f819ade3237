package org.dawnsmith.sample.internal;

import static org.dawnsmith.sample.internal.Written.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.internal.parts.PlacedShape;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.TomeReader;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.IdMap;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.scene.ObjectKind;
import org.junit.jupiter.api.Test;

/** The collision, id maps and tomes agree with the statics that they were baked from. */
class BakedDataTest {
  @Test
  void everyStaticButTheMarkersHasOneCollisionInstanceWithinItsBox() {
    List<PlacedShape> shapes = collision(GAME);

    objects(ObjectKind.STATIC)
        .forEach(
            object -> {
              String label = SCENE.labels().object(object);
              List<PlacedShape> own =
                  shapes.stream()
                      .filter(
                          shape ->
                              shape.worldPose().matches(InstancePose.of(SCENE.worldPose(object))))
                      .toList();
              assertEquals(label.equals("marker_post") ? 0 : 1, own.size(), label);
              own.stream()
                  .flatMap(shape -> shape.parts().stream())
                  .forEach(
                      part ->
                          assertTrue(
                              SCENE.bounds(object).grownBy(0.05f).contains(part.worldBounds()),
                              label));
            });
  }

  @Test
  void aPierHasADeckAndFourPostsAsParts() {
    InstancePose pier =
        InstancePose.of(SCENE.worldPose(labelled("pier").findFirst().orElseThrow()));

    assertEquals(
        List.of(5),
        collision(GAME).stream()
            .filter(shape -> shape.worldPose().matches(pier))
            .map(shape -> shape.parts().size())
            .toList());
  }

  @Test
  void everyRowIsInTheIdMapOfItsPackage() {
    for (Tag map : GAME.ofClass(Classes.ID_MAP)) {
      List<Long> ids =
          GAME.ofClass(Classes.INSTANCE_TABLE).stream()
              .filter(table -> table.packageId() == map.packageId())
              .map(table -> BoundsTable.read(GAME, InstanceTable.read(GAME, table).boundsTag()))
              .flatMap(bounds -> IntStream.range(0, bounds.rows().count()).mapToObj(bounds::id))
              .toList();

      assertFalse(ids.isEmpty());
      assertEquals(ids, ids.stream().distinct().filter(IdMap.read(GAME, map)::contains).toList());
    }
  }

  @Test
  void allThreeWaysOfCullingOccur() {
    assertEquals(
        Set.of("0 false", "1 false", "1 true"),
        GAME.ofClass(Classes.STATIC_OWNER).stream()
            .map(tag -> new StaticOwner(GAME.read(tag)))
            .map(owner -> owner.mode() + " " + owner.skipsRowCulling())
            .collect(Collectors.toSet()));
  }

  @Test
  void theWallIsSolidInBothTomes() {
    Vec3 middle = SCENE.bounds(object(SAMPLE.landmarks().wall())).center();
    List<Tag> tomes = IdMap.read(GAME, GAME.ofClass(Classes.ID_MAP).getFirst()).tomes();

    assertEquals(2, tomes.size());
    for (Tag tag : tomes) {
      Tome tome = TomeReader.read(GAME.read(tag));
      assertEquals(
          List.of(true, false, true),
          Stream.of(-2, 0, 2)
              .map(x -> tome.cellAt(middle.plus(new Vec3(x, 0, 0))).isPresent())
              .toList());
    }
  }
}
