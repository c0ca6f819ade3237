package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;

class ScriptingTest extends OnTheSample {
  private static double distance(JsonObject object, float x, float y, float z) {
    List<Float> at = numbers(object, "worldPosition");
    return Math.hypot(Math.hypot(at.get(0) - x, at.get(1) - y), at.get(2) - z);
  }

  private static List<String> keys(List<JsonObject> objects) {
    return objects.stream().map(object -> text(object, "key")).toList();
  }

  @Test
  void nearIsInTheWorldAndLeavesOutHoldersAndCollision() {
    JsonObject bollard = first("bollard", "static");
    ok("set", text(first("town", "holder"), "key"), "--by", 0, 0, 40);
    List<Float> own = numbers(bollard, "position");
    float x = own.get(0);
    float y = own.get(1);
    float z = own.get(2) + 40;

    List<JsonObject> near = objects("--near", x, y, z, "--within", 9.7);

    assertEquals(text(bollard, "key"), text(near.getFirst(), "key"));
    assertEquals(own, numbers(near.getFirst(), "position"));
    assertEquals(
        Set.copyOf(
            keys(
                objects().stream()
                    .filter(object -> !text(object, "kind").matches("holder|collision"))
                    .filter(object -> distance(object, x, y, z) <= 9.7)
                    .toList())),
        Set.copyOf(keys(near)));
    assertEquals(
        "bollard:collision",
        text(
            objects("--near", x, y, z, "--within", 0.01, "--kind", "collision").getFirst(),
            "label"));
    assertEquals(2, run("objects", "--near", 0, 0, 0).code());
    assertTrue(run("objects", "--kind", "crate").err().contains("static, tree"));
  }

  @Test
  void namesLabelsAndPipedKeysStandForKeys() {
    List<JsonObject> before = objects("--name", "BENCH_0", "--kind", "entity");
    ok("name", "bench_01", "Old bench");
    ok("group", "create", "Seats", "old bench", "bench_02");
    assertEquals(0, pipe(ok("objects", "--group", "Seats"), "set", "-", "--by", 1, -2, 0).code());

    List<JsonObject> seats = objects("--group", "Seats", "--mesh", text(before.get(0), "entity"));
    assertEquals(keys(before.subList(0, 2)), keys(seats));
    for (int index = 0; index < 2; index++) {
      List<Float> old = numbers(before.get(index), "position");
      JsonObject seat = seats.get(index);
      assertEquals(0, distance(seat, old.get(0) + 1, old.get(1) - 2, old.get(2)), 1e-4);
      assertEquals(old, numbers(seat.getAsJsonObject("installed"), "position"));
      assertEquals("Seats", text(seat, "group"));
    }
    ok("revert", "Old bench");
    assertFalse(first("Old bench", "entity").get("edited").getAsBoolean());

    var files = Folders.hashes(project);
    assertTrue(run("remove", "bollard").err().contains("ambiguous"));
    assertEquals(2, run("remove", "no such thing").code());
    assertEquals(1, pipe("\n", "remove", "-").code());
    assertEquals(1, pipe("--scale=2\nbench_02", "set", "-", "--by", 1, 0, 0).code());
    assertEquals(files, Folders.hashes(project));
  }

  @Test
  void aDashIsStandardInputOrOutputAndNeverAFile() {
    String key = text(first("bench_01", "entity"), "key");
    assertEquals("", ok("export", "-", key));
    String sheet = piped.toString(StandardCharsets.UTF_8);
    assertEquals(0, pipe(sheet.replace(key + ",,", key + ",Piped,"), "apply", "-").code());
    assertEquals(key, text(first("Piped", "entity"), "key"));

    piped.reset();
    ok("extract", key.substring(0, 8), "-");
    ok("extract", key.substring(0, 8), home.resolve("tag"));
    assertArrayEquals(Folders.bytes(home.resolve("tag")), piped.toByteArray());
    assertEquals(2, run("build", "--out", "-").code());
    assertFalse(Files.exists(Path.of("-")));
  }

  @Test
  void addDescribeAndPackageTakePipes() {
    assertEquals(2, pipe("notes", "add", "-").code());
    assertEquals(1, pipe("", "add", "-", "--name", "notes.txt").code());
    assertEquals(1, pipe("notes", "add", "-", "--name", "../notes.txt").code());
    assertEquals(0, pipe("notes", "add", "-", "--name", "notes.txt").code());
    assertEquals(
        List.of("notes"),
        SafeFiles.list(project.resolve("assets")).stream().map(Folders::text).toList());

    Path manifest = project.resolve("sunrise.project.json");
    String listing = ok("describe", manifest);
    assertTrue(listing.contains("notes.txt"), listing);
    assertEquals(listing, pipe(Folders.text(manifest), "describe", "-").out().strip());

    ok("mod", "--id", "dev.example.piped");
    ok("set", "bench_01", "--by", 0, 0, 1);
    assertEquals("", ok("package", "--out", "-"));
    ok("package", "--out", home.resolve("mod.zip"));
    assertArrayEquals(Folders.bytes(home.resolve("mod.zip")), piped.toByteArray());
  }

  @Test
  void aNameNeverHidesTheLabelOfAnotherObject() {
    String bench = text(first("bench_01", "entity"), "key");
    String light = text(first("", "light"), "label");
    for (String label : List.of("crate_05", "tv_pier", "o_supplies", "default", "bollard", light)) {
      assertTrue(run("name", bench, label).err().contains("ambiguous"), label);
    }
    ok("name", bench, "crate_05");
    var files = Folders.hashes(project);
    assertEquals(1, run("set", "crate_05", "--scale", 2).code());
    assertEquals(files, Folders.hashes(project));

    ok("name", bench, "");
    ok("remove", "crate_05");
    assertFalse(run("name", bench, "crate_05").err().contains("ambiguous"));
    assertTrue(ok("set", "crate_05", "--scale", 2).startsWith(bench));
    Shell.Result repair =
        new Shell(home)
            .piping(
                "",
                piped,
                "revert",
                "crate_05",
                "--project",
                project,
                "--game",
                home.resolve("gone"));
    assertEquals(0, repair.code(), repair::toString);
  }

  @Test
  void setSaysWhatIsRemovedOrStaysBehind() {
    String bollard = text(first("bollard", "static"), "key");
    ok("remove", bollard);
    Shell.Result unseen = run("set", bollard, "--by", 1, 0, 0);
    assertTrue(unseen.out().contains("(removed)"), unseen::toString);
    assertTrue(unseen.err().contains("revert " + bollard + "/RemoveInstance"), unseen::toString);

    assertTrue(run("set", "town", "--position", 0, 0, 1).err().contains("placed meshes around"));
    String lights = text(first("lights", "holder"), "key");
    ok("group", "create", "Lit", lights);
    assertTrue(run("group", "move", "Lit", "--by", 0, 0, 1).err().contains("do not move with it"));
    assertFalse(run("set", "bench_01", "--by", 0, 0, 1).err().contains("placement"));
  }

  @Test
  void aCopyIsShiftedInTheWorldAndItsCollisionIsListedAndExtracted() {
    JsonObject bollard = first("bollard", "static");
    List<Float> at = numbers(bollard, "worldPosition");
    JsonObject source =
        parts(at.get(0), at.get(1), at.get(2) + 0.3f).stream()
            .filter(part -> numbers(part, "minimum").get(2) > at.get(2) - 0.01)
            .findFirst()
            .orElseThrow();
    String compound = text(source, "key").split("/")[4];
    assertEquals(
        2, run("copy", text(bollard, "key"), "--by", 0, 0, 1, "--position", 0, 0, 0).code());

    String copy = ok("copy", text(bollard, "key"), "--by", 0, 0, 30);

    List<JsonObject> added = parts(at.get(0), at.get(1), at.get(2) + 30.3f);
    assertEquals(List.of(copy), keys(added));
    assertEquals(source.get("triangles"), added.getFirst().get("triangles"));
    assertEquals(
        numbers(source, "maximum").get(2) + 30, numbers(added.getFirst(), "maximum").get(2), 1e-3);

    assertTrue(run("extract", compound, home.resolve("edited")).err().contains("--built"));
    ok("extract", compound, home.resolve("built"), "--built");
    assertTrue(
        Folders.bytes(home.resolve("built")).length > Folders.bytes(home.resolve("edited")).length);
  }

  private List<JsonObject> parts(float x, float y, float z) {
    return run("parts", "--json", "--near", x, y, z, "--within", 0.1)
        .json()
        .getAsJsonArray()
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  @Test
  void refusalsAndWrongUsageAreJsonToo() {
    String missing = "80000001/Placement/30";
    Shell.Result refused = pipe("key,x\n\n" + missing + ",1\n", "apply", "-", "--json");
    JsonObject error =
        JsonParser.parseString(refused.out()).getAsJsonObject().getAsJsonObject("error");

    assertEquals(1, refused.code());
    assertEquals(Set.of("message", "key", "file", "line"), error.keySet());
    assertEquals(3, error.get("line").getAsInt());
    assertTrue(run("set", "--json", "--scale", "big").out().startsWith("{\"error\":{\"message\":"));
  }

  @Test
  void placeTakesTheContainerOfTheNearestStatic() {
    List<JsonObject> statics = objects("--kind", "static");
    String mesh = text(first("bollard", "static"), "mesh");
    for (String label : List.of("pier", "cream_cottage")) {
      List<Float> at = numbers(first(label, "static"), "worldPosition");
      float x = at.get(0) + 0.5f;
      String key = ok("place", mesh, "--position", x, at.get(1), at.get(2));
      JsonObject nearest =
          statics.stream()
              .min(Comparator.comparingDouble(other -> distance(other, x, at.get(1), at.get(2))))
              .orElseThrow();
      assertTrue(key.startsWith(text(nearest, "container") + "/"), key);
    }
  }

  @Test
  void undoAndRedoWalkTheStepsOfEarlierCommandsUntilAnotherProgramSaves() throws IOException {
    var empty = Folders.hashes(project);
    ok("set", "bench_01", "bench_02", "--by", 0, 0, 1);
    var moved = Folders.hashes(project);

    assertEquals("Undone: Edit Objects", ok("undo"));
    assertEquals(empty, Folders.hashes(project));
    assertEquals(1, run("undo").code());
    assertEquals("Redone: Edit Objects", ok("redo"));
    assertEquals(moved, Folders.hashes(project));

    Path manifest = project.resolve("sunrise.project.json");
    Files.writeString(manifest, Folders.text(manifest).replace("Scripted", "Pulled"));
    assertTrue(run("undo").err().contains("changed from outside"));
  }

  @Test
  void aGroupIsCopiedWholeAndASpawnPointStartsASet() {
    JsonObject light = first("", "light");
    ok("group", "create", "Lamp", "crate_01", text(light, "key"));
    String copy =
        text(
            run("group", "copy", "Lamp", "--by", 0, 0, 2, "--json").json().getAsJsonObject(),
            "name");

    List<Float> at = numbers(light, "worldPosition");
    assertEquals(2, objects("--group", copy).size());
    assertEquals(
        0,
        distance(
            objects("--group", copy, "--kind", "light").getFirst(),
            at.get(0),
            at.get(1),
            at.get(2) + 2),
        1e-4);

    // The FNV-1 hash of "a".
    Shell.Result point = run("copy", text(first("", "spawn"), "key"), "--set", "A");
    assertTrue(
        point.out().strip().endsWith("050C5D7E") && point.err().contains("0x050C5D7E"),
        point::toString);
  }

  @Test
  void theProjectIsFoundFromAnyOfItsFolders() {
    assertEquals(project, Invocation.projectAround(project.resolve("scripts/missions")));
    assertEquals(home, Invocation.projectAround(home));
  }

  @Test
  void bashCompletesCommandsAndOptions() throws IOException, InterruptedException {
    Files.writeString(home.resolve("completion"), ok("completion", "bash"));
    String ask =
        "source completion; t() { COMP_WORDS=(dawnsmith \"$@\"); COMP_CWORD=$#; COMP_LINE=\"dawnsmith $*\"; _complete_dawnsmith; echo \"${COMPREPLY[@]}\"; }; t und; t objects --wi";
    Process bash = new ProcessBuilder("bash", "-c", ask).directory(home.toFile()).start();

    assertEquals(
        List.of("undo", "--within"), bash.inputReader().lines().map(String::strip).toList());
    assertEquals(0, bash.waitFor());
  }
}
