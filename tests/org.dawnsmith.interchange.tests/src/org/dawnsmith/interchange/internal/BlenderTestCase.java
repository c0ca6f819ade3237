package org.dawnsmith.interchange.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.fixtures.Blender;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.sample.internal.Landmarks;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.CollisionParts;
import org.dawnsmith.scene.internal.world.Scene;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;

/**
 * Files from a real Blender, which runs once for all tests and reports where it has each object.
 */
abstract class BlenderTestCase {
  static final Landmarks KEYS = Bench.KEYS;
  static final Map<String, RowKey> NAMED = new TreeMap<>();

  static Path folder;
  static Bench exporter;

  Bench bench;

  @BeforeAll
  static void editInBlender() throws IOException {
    if (folder != null) {
      return;
    }
    folder = Bench.lastingFolder();
    exporter = new Bench(folder);
    exporter.perform(
        Additions.copy(
            KEYS.bollard(),
            Values.NONE
                .withPosition(new Vec3(3, 4, 9))
                .withRotation(Quat.fromEuler(new Vec3(180, 0, 90))),
            key -> NAMED.put("copy", key)));
    findObjects(exporter.scene());
    exporter.export("map.glb", ExportSubject.of(Bench.SAMPLE.mission()));
    exporter.export(
        "part.glb",
        ExportSubject.EVERYTHING.only(new Members(List.copyOf(NAMED.values()), List.of())));
    var keys = new JsonObject();
    NAMED.forEach((name, key) -> keys.addProperty(name, key.toString()));
    Folders.write(folder.resolve("keys.json"), keys.toString());
    try (InputStream script = BlenderTest.class.getResourceAsStream("edit.py")) {
      Files.copy(script, folder.resolve("edit.py"));
    }
    Blender.run(folder.resolve("edit.py"), folder);
  }

  @BeforeEach
  void fork(TestInfo test) {
    bench = exporter.fork(test.getTestMethod().orElseThrow().getName());
  }

  static void assertListed(ImportReport report, Object subject, String cause) {
    assertTrue(
        report.skipped().stream()
            .anyMatch(
                line -> line.subject().contains(subject.toString()) && line.text().contains(cause)),
        () -> subject + " in " + report);
  }

  ImportReport apply(String name, ImportQuestion... agreed) {
    return bench.apply(folder.resolve(name + ".glb"), agreed);
  }

  static JsonObject seen(String name) {
    return JsonParser.parseString(Folders.text(folder.resolve(name + ".json"))).getAsJsonObject();
  }

  void assertAsInBlender(String name, float tolerance, String... objects) {
    Stream.of(objects)
        .map(NAMED::get)
        .forEach(key -> assertBox(name, key.toString(), key, tolerance));
  }

  void assertBox(String name, String node, RowKey key, float tolerance) {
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
  static Box box(Scene scene, RowKey key) {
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
    int bollard = scene.find(KEYS.bollard())[0];
    NAMED.put(
        "twin",
        first(
            scene,
            ObjectKind.STATIC,
            object -> object != bollard && scene.shape(object) == scene.shape(bollard)));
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
}
