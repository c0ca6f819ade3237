package org.dawnsmith.scene.internal.world;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.Poses;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.internal.spatial.Hit;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.decoding.RecordingCatalog;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;

/** Reads an installation that another implementation wrote. */
class HarborSceneTest {
  private static final SceneSpec MISSION = SceneSpec.ofMission(Harbor.MAP, Harbor.MISSION);

  private final Installation game = Harbor.game();
  private final Scene scene = Scene.load(game, MISSION, new NullProgressMonitor());

  @Test
  void findsTheMapAndItsMission() {
    Worlds worlds = Worlds.discover(game, new NullProgressMonitor());

    assertEquals(List.of(new Worlds.MapInfo(Harbor.MAP, "harbor", "harbor", 1)), worlds.maps());
    assertEquals(
        List.of(new Worlds.MissionInfo(Harbor.MISSION, "harbor_patrol", List.of(Harbor.MAP))),
        worlds.missionsOn(Harbor.MAP));
    assertEquals(MISSION, worlds.spec(Harbor.MISSION));
    assertRefused(() -> worlds.spec(new Tag(0x810B8006)), "810B8006", "not a map");
  }

  @Test
  void hasEveryRowThatTheFixtureRefersTo() {
    var layouts = new HashSet<String>();
    Harbor.expected("references")
        .asMap()
        .forEach(
            (text, reference) -> {
              RowKey key = RowKey.parse(text).orElseThrow();
              int[] objects = scene.find(key);
              assertEquals(1, objects.length, text);
              int index = reference.getAsJsonObject().get("index").getAsInt();
              assertTrue(index < 0 || index == scene.rowNumber(objects[0]), text);
              layouts.add(key.layout());
            });

    assertEquals(8, layouts.size());
    SpatialIndex.of(scene, new NullProgressMonitor());
    assertEquals(List.of(), scene.problems());
  }

  @Test
  void theMapAndTheBareMissionTogetherHoldEveryKey() {
    List<Optional<RowKey>> keys =
        Worlds.discover(game, new NullProgressMonitor()).everything().stream()
            .flatMap(spec -> keys(Scene.load(game, spec, new NullProgressMonitor())).stream())
            .toList();

    assertEquals(keys(scene), keys);
  }

  @Test
  void labelsComeFromTheGamesOwnText() {
    assertEquals("quay", scene.labels().bubble(scene.bubbles().getFirst()));
    assertEquals("default", scene.labels().object(object("810B8014/SpawnPoint/60")));
    assertEquals("Light 810B8013 #1", scene.labels().object(object("810B8013/Light/200")));
  }

  @Test
  void collisionLiesWhereItsStaticIsDrawn() {
    int collision = object("810B800D/CollisionInstance/280");
    int drawn = object("810B800B/StaticInstance/C0") + scene.rowNumber(collision);

    Poses.assertNear(scene.worldPose(drawn).position(), scene.worldPose(collision).position());
    assertTrue(scene.bounds(drawn).touches(scene.bounds(collision)));
  }

  @Test
  void aPickedCollisionTriangleLeadsToItsPartAndBack() {
    int collision = object("810B800D/CollisionInstance/280");
    var down =
        new Ray(scene.bounds(collision).center().plus(new Vec3(0, 0, 100)), new Vec3(0, 0, -1));
    Hit hit =
        SpatialIndex.of(scene, new NullProgressMonitor())
            .pick(down, object -> scene.kind(object) == ObjectKind.COLLISION)
            .orElseThrow();
    var parts = new CollisionParts(scene);

    PlacedPart part = parts.at(hit.object(), hit.triangle()).orElseThrow();

    assertTrue(part.worldBounds().grownBy(1e-3f).contains(hit.point()));
    assertArrayEquals(new int[] {collision}, parts.objectsOf(parts.find(part.key()).orElseThrow()));
    assertEquals(List.of(), parts.of(0));
  }

  @Test
  void collisionKeepsAnUnevenScaleAndIgnoresItsRowsScale() {
    var tags = new HandTags();
    int collision = object("810B800D/CollisionInstance/280");
    RowKey row = scene.key(scene.parent(collision)).orElseThrow();
    Box local = scene.shapes().bounds(scene.shape(collision));
    tags.change(
        new Tag(0x810B800D),
        bytes -> bytes.put(0x290, Quat.IDENTITY).put(0x2A0, new Vec3(2, 3, -4)));
    tags.change(
        row.source(),
        bytes -> bytes.put(row.offset() + 0x10, new Pose(Vec3.ZERO, Quat.IDENTITY, 5)));

    Box expected =
        local.mapped(
            p -> new Vec3(2 * p.x(), 3 * p.y(), -4 * p.z()).plus(scene.pose(collision).position()));

    Poses.assertNear(expected, tags.load(MISSION).bounds(collision));
  }

  @Test
  void aTriggersHullIsAClosedPrismInsideItsBounds() {
    int trigger = object("810B8029/TriggerVolume/A80");
    Mesh hull = scene.shapes().mesh(scene.shape(trigger));
    int[] indices = hull.surfaces().getFirst().indices();
    Set<List<Integer>> edges =
        IntStream.range(0, indices.length)
            .mapToObj(i -> List.of(indices[i], indices[i / 3 * 3 + (i + 1) % 3]))
            .collect(Collectors.toSet());

    assertEquals(indices.length, edges.size());
    assertTrue(edges.stream().allMatch(edge -> edges.contains(edge.reversed())));
    assertTrue(hull.bounds().size().z() > 0);
    assertTrue(scene.volume(trigger).orElseThrow().contains(hull.bounds()));
    assertTrue(scene.scope(trigger).isMission());
  }

  @Test
  void aTurnedTriggerIsShownButCannotBeEdited() {
    var tags = new HandTags();
    tags.change(
        new Tag(0x810B8029), bytes -> bytes.put(0xA80 + 0x30, Quat.fromEuler(new Vec3(0, 0, 30))));

    assertEquals(Optional.empty(), tags.load(MISSION).key(object("810B8029/TriggerVolume/A80")));
  }

  @Test
  void listingReadsNoMesh() {
    var recording = new RecordingCatalog(game);
    Scene listed = Scene.load(recording, MISSION, new NullProgressMonitor());
    IntStream.range(0, listed.size()).forEach(listed.labels()::object);
    Tag mesh = listed.shapes().get(listed.shape(object("810B800B/StaticInstance/C0"))).tag();

    assertFalse(recording.used().contains(mesh));
    IntStream.range(0, listed.shapes().count()).forEach(listed.shapes()::mesh);
    assertTrue(recording.used().contains(mesh));
  }

  @Test
  void loadingCanBeCancelled() {
    var monitor = new NullProgressMonitor();
    monitor.setCanceled(true);

    assertThrows(OperationCanceledException.class, () -> Scene.load(game, MISSION, monitor));
  }

  @Property(tries = 1500, seed = "7")
  void damageIsReportedAndNeverThrown(@ForAll long seed) {
    var random = new Random(seed);
    var tags = new HandTags();
    List<Entry> entries =
        game.entries(Harbor.MAP.packageId()).stream()
            .filter(entry -> entry.size() >= 4 && entry.size() < 10_000)
            .toList();
    Entry entry = entries.get(random.nextInt(entries.size()));
    int[] words = {
      0,
      -1,
      1,
      0x7FFFFFFF,
      0x7FC00000,
      random.nextInt(),
      random.nextInt(256),
      entries.get(random.nextInt(entries.size())).tag().value()
    };
    tags.change(
        entry.tag(),
        bytes ->
            random
                .ints(4, 0, bytes.length() / 4)
                .forEach(word -> bytes.put32(word * 4, words[random.nextInt(words.length)])));
    Scene damaged;
    try {
      damaged = tags.load(MISSION);
    } catch (Refusal refusal) {
      assertTrue(List.of(Harbor.MAP, Harbor.MISSION).contains(entry.tag()), refusal.getMessage());
      return;
    }

    Box all = SpatialIndex.of(damaged, new NullProgressMonitor()).bounds(object -> true);
    IntStream.range(0, damaged.size())
        .forEach(object -> assertFalse(damaged.labels().object(object).isBlank()));

    assertTrue(all.isEmpty() || all.isFinite());
    damaged
        .problems()
        .forEach(
            problem -> assertFalse(problem.message().contains("failed with"), problem.message()));
  }

  private int object(String key) {
    return scene.find(RowKey.parse(key).orElseThrow())[0];
  }

  private static List<Optional<RowKey>> keys(Scene scene) {
    return IntStream.range(0, scene.size()).mapToObj(scene::key).toList();
  }
}
