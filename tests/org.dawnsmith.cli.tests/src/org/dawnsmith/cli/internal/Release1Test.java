package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Release1;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users stored with the first release stays whole. */
class Release1Test {
  @TempDir Path folder;
  private Release1 stored;

  @BeforeEach
  void unpack() {
    stored = Release1.unpack(folder);
  }

  @Test
  void theProjectOpensUnchangedWithTheSameObjectsAndValues() {
    SortedMap<String, String> before = Folders.hashes(stored.project());
    JsonArray objects = json(stored.objects()).getAsJsonArray();
    // That release left the collision of the removed bollard behind.
    objects
        .asList()
        .removeIf(
            object ->
                object
                    .getAsJsonObject()
                    .get("key")
                    .getAsString()
                    .equals("81240031/CollisionInstance/500"));

    assertHolds(json(stored.status()), run("status", "--json").json(), "status");
    assertHolds(objects, run("objects", "--json").json(), "objects");
    assertEquals(before, Folders.hashes(stored.project()));
  }

  @Test
  void theProjectChecksAndBuilds() {
    Shell.Result check = run("check");
    Shell.Result build = run("build", "--out", folder.resolve("out"));

    assertEquals(0, check.code(), check.out() + check.err());
    assertEquals(0, build.code(), build.err());
    for (String file : new String[] {"w64_assets_0120_1.pkg", "w64_gullhaven_0520_2.pkg"}) {
      assertTrue(
          Folders.hashes(folder.resolve("out")).keySet().stream().anyMatch(p -> p.endsWith(file)),
          file);
    }
  }

  /** That release saved any bytes that {@code replace} was given as a delta. */
  @Test
  void aMoveByBytesWhoseCollisionCannotFollowBuildsOnceItIsConvertedToStay() {
    RowKey far = RowKey.parse("8124000B/StaticInstance/630").orElseThrow();
    Project project =
        Project.open(stored.project(), ChosenGame.of(Installation.open(stored.game())));
    TagEditor moved = project.state().baseline().catalog().read(far.source()).edit();
    moved.putFloat(far.offset() + 0x10, 3e6f);
    project.perform(
        new Operation("Replace", draft -> draft.setBytes(moved.toData(far.source()))),
        Progress.none());
    SortedMap<String, String> before = Folders.hashes(stored.project());

    Shell.Result build = run("build", "--out", folder.resolve("out"));
    assertEquals(1, build.code());
    assertTrue(build.err().contains("dawnsmith convert"), build::toString);
    Shell.Result refused = run("convert");
    assertEquals(1, refused.code(), refused::toString);
    assertTrue(refused.err().contains("--collision stays"), refused::toString);
    assertEquals(before, Folders.hashes(stored.project()));

    Shell.Result converted = run("convert", "--collision", "stays");

    assertEquals(0, converted.code(), converted::toString);
    Manifest manifest = Project.open(stored.project(), ChosenGame.NONE).state().manifest();
    assertEquals(3e6f, manifest.edits().get(far.toString()).values().position().x());
    assertEquals(
        List.of(far.toString()),
        manifest.edits().keySet().stream().filter(manifest::collisionStays).toList());
    theProjectChecksAndBuilds();
  }

  /** An object may have gained members since. */
  private static void assertHolds(JsonElement old, JsonElement now, String path) {
    if (old instanceof JsonObject members && now instanceof JsonObject found) {
      members
          .asMap()
          .forEach((name, value) -> assertHolds(value, found.get(name), path + "." + name));
    } else if (old instanceof JsonArray items && now instanceof JsonArray found) {
      assertEquals(items.size(), found.size(), path);
      for (int i = 0; i < items.size(); i++) {
        assertHolds(items.get(i), found.get(i), path + "[" + i + "]");
      }
    } else {
      assertEquals(old, now, path);
    }
  }

  private static JsonElement json(Path file) {
    return JsonParser.parseString(Folders.text(file));
  }

  private Shell.Result run(Object... arguments) {
    return new Shell(folder, Map.of("DAWNSMITH_GAME", stored.game().toString()))
        .run(
            Stream.concat(Stream.of(arguments), Stream.of("--project", stored.project()))
                .toArray());
  }
}
