package org.dawnsmith.interchange;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.internal.ObjectInfo;
import org.dawnsmith.editing.internal.operations.Additions;
import org.dawnsmith.editing.internal.operations.Members;
import org.dawnsmith.editing.internal.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.sample.Landmarks;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.world.CollisionParts;
import org.dawnsmith.scene.world.Scene;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/**
 * The round trip through a real Blender, which runs once for all cases and reports where it has
 * each object.
 */
class BlenderTest {
  private static final Landmarks KEYS = Bench.KEYS;
  private static final Map<String, RowKey> NAMED = new TreeMap<>();

  @TempDir static Path folder;
  private static Bench exporter;

  private Bench bench;

  @BeforeAll
  static void editInBlender() throws IOException, InterruptedException {
    exporter = new Bench(folder);
    exporter.perform(
        Additions.copy(
            KEYS.bollard(),
            Values.NONE
                .withPosition(new Vec3(3, 4, 9))
                .withRotation(Quat.fromEuler(new Vec3(180, 0, 90))),
            key -> {}));
    findObjects(exporter.scene());
    exporter.export("map.glb", Subject.of(Bench.SAMPLE.mission()));
    exporter.export(
        "part.glb", Subject.EVERYTHING.only(new Members(List.copyOf(NAMED.values()), List.of())));
    var keys = new JsonObject();
    NAMED.forEach((name, key) -> keys.addProperty(name, key.toString()));
    Folders.write(folder.resolve("keys.json"), keys.toString());
    try (InputStream script = BlenderTest.class.getResourceAsStream("edit.py")) {
      Files.copy(script, folder.resolve("edit.py"));
    }
    Path log = folder.resolve("blender.log");
    var blender =
        new ProcessBuilder(
                "blender",
                "--background",
                "--factory-startup",
                "--python-exit-code",
                "1",
                "--python",
                folder.resolve("edit.py").toString(),
                "--",
                folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    // Debian's Blender takes the libraries of the first Python on the path, which may be a user's.
    blender
        .environment()
        .computeIfPresent("PATH", (name, path) -> "/usr/bin" + File.pathSeparator + path);
    assertEquals(
        0, blender.start().waitFor(), () -> Folders.text(log).replaceAll(".*INFO.*\n", ""));
  }

  @BeforeEach
  void fork(TestInfo test) {
    bench = exporter.fork(test.getTestMethod().orElseThrow().getName());
  }

  @Test
  void blenderShowsInstancedTexturedObjectsWhereTheGameHasThem() {
    assertAsInBlender("unchanged", 1e-3f, NAMED.keySet().toArray(String[]::new));
    assertTrue(seen("unchanged").get("images").getAsInt() > 3);
    assertTrue(seen("unchanged").get("users").getAsInt() > 3);
  }

  @Test
  void savingInBlenderIsNotAChangeHereOrInAnotherClone() {
    var before = bench.files();

    assertEquals(new Report(List.of(), List.of(), List.of()), apply("unchanged"));
    SafeFiles.LOCAL.delete(bench.project.state().folder().resolve(".local/exports"));
    assertEquals("No changes", apply("unchanged").summary());

    assertEquals(before, bench.files());
  }

  @Test
  void whatTheProjectChangedSinceTheExportStays() {
    bench.perform(ObjectEdits.set(KEYS.crate(), Values.NONE.withScale(3f)));
    bench.perform(Additions.duplicate(List.of(KEYS.wall()), key -> {}));
    bench.perform(Additions.remove(List.of(KEYS.bollard())));

    assertEquals("No changes", apply("unchanged").summary());
  }

  @Test
  void movedDuplicatedAndDeletedObjectsBecomeEditsInOneStep() {
    var before = bench.files();
    Report preview =
        Import.read(folder.resolve("objects.glb")).preview(bench.project.state(), Bench.NONE);
    assertEquals(before, bench.files());

    Report report = apply("objects");

    assertEquals(withoutIdentities(preview), withoutIdentities(report));
    assertEquals("9 changes", report.summary(), report::toString);
    assertAsInBlender(
        "objects",
        5e-3f,
        "crate",
        "bollard",
        "bollardCollision",
        "wallCollision",
        "light",
        "tree",
        "trigger",
        "skerry");
    assertBox("objects", KEYS.bollard() + ".001", copyFromBlender(), 1e-3f);
    assertTrue(bench.manifest().removalOf(KEYS.wall()).isPresent());
    assertEquals(
        Set.of(Values.Field.POSITION),
        bench.manifest().edits().get(KEYS.bollard().toString()).values().fields());
    assertFalse(
        bench.manifest().edits().containsKey(NAMED.get("bollardCollision").toString()),
        "it follows its static");
    assertEquals(exporter.manifest().changes(), bench.manifest().changes());
    bench.project.undo(Bench.NONE);
    assertEquals(before, bench.files());
    assertEquals(withoutIdentities(report), withoutIdentities(apply("objects")));
  }

  @Test
  void aLaterVersionOfTheFileMovesItsCopyAndTakesBackAMove() {
    apply("objects");
    assertEquals("No changes", apply("objects").summary());

    assertEquals("2 changes", apply("again").summary());

    assertBox("again", KEYS.bollard() + ".001", copyFromBlender(), 1e-3f);
    assertFalse(bench.manifest().edits().containsKey(KEYS.light().toString()));
    apply("unchanged");
    assertEquals(exporter.manifest(), bench.manifest());
  }

  @Test
  void movedVerticesBecomeDeltasThatHoldNoObjectEdit() {
    Report report = apply("vertices");

    assertEquals(List.of(), report.skipped());
    assertAsInBlender("vertices", 2e-2f, "bollard", "bollardCollision", "crate", "meshCollision");
    assertEquals("No changes", apply("vertices").summary());
    bench.perform(ObjectEdits.revert(List.of(KEYS.bollard().toString())));
    for (String name : List.of("bollard", "bollardCollision")) {
      ObjectInfo object = ObjectInfo.of(bench.project.state(), NAMED.get(name));
      assertEquals(object.installed(), object.baseline());
    }
    assertEquals(
        box(exporter.scene(), NAMED.get("bollardCollision")).min().x(),
        box(bench.scene(), NAMED.get("bollardCollision")).min().x(),
        1e-3);
  }

  @Test
  void whatCannotBeStoredIsListedByNameAndTheRestIsSaved() {
    Report report = apply("unstorable");

    Map<Object, String> expected =
        Map.of(
            KEYS.crate(),
            "vertex count",
            KEYS.bollard(),
            "uneven",
            KEYS.tree(),
            "sheared",
            "Stretch",
            "no KEY",
            "My wall",
            "no KEY",
            KEYS.wall(),
            "not removed",
            KEYS.light() + ".001",
            "only statics",
            KEYS.spawn(),
            "only statics",
            NAMED.get("buoy"),
            "cannot be moved");
    expected.forEach(
        (node, cause) ->
            assertTrue(
                report.skipped().stream()
                    .anyMatch(
                        line ->
                            line.subject().equals(node.toString()) && line.text().contains(cause)),
                () -> node + " in " + report));
    assertEquals("1 change; 9 cannot be stored", report.summary(), report::toString);
    assertAsInBlender("unstorable", 1e-3f, "light");
  }

  @Test
  void anExportStaysOutOfTheProjectsHistory() {
    Subject crate = Subject.EVERYTHING.only(Members.of(KEYS.crate()));

    assertRefused(() -> bench.export("project/crate.glb", crate), "exports/");
    assertEquals(
        "No changes", bench.apply(bench.export("project/exports/crate.glb", crate)).summary());
  }

  @Test
  void aDamagedFileIsReadOrRefused() {
    Path file = bench.export("crate.glb", Subject.EVERYTHING.only(Members.of(KEYS.crate())));
    byte[] sound = Folders.bytes(file);
    int json = 20 + ByteBuffer.wrap(sound).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
    var random = new Random(9);
    int refused = 0;
    for (int round = 0; round < 150; round++) {
      byte[] bytes = sound.clone();
      int at = random.nextInt(json + 8);
      while (round % 3 > 0 && !Character.isDigit(bytes[at])) {
        at = random.nextInt(json);
      }
      bytes[at] = (byte) "0199-e\"x".charAt(random.nextInt(8));
      try {
        Import.read(Folders.write(file, bytes)).preview(bench.project.state(), Bench.NONE);
      } catch (Refusal e) {
        refused++;
      }
    }
    assertTrue(refused > 20 && refused < 150);
  }

  private Report apply(String name) {
    return bench.apply(folder.resolve(name + ".glb"));
  }

  private static JsonObject seen(String name) {
    return JsonParser.parseString(Folders.text(folder.resolve(name + ".json"))).getAsJsonObject();
  }

  private void assertAsInBlender(String name, float tolerance, String... objects) {
    Stream.of(objects)
        .map(NAMED::get)
        .forEach(key -> assertBox(name, key.toString(), key, tolerance));
  }

  private void assertBox(String name, String node, RowKey key, float tolerance) {
    JsonArray expected = seen(name).getAsJsonObject("boxes").getAsJsonArray(node);
    Box box = box(bench.scene(), key);
    for (int i = 0; i < 6; i++) {
      assertEquals(
          expected.get(i).getAsFloat(),
          (i < 3 ? box.min() : box.max()).get(i % 3),
          tolerance,
          node);
    }
  }

  /** The world box of an object's triangles, or its position. */
  private static Box box(Scene scene, RowKey key) {
    int object = scene.find(key)[0];
    float[] corners =
        scene.shape(object) == Scene.NONE
            ? new float[3]
            : scene.shapes().mesh(scene.shape(object)).triangles();
    return IntStream.range(0, corners.length / 3)
        .mapToObj(
            i ->
                scene
                    .worldPose(object)
                    .apply(new Vec3(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2])))
        .reduce(Box.EMPTY, Box::including, Box::union);
  }

  private static void findObjects(Scene scene) {
    NAMED.putAll(
        Map.of(
            "crate",
            KEYS.crate(),
            "bollard",
            KEYS.bollard(),
            "wall",
            KEYS.wall(),
            "tree",
            KEYS.tree(),
            "light",
            KEYS.light(),
            "spawn",
            KEYS.spawn(),
            "trigger",
            KEYS.trigger()));
    for (String name : List.of("bollard", "wall")) {
      Vec3 at = scene.worldPose(scene.find(NAMED.get(name))[0]).position();
      NAMED.put(
          name + "Collision",
          first(
              scene,
              ObjectKind.COLLISION,
              object -> scene.worldPose(object).position().minus(at).length() < 1e-3));
    }
    var parts = new CollisionParts(scene);
    NAMED.put(
        "meshCollision", first(scene, ObjectKind.COLLISION, object -> parts.of(object).size() > 1));
    NAMED.put(
        "skerry",
        first(
            scene,
            ObjectKind.STATIC,
            object -> scene.find(scene.key(object).orElseThrow()).length > 1));
    NAMED.put(
        "buoy",
        first(
            scene,
            ObjectKind.STATIC,
            object ->
                BoundsTable.read(
                        scene.catalog(),
                        InstanceTable.read(
                                scene.catalog(), scene.key(object).orElseThrow().source())
                            .boundsTag())
                    .rows()
                    .isEmpty()));
  }

  private static RowKey first(Scene scene, ObjectKind kind, IntPredicate test) {
    return scene
        .key(
            IntStream.range(0, scene.size())
                .filter(object -> scene.kind(object) == kind && test.test(object))
                .findFirst()
                .orElseThrow())
        .orElseThrow();
  }

  private RowKey copyFromBlender() {
    return bench.manifest().edits().values().stream()
        .map(ObjectEdit::object)
        .filter(key -> key.isAddition() && key.row().equals(KEYS.bollard()))
        .filter(key -> !exporter.manifest().edits().containsKey(key.toString()))
        .findFirst()
        .orElseThrow();
  }

  private static String withoutIdentities(Report report) {
    return report.toString().replaceAll("/AddInstance/\\p{XDigit}{16}", "/AddInstance");
  }
}
