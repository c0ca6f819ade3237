package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  private static final String CRATE = "810B8006/Placement/30";
  private static final String LIGHT = "810B8013/Light/200";
  private static final String OLD_PACKAGE = "w64_harbor_045c_0.pkg";

  @TempDir Path temp;
  private Shell shell;
  private Path game;
  private Path project;

  @BeforeEach
  void copyHarbor() {
    shell = new Shell(temp.resolve("home"));
    game = Harbor.copy("game", temp.resolve("Мои моды 模组"));
    project = Harbor.copy("rows", temp.resolve("Мои моды 模组"));
  }

  @Test
  void theDemoReadsItsMovesBackFromTheInstalledMod() {
    JsonObject demo = shell.run("demo", temp.resolve("demo"), "--json").json().getAsJsonObject();

    Catalog modded =
        InstalledMod.read(
                Installation.open(temp.resolve("demo/game")),
                Path.of(demo.get("mod").getAsString()))
            .catalog();
    JsonObject crate = demo.getAsJsonArray("objects").get(0).getAsJsonObject();
    RowKey key = RowKey.parse(crate.get("key").getAsString()).orElseThrow();
    float before = crate.getAsJsonObject("original").getAsJsonArray("position").get(0).getAsFloat();
    assertEquals(before + 2, modded.read(key.source()).f32(key.offset() + 0x20));
    JsonObject load = demo.getAsJsonObject("load");
    assertEquals("[]", load.get("findings").toString());
    assertEquals(
        List.of(true, true, true),
        load.getAsJsonArray("borrowed").asList().stream()
            .map(each -> each.getAsJsonObject().get("used").getAsBoolean())
            .toList());
    assertEquals(
        0,
        shell.run("check", "--project", temp.resolve("demo/project")).code(),
        "the sample's game is remembered");
  }

  @Test
  void objectsListsEveryLayoutWithCurrentValuesAndNames() {
    run("set", CRATE, "--position", "-1.5", "2e1", "3", "--euler", "0", "0", "180");

    Map<String, JsonObject> objects = byKey(run("objects", "--json"));

    assertTrue(
        objects.keySet().containsAll(Harbor.expected("references").keySet()),
        objects.keySet()::toString);
    assertEquals(
        "[-1.5,20,3] [0,0,1,0] 3 \"Crate\"",
        Stream.of("position", "rotation", "scale", "name")
            .map(field -> objects.get(CRATE).get(field).toString())
            .collect(Collectors.joining(" ")));
    assertEquals("[6,6,3]", objects.get("810B8029/TriggerVolume/A80").get("maximum").toString());
    assertTrue(
        byKey(run("objects", "--layout", "Light", "--map", Harbor.MAP, "--json")).keySet().stream()
            .allMatch(key -> key.contains("/Light/")));
    assertEquals(
        List.of(Harbor.MAP + " ", Harbor.MISSION + " "),
        run("maps").out().lines().map(line -> line.substring(0, 9)).toList());
  }

  @Test
  void aNewProjectGoesAllTheWayToTheGameAndBack() {
    var packages = Folders.hashes(game.resolve("packages"));
    project = temp.resolve("new");
    assertEquals(
        0,
        shell
            .run("new", project, "--name", "Mine", "--mod-id", "dev.example.mine", "--game", game)
            .code());
    assertEquals(
        0,
        shell.run("set", LIGHT, "--scale", "4", "--project", project).code(),
        "the game is remembered");
    run("mod", "--version", "2.0.0", "--author", "A & B", "--setting", "lives:int:3:Lives: many");

    run("install", "--json").json();

    InstalledMod mod = InstalledMod.read(Installation.open(game), "dev.example.mine");
    assertEquals(4f, mod.catalog().read(new Tag(0x810B8013)).f32(0x21C));
    assertEquals("Lives: many", mod.details().settings().getFirst().name());
    assertTrue(
        run("package", "--json")
            .json()
            .getAsJsonObject()
            .get("path")
            .getAsString()
            .endsWith("dev.example.mine-2.0.0.zip"));
    run("uninstall", "--json").json();
    assertFalse(Files.exists(mod.folder()));
    assertEquals(packages, Folders.hashes(game.resolve("packages")));
  }

  @Test
  void bytesGoOutAndComeBack() {
    Path file = temp.resolve("out/tag.bin");
    run("extract", "810b8006", file, "--original");
    assertEquals(
        Harbor.hashes("installed").get(new Tag(0x810B8006)), Sha256.of(Folders.bytes(file)));
    run("extract", "810B8006", file);
    assertEquals(
        Harbor.hashes("changedByRows").get(new Tag(0x810B8006)), Sha256.of(Folders.bytes(file)));
    assertFalse(
        run("replace", "810B8006", file, "--json")
            .json()
            .getAsJsonObject()
            .get("changed")
            .getAsBoolean());

    JsonElement added =
        run("add", file, "--derive", "810B8006", "--package", "0C00", "--alias", "F00D", "--json")
            .json();

    assertEquals(
        "82000000", added.getAsJsonArray().get(0).getAsJsonObject().get("tag").getAsString());
    run("revert", "82000000", "810B8006", LIGHT);
    JsonObject status = run("status", "--json").json().getAsJsonObject();
    assertEquals(
        List.of(5, 1, 0),
        Stream.of("edits", "deltas", "assets")
            .map(list -> status.getAsJsonArray(list).size())
            .toList());
  }

  @Test
  void statusListsAnOverlapAndConvertSaysWhyADeltaStays() {
    run("set", CRATE, "--scale", "5");

    assertTrue(
        run("status")
            .out()
            .lines()
            .anyMatch(line -> line.matches("overlap +" + CRATE + " .*810B8006")));
    assertTrue(
        run("convert")
            .out()
            .lines()
            .anyMatch(
                line -> line.matches("kept +810B8006 +an object edit already writes this tag")));
  }

  @Test
  void groupActionsLeadBackToTheSameManifest() {
    var before = Folders.hashes(project);
    run("group", "create", "@lamps", LIGHT);
    run("group", "rename", "@lamps", "Lamps");
    run("group", "add", "Lamps", "810B8014/SpawnPoint/60");
    run("group", "move", "Lamps", "--by", "0", "0", "-2");

    assertEquals(
        "[0,1,0]",
        byKey(run("objects", "--json")).get("810B8014/SpawnPoint/60").get("position").toString());
    assertEquals(2, run("group", "list", "--json").json().getAsJsonArray().size());
    run("group", "move", "Lamps", "--by", "0", "0", "2");
    run("group", "delete", "Lamps");
    var after = new HashMap<>(Folders.hashes(project));
    after.remove("dawnsmith.json"); // The two had edits before, which have labels now.
    assertEquals(before, after);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 | frobnicate                                         | frobnicate
          2 | set 810B8006/Placement/30                          | at least one of
          2 | set 810B8006/Placement/30 --position 1,5 2 3       | write decimals with a point
          2 | set 810B8006/Placement/30 --scale NaN              | not a finite number
          2 | set hamper --scale 2                                | "hamper" is not a KEY
          2 | extract 123 x.bin                                  | "123" is not a TAG
          2 | group                                              | Name an action
          1 | set 810B8006/Placement/31 --scale 2                | 810B8006/Placement/31
          1 | revert 810B8006/Placement/C0                       | 810B8006/Placement/C0
          1 | replace 810B8006 missing.bin                       | missing.bin
          1 | extract 80FFFFFF x.bin                             | 80FFFFFF
          1 | objects --map 810B8006                             | 810B8006
          1 | objects --layout Lamp                              | no layout Lamp
          1 | build --skip-rule Nothing                          | no rule Nothing
          1 | mod --id Harbor                                    | "Harbor" is not a mod id
          1 | uninstall                                          | dev.example.harbor
          """)
  void aFailureIsOneMessageAndChangesNoFile(int code, String command, String message) {
    var before = Folders.hashes(project.getParent());

    Shell.Result result = attempt((Object[]) command.split(" "));

    assertEquals(code, result.code(), result.err());
    assertTrue(result.err().lines().findFirst().orElseThrow().contains(message), result.err());
    assertTrue(code == 2 || result.err().lines().count() == 1, result.err());
    assertEquals("", result.out());
    assertEquals(before, Folders.hashes(project.getParent()));
  }

  @Test
  void anOutputNeverGoesOverTheGameOrTheProject() {
    var before = Folders.hashes(project.getParent());

    assertEquals(
        1, attempt("extract", "810B8006", game.resolve("packages/w64_harbor_045c_1.pkg")).code());
    assertEquals(1, attempt("extract", "810B8006", project.resolve("sunrise.project.json")).code());
    assertEquals(1, attempt("package", "--out", project.resolve("sunrise.project.json")).code());
    assertEquals(before, Folders.hashes(project.getParent()));
  }

  @Test
  void checkReportsAManifestThatDoesNotOpenWithItsLine() {
    Path manifest = project.resolve("sunrise.project.json");
    Folders.write(manifest, Folders.text(manifest).replace("\"scale\"", "\"size\""));

    Shell.Result result = attempt("check", "--no-game", "--json");

    assertEquals(1, result.code());
    JsonObject problem =
        JsonParser.parseString(result.out())
            .getAsJsonObject()
            .getAsJsonArray("problems")
            .get(0)
            .getAsJsonObject();
    assertEquals("error", problem.get("severity").getAsString());
    assertTrue(
        Folders.text(manifest)
            .lines()
            .toList()
            .get(problem.get("line").getAsInt() - 1)
            .contains("\"size\""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"maps", "objects", "parts"})
  void aListingFailsWithOneMessageOnAFileThatCannotBeRead(String command) throws IOException {
    Path delta = Folders.write(SafeFiles.list(project.resolve("deltas")).getFirst(), "{");
    assertFailsOver(delta.getFileName().toString(), attempt(command));

    Files.delete(game.resolve("packages").resolve(OLD_PACKAGE));
    assertFailsOver(OLD_PACKAGE, shell.run(command, "--game", game));
  }

  @Test
  void anExportIsNotWrittenWithoutAFileThatCannotBeRead() throws IOException {
    Path sheet = project.resolveSibling("objects.csv");
    Files.delete(game.resolve("packages").resolve(OLD_PACKAGE));

    Shell.Result result = attempt("export", sheet);

    assertEquals(1, result.code());
    assertTrue(result.err().lines().toList().getLast().contains(OLD_PACKAGE), result.err());
    assertFalse(Files.exists(sheet));
  }

  @Test
  void aGroupDoesNotMoveWithoutPartsThatCannotBeRead() throws IOException {
    String part =
        run("parts", "--json")
            .json()
            .getAsJsonArray()
            .get(0)
            .getAsJsonObject()
            .get("key")
            .getAsString();
    run("group", "create", "Both", "810B8006/Placement/C0", part);
    Files.delete(game.resolve("packages").resolve(OLD_PACKAGE));
    var before = Folders.hashes(project);

    assertFailsOver(OLD_PACKAGE, attempt("group", "move", "Both", "--by", "1", "0", "0"));

    assertEquals(before, Folders.hashes(project));
  }

  @Test
  void theGameComesFromTheOptionThenTheEnvironmentThenMemory() {
    Path other = Harbor.copy("game", temp);
    var withVariable = new Shell(shell.home(), Map.of("DAWNSMITH_GAME", other.toString()));
    Function<Shell.Result, String> used =
        result -> result.json().getAsJsonObject().get("game").getAsString();
    assertTrue(shell.run("maps", "--project", project).err().contains("--game"));

    run("status");

    assertEquals(game.toString(), used.apply(shell.run("game", "--project", project, "--json")));
    assertEquals(
        other.toString(), used.apply(withVariable.run("game", "--project", project, "--json")));
    assertEquals(game.toString(), used.apply(withVariable.run("--game", game, "--json", "game")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR"})
  void anotherLocaleGivesTheSameFilesAndOutput(String language) {
    Supplier<List<Object>> session =
        () -> {
          project = Harbor.copy("rows", temp.resolve(SafeFiles.randomHex(8)));
          String printed =
              run("set", "810b8013/LIGHT/200", "--position", "1.5", "1000.25", "-3").out()
                  + run("status").out()
                  + run("objects").out();
          run("install");
          Map<String, String> installed = Folders.hashes(game);
          installed
              .keySet()
              .removeIf(
                  path ->
                      path.endsWith(".dawnsmith-install.json")
                          || path.endsWith(".studio-live.json"));
          return List.of(printed, Folders.text(project.resolve("sunrise.project.json")), installed);
        };
    List<Object> expected = session.get();
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(language));
    try {
      assertEquals(expected, session.get());
    } finally {
      Locale.setDefault(usual);
    }
  }

  private static void assertFailsOver(String file, Shell.Result result) {
    assertEquals(1, result.code(), result.err());
    assertEquals(1, result.err().lines().count(), result.err());
    assertTrue(result.err().contains(file), result.err());
  }

  private Shell.Result attempt(Object... arguments) {
    return shell.run(
        Stream.concat(Stream.of(arguments), Stream.of("--project", project, "--game", game))
            .toArray());
  }

  private Shell.Result run(Object... arguments) {
    Shell.Result result = attempt(arguments);
    assertEquals(0, result.code(), result.err());
    return result;
  }

  private static Map<String, JsonObject> byKey(Shell.Result objects) {
    return objects.json().getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .collect(Collectors.toMap(object -> object.get("key").getAsString(), object -> object));
  }
}
