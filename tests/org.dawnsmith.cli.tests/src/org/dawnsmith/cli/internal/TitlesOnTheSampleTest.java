package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.diff.ManifestDiff;
import org.junit.jupiter.api.Test;

/** What commands call the sample's objects. */
class TitlesOnTheSampleTest extends OnTheSample {
  @Test
  void aSingleRowIsCalledWhatItsWholeMapCallsIt() {
    ObjectTitles titles =
        ObjectTitles.of(Manifest.named(""))
            .asking(ChosenGame.at(GameFiles.in(game)), Registry.installed());
    var kinds = new HashSet<String>();
    for (JsonObject object : objects()) {
      RowKey key = RowKey.parse(text(object, "key")).orElseThrow();
      assertEquals(Optional.of(text(object, "label")), titles.of(key), key::toString);
      assertTrue(
          Set.of("Gullhaven", "tamarisk").contains(titles.mapOf(key).orElse("")), key::toString);
      kinds.add(text(object, "kind"));
    }
    assertTrue(
        kinds.containsAll(Set.of("static", "tree", "entity", "light", "spawn", "trigger")),
        kinds::toString);
  }

  @Test
  void statusAndDescribeNeedNoGameAndALabelGoesWithItsEdit() {
    String key = text(first("crate_10", "entity"), "key");
    ok("set", key, "--by", 0, 0, 1);
    assertHas(withoutGame("status"), key, "crate_10", "on Gullhaven");
    assertHas(withoutGame("describe"), key + " (crate_10 on Gullhaven): position");
    ok("group", "create", "Cargo", key);
    assertHas(withoutGame("status"), "in \"Cargo\" on Gullhaven");
    assertHas(
        run("set", key, "--scale", 0).err(), "crate_10 in \"Cargo\" on Gullhaven, " + key + ": ");
    ok("revert", key);
    assertHas(Folders.text(project.resolve("dawnsmith.json")), "crate_10");
    ok("group", "delete", "Cargo");
    assertFalse(Files.exists(project.resolve("dawnsmith.json")));
    ok("undo");
    assertHas(withoutGame("describe"), "crate_10");
  }

  @Test
  void theNextChangeLabelsAnotherEditorsEditsAlsoOutsideGit() {
    ok("set", text(first("crate_10", "entity"), "key"), "--by", 0, 0, 1);
    assertTrue(project.resolve("dawnsmith.json").toFile().delete());
    assertFalse(withoutGame("status").contains("crate_10"));
    ok("name", text(first("bollard", "static"), "key"), "Post");
    assertHas(withoutGame("status"), "crate_10");
  }

  @Test
  void aPlacedMeshIsNamedBesideItsTag() {
    String mesh = text(first("bollard", "static"), "mesh");
    ok("place", mesh, "--position", 16, 3, 1.6);
    assertHas(withoutGame("status"), "placed bollard (" + mesh + ")");
  }

  @Test
  void anImportedModelIsNamedWhereItIsPlaced() {
    Path file =
        Folders.write(
            home.resolve("wedge.obj"),
            "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
    ok("import", file, "--collision", "none");
    ok("place", "wedge", "--position", 16, 3, 1.6);
    assertHas(withoutGame("status"), "placed wedge (");
  }

  @Test
  void aDirectionIsTheWorldsAlsoInATurnedHolder() {
    String holder = text(first("mole_rocks", "holder"), "key");
    String rock = "8124000F/StaticInstance/C0";
    String crate = text(first("crate_10", "entity"), "key");
    ok("set", holder, "--euler", 0, 0, 90, "--scale", 2);
    assertEquals(
        List.of("round_rock: moved 3 m along +X"), differencesOf("set", rock, "--by", 3, 0, 0));
    ok("group", "create", "Pair", rock, crate);
    assertEquals(
        List.of("Group \"Pair\": moved 2 m along -Y, with 2 objects"),
        differencesOf("set", rock, crate, "--by", 0, -2, 0));
  }

  @Test
  void anObjectThatShowsInTwoPlacesHasNoDirection() {
    assertEquals(
        List.of("split_rock: moved 1 m"),
        differencesOf("set", "81240013/StaticInstance/C0", "--position", 1.4, 0.2, 0));
  }

  private List<String> differencesOf(Object... command) {
    Manifest before = Project.open(project, ChosenGame.NONE).state().manifest();
    ok(command);
    Manifest after = Project.open(project, ChosenGame.NONE).state().manifest();
    var noGame = new InstalledValues(ChosenGame.NONE, Registry.installed());
    return new ManifestDiff(Optional.of(before), Optional.of(after), noGame)
        .differences().stream().map(Object::toString).toList();
  }

  private String withoutGame(String command) {
    Shell.Result result = new Shell(home.resolve("runner")).run(command, "--project", project);
    assertEquals(0, result.code(), result::toString);
    return result.out();
  }
}
