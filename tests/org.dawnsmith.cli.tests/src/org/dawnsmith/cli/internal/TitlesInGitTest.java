package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Supplement.Section;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reviews and merges on a machine that has no game. */
class TitlesInGitTest extends InAClone {
  private static final String OTHER = "810B8006/Placement/C0";

  @Test
  void aFirstMoveHasItsDirectionAndItsOldValue() {
    clone.ok("revert", CRATE);
    clone.commit("Start");
    JsonObject installed = listed(CRATE);
    clone.ok("set", CRATE, "--by", 0, -2.5, 0);
    assertHas(withoutGame("diff"), ": moved 2.5 m along -Y  (" + CRATE + ")");
    JsonObject change = changes().getFirst();
    assertEquals(installed.get("position"), change.getAsJsonObject("old").get("position"));
    assertEquals(listed(CRATE).get("position"), change.getAsJsonObject("new").get("position"));
    assertEquals(1, changes().size());
  }

  @Test
  void aGroupIsOneLineOnlyWhileItsMembersKeepTheirPlaces() {
    clone.ok("group", "delete", "Dock");
    clone.ok("group", "create", "Pair", CRATE, LIGHT);
    clone.commit("Start");
    clone.ok("group", "move", "Pair", "--by", 3, 4, 0);
    assertEquals(1, withoutGame("diff").lines().count());
    assertHas(withoutGame("diff"), "Group \"Pair\": moved 5 m (X +3, Y +4), with 2 objects");
    assertEquals(
        List.of(CRATE, LIGHT),
        changes().stream().map(one -> one.get("key").getAsString()).toList());
    clone.ok("set", LIGHT, "--by", 0, 0, 1);
    assertEquals(2, withoutGame("diff").lines().count());
    assertHas(withoutGame("diff"), "(X +3, Y +4, Z +1)", "in \"Pair\"");
  }

  @Test
  void aGroupThatTurnsIsOneLine() {
    clone.ok("group", "delete", "Dock");
    clone.ok("group", "create", "Pair", CRATE, LIGHT);
    clone.commit("Start");
    clone.ok("group", "move", "Pair", "--rotate", 0, 0, 90);
    assertHas(withoutGame("diff"), "Group \"Pair\": turned 90°, with 2 objects");
  }

  @Test
  void membersThatTurnOnTheSpotAreNoTurnOfTheirGroup() {
    clone.ok("group", "delete", "Dock");
    clone.ok("group", "create", "Pair", CRATE, LIGHT);
    clone.ok("set", CRATE, LIGHT, "--euler", 0, 0, 0);
    clone.commit("Start");
    clone.ok("set", CRATE, LIGHT, "--euler", 0, 0, 90);
    assertEquals(2, withoutGame("diff").lines().count());
  }

  @Test
  void thePositionInALabelOfAnotherRowIsNotBelieved() {
    String ofAnotherRow = "crate | harbor | at 7 8 8 | world | 00000000";
    clone.ok("revert", CRATE);
    labels(ofAnotherRow);
    clone.commit("Start");
    clone.ok("set", CRATE, "--position", 7, 8, 9);
    labels(ofAnotherRow);
    assertHas(withoutGame("diff"), "moved to 7 8 9");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void labelsNeverConflictAndAreNoChange(boolean hasBase) {
    clone.withDriver();
    if (hasBase) {
      labels("first");
    }
    clone.diverge(() -> labels("ours"), () -> labels("theirs"));
    assertHas(withoutGame("diff", "main", "theirs"), "No changes.");
    clone.git("merge", "--no-edit", "theirs");
    assertHas(Folders.text(clone.project.resolve("dawnsmith.json")), "ours");
  }

  @Test
  void anEditThatWinsOverARevertKeepsItsLabel() {
    clone.withDriver();
    clone.ok("set", OTHER, "--position", 1, 0, 0);
    String label = labels().get(OTHER);
    clone.diverge(
        () -> clone.ok("revert", OTHER), () -> clone.ok("set", OTHER, "--position", 2, 0, 0));
    clone.git(1, "merge", "theirs");
    assertHas(
        clone.output(1, "resolve"), "Conflict: " + label.split(" \\| ")[0] + " (" + OTHER + ")");
    clone.ok("resolve", "--theirs", OTHER);
    assertEquals(label, labels().get(OTHER));
  }

  @Test
  void anotherEditorsEditIsNamedByTheGameAndLabelledByTheNextChange() {
    String title = editWithoutLabel(1);
    clone.commit("Studio");
    assertHas(clone.ok("status"), title);
    assertFalse(withoutGame("status").contains(title));
    clone.ok("name", LIGHT, "Beacon");
    assertHas(withoutGame("status"), title);
  }

  @Test
  void changingAnUnlabelledEditBackLeavesGitNothingToShow() {
    editWithoutLabel(1);
    clone.commit("Studio");
    clone.ok("set", OTHER, "--position", 2, 0, 0);
    assertTrue(labels().containsKey(OTHER));
    clone.ok("set", OTHER, "--position", 1, 0, 0);
    assertEquals("", clone.git("status", "--porcelain"));
    clone.ok("undo");
    clone.ok("undo");
    assertEquals("", clone.git("status", "--porcelain"));
  }

  @Test
  void aConflictOfUnlabelledEditsIsNamedByTheGame() {
    String title = editWithoutLabel(1);
    clone.diverge(() -> editWithoutLabel(2), () -> editWithoutLabel(3));
    clone.git(1, "merge", "theirs");
    assertHas(clone.output(1, "resolve"), "Conflict: " + title + " (" + OTHER + ")");
  }

  @Test
  void anotherObjectInThePlaceOfAnEditsRowDoesNotNameIt() {
    String title = editWithoutLabel(1);
    Path file = clone.project.resolve("sunrise.project.json");
    String digest = clone.manifest().edits().get(OTHER).target().sha256();
    Folders.write(file, Folders.text(file).replace(digest, "A".repeat(digest.length())));
    assertFalse(clone.ok("status").contains(title));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void resolveSettlesLabelsThatGitMergedByLines(boolean commitsMarkers) {
    labels("first");
    clone.diverge(() -> labels("ours"), () -> labels("theirs"));
    clone.git(1, "merge", "theirs");
    if (commitsMarkers) {
      clone.commit("Merge");
    }
    clone.ok("resolve");
    assertEquals(Map.of(CRATE, "ours"), labels());
  }

  @Test
  void aLabelThatAMergeLeavesOverGoesWithResolveOrTheNextChange() {
    clone.ok("set", OTHER, "--position", 1, 0, 0);
    clone.diverge(
        () -> clone.ok("revert", OTHER), () -> clone.ok("set", OTHER, "--position", 2, 0, 0));
    clone.git(1, "merge", "theirs");
    clone.ok("resolve", "--ours", OTHER);
    assertFalse(labels().containsKey(OTHER));
    clone.commit("Merge");
    Folders.write(
        clone.project.resolve("dawnsmith.json"),
        "{\"version\": 1, \"labels\": {\"%s\": \"left over\"}}".formatted(OTHER));
    clone.ok("name", LIGHT, "Beacon");
    assertFalse(labels().containsKey(OTHER));
  }

  /** Moves an object as Studio would, and returns its label. */
  private String editWithoutLabel(int x) {
    clone.ok("set", OTHER, "--position", x, 0, 0);
    assertTrue(clone.project.resolve("dawnsmith.json").toFile().delete());
    return listed(OTHER).get("label").getAsString();
  }

  private Map<String, String> labels() {
    return clone.manifest().supplement().items(Section.LABELS);
  }

  private void labels(String label) {
    Folders.write(
        clone.project.resolve("dawnsmith.json"),
        "{\"version\": 1, \"labels\": {\"%s\": \"%s\"}}".formatted(CRATE, label));
  }

  private JsonObject listed(String key) {
    return JsonParser.parseString(clone.ok("objects", "--json")).getAsJsonArray().asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(object -> object.get("key").getAsString().equals(key))
        .findFirst()
        .orElseThrow();
  }

  private List<JsonObject> changes() {
    return JsonParser.parseString(withoutGame("diff", "--json"))
        .getAsJsonObject()
        .getAsJsonArray("changes")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  private String withoutGame(Object... arguments) {
    Shell.Result result =
        new Shell(temp.resolve("runner"))
            .run(
                Stream.concat(Stream.of(arguments), Stream.of("--project", clone.project))
                    .toArray());
    assertEquals(0, result.code(), result::toString);
    return result.out();
  }
}
