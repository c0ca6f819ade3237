package org.dawnsmith.sample.internal;

import static org.dawnsmith.sample.internal.Written.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.junit.jupiter.api.Test;

/** Reads the sample with the scene's readers, which share no code with its writers. */
class WorldTest {
  @Test
  void theMapAndItsMissionAreFoundByTheirTitles() {
    Worlds worlds = Worlds.discover(GAME, Progress.none());

    assertEquals(List.of(), worlds.problems());
    assertEquals(
        List.of(SAMPLE.map(), SAMPLE.landmarks().assets().otherMap()),
        worlds.maps().stream().map(Worlds.MapInfo::tag).toList());
    assertTrue(worlds.maps().getFirst().label().contains("Gullhaven"));
    assertEquals(
        List.of(
            new Worlds.MissionInfo(SAMPLE.mission(), "Oil for the Lamp", List.of(SAMPLE.map()))),
        worlds.missions());
    assertEquals(
        List.of("Waterfront", "Mill Hill"),
        SCENE.bubbles().stream().map(SCENE.labels()::bubble).toList());
    assertEquals(
        List.of("arrival", "delivery"),
        SCENE.bubbles().getFirst().states().stream().map(SCENE.labels()::state).toList());
  }

  @Test
  void everythingDecodesAndAllEightLayoutsOccur() {
    IntStream.range(0, SCENE.shapes().count()).forEach(SCENE.shapes()::mesh);

    assertEquals(List.of(), SCENE.problems());
    assertEquals(
        Set.of(
            "Placement",
            "SlotPlacement",
            "StaticInstance",
            "Light",
            "SpawnPoint",
            "TriggerVolume",
            "CollisionInstance",
            "DecoratorInstance"),
        IntStream.range(0, SCENE.size())
            .mapToObj(SCENE::key)
            .flatMap(Optional::stream)
            .map(RowKey::layout)
            .collect(Collectors.toSet()));
  }

  @Test
  void theSecondMapDecodesAndItsBubblesShareAContainer() {
    IntStream.range(0, OTHER_MAP.shapes().count()).forEach(OTHER_MAP.shapes()::mesh);
    int[] camel = OTHER_MAP.find(OTHER_MAP.key(labelled(OTHER_MAP, "camel_01")[0]).orElseThrow());

    assertEquals(List.of(), OTHER_MAP.problems());
    assertEquals(
        List.of("The Wells", "Old Road"),
        OTHER_MAP.bubbles().stream().map(OTHER_MAP.labels()::bubble).toList());
    assertEquals(2, camel.length);
    assertEquals(OTHER_MAP.container(camel[0]), OTHER_MAP.container(camel[1]));
  }

  @Test
  void theMissionLeavesOutALayerOfTheMap() {
    Scene plain = Scene.load(GAME, SceneSpec.ofMap(SAMPLE.map()), Progress.none());

    assertEquals(1, labelled(plain, "bunting_01").length);
    assertEquals(0, labelled(SCENE, "bunting_01").length);
  }

  @Test
  void theLandmarksAreWhatTheySay() {
    Landmarks marks = SAMPLE.landmarks();

    assertEquals(
        List.of("crate_01", "bollard", "warehouse_wall", "lighthouse", "o_supplies", "tv_pier"),
        Stream.of(
                marks.crate(),
                marks.bollard(),
                marks.wall(),
                marks.spawn(),
                marks.supplies(),
                marks.trigger())
            .map(key -> SCENE.labels().object(object(key)))
            .toList());
    assertEquals(ObjectKind.TREE, SCENE.kind(object(marks.tree())));
    assertEquals(ObjectKind.LIGHT, SCENE.kind(object(marks.light())));
  }

  @Test
  void everyTriangleFacesTheWayOfItsNormals() {
    for (Surface surface : surfaces().toList()) {
      int[] corners = surface.indices();
      float[] normals = surface.vertices().normals();
      for (int i = 0; i < corners.length; i += 3) {
        Vec3 a = surface.vertices().position(corners[i]);
        Vec3 facing =
            surface
                .vertices()
                .position(corners[i + 1])
                .minus(a)
                .cross(surface.vertices().position(corners[i + 2]).minus(a));
        int n = 3 * corners[i];
        assertTrue(
            facing.normalized().dot(new Vec3(normals[n], normals[n + 1], normals[n + 2])) > 0.5,
            surface.material() + " " + a);
      }
    }
  }

  @Test
  void everyMaterialHasAColourTextureDownToOnePixelAndSomeAreStreamed() {
    List<Texture> textures =
        surfaces()
            .map(Surface::material)
            .distinct()
            .map(tag -> Material.read(GAME, tag).colourTexture(GAME).orElseThrow())
            .toList();

    for (Texture texture : textures) {
      int last = Integer.numberOfTrailingZeros(texture.width(0));
      byte[] full = texture.rgba(GAME, 0, 0);
      double red =
          Math.sqrt(
              IntStream.range(0, full.length / 4)
                  .mapToDouble(pixel -> Math.pow(full[4 * pixel] & 0xFF, 2))
                  .average()
                  .orElseThrow());
      assertEquals(red, texture.rgba(GAME, last, 0)[0] & 0xFF, 3);
    }
    assertTrue(entries().anyMatch(Entry::isStreamed));
  }

  @Test
  void bothWidthsOfIndexOccur() {
    assertEquals(
        Set.of(0, 1),
        entries()
            .filter(entry -> entry.type() == 32 && entry.subtype() == 6)
            .map(entry -> GAME.read(entry.tag()).u8(1))
            .collect(Collectors.toSet()));
  }

  @Test
  void theTerrainsStripsCoverItsSquareExactlyOnce() {
    Mesh terrain =
        SCENE.shapes().mesh(SCENE.shape(objects(ObjectKind.TERRAIN).findFirst().orElseThrow()));
    float[] t = terrain.triangles();
    double area =
        IntStream.iterate(0, i -> i < t.length, i -> i + 9)
            .mapToDouble(
                i ->
                    ((t[i + 3] - t[i]) * (t[i + 7] - t[i + 1])
                            - (t[i + 4] - t[i + 1]) * (t[i + 6] - t[i]))
                        / 2)
            .sum();

    assertEquals(terrain.bounds().size().x() * terrain.bounds().size().y(), area, 0.01);
    assertTrue(terrain.bounds().min().z() < 0 && terrain.bounds().max().z() > 12);
  }

  @Test
  void everyTreeAndSpawnStandsOnSomething() {
    var ground = new ArrayList<Vec3>();
    IntStream.concat(objects(ObjectKind.TERRAIN), objects(ObjectKind.STATIC))
        .forEach(
            object -> {
              float[] t = SCENE.shapes().mesh(SCENE.shape(object)).triangles();
              Pose pose = SCENE.worldPose(object);
              IntStream.range(0, t.length / 3)
                  .forEach(
                      i -> ground.add(pose.apply(new Vec3(t[3 * i], t[3 * i + 1], t[3 * i + 2]))));
            });

    IntStream.concat(objects(ObjectKind.TREE), objects(ObjectKind.SPAWN))
        .mapToObj(object -> SCENE.worldPose(object).position())
        .forEach(
            foot ->
                assertTrue(
                    IntStream.range(0, ground.size() / 3)
                        .anyMatch(
                            i ->
                                touches(
                                    foot,
                                    ground.get(3 * i),
                                    ground.get(3 * i + 1),
                                    ground.get(3 * i + 2))),
                    foot.toString()));
  }

  @Test
  void theSkerryIsOneTableUnderTwoOwners() {
    List<int[]> shared =
        objects(ObjectKind.STATIC)
            .mapToObj(SCENE::key)
            .flatMap(Optional::stream)
            .map(SCENE::find)
            .filter(copies -> copies.length == 2)
            .toList();
    Pose owner = SCENE.ownerPose(shared.getFirst()[1]);

    assertEquals(1.25f, owner.scale());
    assertEquals(120, owner.rotation().toEuler().z(), 0.01);
  }

  @Test
  void treesHaveCellsOfTheirOwnAndSharedOnesThatHoldThem() {
    var sizes = new HashSet<Integer>();
    for (Tag tag : GAME.ofClass(Classes.DECORATOR_SET)) {
      DecoratorSet set = DecoratorSet.read(GAME, tag);
      if (set.content(GAME) != DecoratorSet.Content.TREES) {
        continue;
      }
      BoundsTable cells = set.cells(GAME);
      int[] starts = set.cellStarts(cells);
      for (int cell = 0; cell + 1 < starts.length; cell++) {
        sizes.add(starts[cell + 1] - starts[cell]);
        for (int tree = starts[cell]; tree < starts[cell + 1]; tree++) {
          var key = new RowKey(set.block().tag(), "DecoratorInstance", set.records().offset(tree));
          assertTrue(cells.box(cell).contains(bounds(key)), key.toString());
        }
      }
    }
    assertTrue(sizes.containsAll(Set.of(1, 4)), sizes.toString());
  }

  private static Box bounds(RowKey key) {
    Scene scene = SCENE.find(key).length > 0 ? SCENE : OTHER_MAP;
    return scene.bounds(scene.find(key)[0]);
  }

  private static boolean touches(Vec3 point, Vec3 a, Vec3 b, Vec3 c) {
    Vec3 normal = b.minus(a).cross(c.minus(a));
    return normal.z() > 0
        && Math.abs(point.minus(a).dot(normal) / normal.z()) < 0.2
        && b.minus(a).cross(point.minus(a)).z() >= 0
        && c.minus(b).cross(point.minus(b)).z() >= 0
        && a.minus(c).cross(point.minus(c)).z() >= 0;
  }

  private static Stream<Surface> surfaces() {
    return IntStream.range(0, SCENE.shapes().count())
        .mapToObj(SCENE.shapes()::mesh)
        .flatMap(mesh -> mesh.surfaces().stream())
        .filter(surface -> !surface.material().isNone());
  }

  private static Stream<Entry> entries() {
    return GAME.packageIds().stream().flatMap(id -> GAME.entries(id).stream());
  }
}
