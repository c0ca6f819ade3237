package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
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
    assertHas(clone.ok("diff"), "Group \"Pair\": turned 90°, with 2 objects");
  }

  @Test
  void thePositionInALabelOfAnotherRowIsNotBelieved() {
    clone.ok("revert", CRATE);
    clone.commit("Start");
    clone.ok("set", CRATE, "--position", 7, 8, 9);
    labels("crate | harbor | 7.0 8.0 8.0 | 00000000");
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
    String other = "810B8006/Placement/C0";
    clone.ok("set", other, "--position", 1, 0, 0);
    String label = labels().get(other);
    clone.diverge(
        () -> clone.ok("revert", other), () -> clone.ok("set", other, "--position", 2, 0, 0));
    clone.git(1, "merge", "theirs");
    assertHas(
        clone.output(1, "resolve"), "Conflict: " + label.split(" \\| ")[0] + " (" + other + ")");
    clone.ok("resolve", "--theirs", other);
    assertEquals(label, labels().get(other));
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
