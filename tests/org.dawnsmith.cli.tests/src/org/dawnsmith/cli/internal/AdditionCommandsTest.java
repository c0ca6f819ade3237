package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.sample.internal.Sample;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdditionCommandsTest {
  private static final String ROCK = "810B800B/StaticInstance/C0";

  @TempDir Path folder;

  @BeforeEach
  void createProject() {
    Project.create(folder.resolve("project"), "Additions", null, ChosenGame.NONE);
  }

  @Test
  void newAndRemovedObjectsAreListedAndBuiltInStudiosWords() {
    JsonObject rock = objects().get(ROCK);
    String mesh = rock.get("mesh").getAsString();
    String copy = run("copy", ROCK, "--position", 7, 0.5, 0, "--scale", 2).out().strip();
    String placed =
        run("place", mesh, "--in", rock.get("container").getAsString(), "--position", 20, 0, 0)
            .out()
            .strip();
    assertTrue(run("remove", ROCK).err().contains("collision"));

    assertEquals("[7,0.5,0]", objects().get(copy).get("position").toString());
    assertEquals("[20,0,0]", objects().get(placed).get("position").toString());
    assertFalse(objects().containsKey(ROCK));
    assertEquals(0, run("build", "--out", folder.resolve("out")).code());
    Map<String, String> receipt =
        JsonParser.parseString(Folders.text(receipt()))
            .getAsJsonObject()
            .getAsJsonArray("objectEdits")
            .asList()
            .stream()
            .map(JsonElement::getAsJsonObject)
            .collect(
                Collectors.toMap(
                    edit -> edit.get("target").getAsString(),
                    edit -> edit.get("change").getAsString()));
    assertEquals(
        Map.of(
            copy,
            "added copy, position 7 0.5 0, rotation, scale 2",
            placed,
            "placed " + mesh + ", position 20 0 0, rotation, scale 1",
            ROCK + "/RemoveInstance",
            "removed"),
        receipt);

    assertEquals(0, run("revert", ROCK, copy.toLowerCase(Locale.ROOT), placed).code());
    assertEquals(rock, objects().get(ROCK));
    assertEquals(
        0, run("status", "--json").json().getAsJsonObject().getAsJsonArray("edits").size());
  }

  @Test
  void aCopyOfANewObjectWithoutCollisionHasNoneUnlessAskedTo() {
    String ghost = run("copy", ROCK, "--position", 7, 0, 0, "--collision", "stays").out().strip();

    String second = run("copy", ghost, "--position", 8, 0, 0).out().strip();
    assertEquals(0, run("copy", ghost, "--position", 9, 0, 0, "--collision", "follows").code());

    assertEquals(
        Set.of(ghost, second),
        JsonParser.parseString(Folders.text(folder.resolve("project/dawnsmith.json")))
            .getAsJsonObject()
            .getAsJsonObject("collision")
            .keySet());
  }

  @Test
  void theChoiceThatCollisionStaysIsStoredWithItsEditAndGoesWithIt() {
    Path file = folder.resolve("project/dawnsmith.json");
    String copy = run("copy", ROCK, "--position", 7, 0, 0, "--collision", "stays").out().strip();
    assertTrue(run("remove", ROCK, "--collision", "stays").err().contains("still bump"));
    assertEquals(
        Set.of(copy, ROCK + "/RemoveInstance"),
        JsonParser.parseString(Folders.text(file))
            .getAsJsonObject()
            .getAsJsonObject("collision")
            .keySet());

    assertEquals(0, run("set", copy, "--collision", "follows").code());
    assertEquals(0, run("revert", ROCK).code());

    assertFalse(Folders.text(file).contains("stays"));
    assertTrue(run("set", ROCK, "--collision", "stays").err().contains("has no edit"));
    assertTrue(
        run("set", "810B8013/Light/200", "--scale", 2, "--collision", "stays")
            .err()
            .contains("no collision that follows it"));
    assertTrue(
        run("set", InAClone.CRATE, "--scale", 2, "--collision", "stays")
            .err()
            .contains("no collision that follows it"));
    assertEquals(2, run("set", copy, "--collision", "maybe").code());
  }

  @Test
  void aChoiceForAStaticThatIsMovedAndRemovedIsForBoth() {
    run("set", ROCK, "--position", 7, 0, 0);
    run("remove", ROCK);

    assertTrue(run("set", ROCK, "--collision", "stays").err().contains("still bump"));
    assertEquals(0, run("set", ROCK, "--collision", "follows").code());
    assertFalse(Folders.text(folder.resolve("project/dawnsmith.json")).contains("stays"));
  }

  @Test
  void aDryRunListsWhatApplyThenSaves() {
    Path sheet = folder.resolve("rock.csv");
    assertEquals(0, run("export", sheet, ROCK).code());
    Folders.write(sheet, Folders.text(sheet).replace(ROCK + ",", ROCK + ",Rock"));

    JsonObject tried = run("apply", sheet, "--dry-run", "--json").json().getAsJsonObject();
    assertTrue(objects().get(ROCK).get("name").isJsonNull());
    JsonObject saved = run("apply", sheet, "--json").json().getAsJsonObject();

    assertEquals(tried.get("changes"), saved.get("changes"));
    assertEquals("Rock", objects().get(ROCK).get("name").getAsString());
    assertEquals("No changes.", run("apply", sheet).out().strip());
  }

  @Test
  void aSheetThatConflictsWithTheProjectIsRefusedUntilAnOptionDecides() {
    Path sheet = folder.resolve("rock.csv");
    run("export", sheet, ROCK);
    run("name", ROCK, "Theirs");
    Folders.write(sheet, Folders.text(sheet).replace(ROCK + ",", ROCK + ",Mine"));

    Shell.Result refused = run("apply", sheet);

    assertEquals(1, refused.code());
    assertTrue(refused.err().matches("(?s).*row 2 changes name.*--overwrite.*"), refused.err());
    assertEquals(0, run("apply", sheet, "--no-overwrite").code());
    assertEquals("Theirs", objects().get(ROCK).get("name").getAsString());
    assertEquals(0, run("apply", sheet, "--overwrite").code());
    assertEquals("Mine", objects().get(ROCK).get("name").getAsString());
  }

  @Test
  void aBuildListsAPlacedMeshOnlyWhereItsContainerLacksIt() {
    Sample sample = Sample.write(folder.resolve("sample"), Progress.none());
    Function<List<Object>, Shell.Result> run =
        words ->
            new Shell(folder)
                .run(
                    Stream.concat(
                            words.stream(),
                            Stream.of(
                                "--project", folder.resolve("project"), "--game", sample.game()))
                        .toArray());
    Map<String, JsonObject> statics =
        run
            .apply(List.of("objects", "--layout", "StaticInstance", "--json"))
            .json()
            .getAsJsonArray()
            .asList()
            .stream()
            .map(JsonElement::getAsJsonObject)
            .collect(
                Collectors.toMap(
                    object -> object.get("label").getAsString(),
                    object -> object,
                    (first, next) -> first));
    String quay = statics.get("bollard").get("container").getAsString();
    List<String> meshes =
        Stream.of("bollard", "windmill")
            .map(name -> statics.get(name).get("mesh").getAsString())
            .toList();
    meshes.forEach(mesh -> assertEquals(0, run.apply(List.of("place", mesh, "--in", quay)).code()));

    assertEquals(0, run.apply(List.of("build", "--out", folder.resolve("out"))).code());

    JsonArray joined =
        JsonParser.parseString(Folders.text(receipt()))
            .getAsJsonObject()
            .getAsJsonArray("dependencyEdits");
    assertEquals(
        List.of(meshes.getLast()),
        joined.asList().stream()
            .map(edit -> edit.getAsJsonObject().get("added").getAsString())
            .filter(meshes::contains)
            .toList());
  }

  private Path receipt() {
    return SafeFiles.list(folder.resolve("out")).stream()
        .filter(file -> file.getFileName().toString().contains("receipt"))
        .findFirst()
        .orElseThrow();
  }

  private Map<String, JsonObject> objects() {
    return run("objects", "--json").json().getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .collect(Collectors.toMap(object -> object.get("key").getAsString(), object -> object));
  }

  private Shell.Result run(Object... arguments) {
    return new Shell(folder)
        .run(
            Stream.concat(
                    Stream.of(arguments),
                    Stream.of(
                        "--project",
                        folder.resolve("project"),
                        "--game",
                        Harbor.FOLDER.resolve("game")))
                .toArray());
  }
}
