package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a merge by lines can leave, in a folder whose history is not at hand. */
class RepairCommandsTest {
  private static final String CRATE = "810B8006/Placement/30";
  private static final String TURNED = "810B8006/Placement/150";
  private static final String LIGHT = "810B8013/Light/200";
  private static final Tag BLOB = new Tag(0x80EEE000);

  private Path project;
  private Shell shell;
  private Manifest start;
  private JsonObject json;

  @BeforeEach
  void copyProject(@TempDir Path temp) {
    project = Harbor.copy("rows", temp);
    shell = new Shell(temp, Map.of("DAWNSMITH_GAME", Harbor.FOLDER.resolve("game").toString()));
    start = manifest();
    json = JsonParser.parseString(Folders.text(file())).getAsJsonObject();
  }

  @Test
  void whatNeedsNoChoiceIsPutRightWithNothingLost() {
    json.addProperty("version", 2);
    edits().add(edit(0).deepCopy());
    JsonObject emptied = edit(2).deepCopy();
    emptied.remove("scale");
    emptied.getAsJsonObject("target").addProperty("offset", 480);
    edits().add(emptied);
    JsonArray groups = json.getAsJsonArray("objectGroups");
    groups.add(JsonParser.parseString("{\"id\": \"x\", \"name\": \"Left\", \"members\": []}"));
    String light = edits().remove(2).toString();
    lock(json.toString().replaceFirst("\\}$", ", \"objectEdits\": [" + light + "]}"));

    run(0, "resolve");

    assertEquals(start, manifest());
  }

  @Test
  void twoVersionsOfOneEditAreAConflict() {
    lock(json.toString().replace("\"scale\":2", "\"scale\":2,\"scale\":7"));

    assertHas(run(1, "resolve"), LIGHT, "ours:   scale 2", "theirs: scale 7");
    run(0, "resolve", "--ours", LIGHT);

    assertEquals(start, manifest());
  }

  @Test
  void anObjectInTwoGroupsStaysInTheOneThatIsChosen() {
    JsonObject second = json.getAsJsonArray("objectGroups").get(0).getAsJsonObject().deepCopy();
    second.addProperty("id", "second");
    second.addProperty("name", "Second");
    second.getAsJsonArray("members").set(1, edit(2).get("target"));
    json.getAsJsonArray("objectGroups").add(second);
    lock(json.toString());

    run(0, "resolve", "--theirs", CRATE);

    assertEquals(
        List.of(List.of(TURNED), List.of(CRATE, LIGHT)),
        manifest().groups().values().stream().map(group -> group.keys()).toList());
  }

  @Test
  void aGroupOverItsLimitKeepsOneEnd() {
    JsonArray members =
        json.getAsJsonArray("objectGroups").get(0).getAsJsonObject().getAsJsonArray("members");
    while (members.size() < 4097) {
      JsonObject row = members.get(0).getAsJsonObject().deepCopy();
      row.addProperty("offset", 1000 + members.size());
      members.add(row);
    }
    lock(json.toString());

    run(0, "resolve", "--ours", "Dock");

    List<String> keys = manifest().groups().firstEntry().getValue().keys();
    assertEquals(List.of(4096, CRATE), List.of(keys.size(), keys.getFirst()));
  }

  @Test
  void whatIsWrongInItselfGoesOnlyWhenItIsNamed() {
    edit(0).add("rotation", JsonParser.parseString("[1, 0, 0, 1]"));
    edit(2).remove("target");
    lock(json.toString());

    assertHas(run(1, "resolve"), TURNED, "length 1", "objectEdits[2]", "dawnsmith revert");
    assertEquals(json.toString(), Folders.text(file()));
    assertHas(run(1, "revert", "810B8006/Placement/C0"), "nothing of this name");
    assertHas(run(0, "revert", "objectEdits[2]"), "still does not open");
    run(0, "revert", TURNED);

    assertEquals(start.withoutEdits(List.of(TURNED, LIGHT)), manifest());
  }

  @Test
  void aBindingWhoseSettingIsGoneCanBeDropped() {
    String hash = "A".repeat(64);
    json.add(
        "configBindings",
        JsonParser.parseString(
            """
            [{"key": "speed", "type": "Int", "tagHash": 2163138560, "classHash": 2155890725,
              "originalSha256": "%s", "originalSize": 64,
              "site": {"profile": "cui-comparison-v1", "rowOffset": 16, "ownerIndex": -1,
                       "componentIndex": -1, "poolOffset": -1, "guardSha256": "%s"}}]"""
                .formatted(hash, hash)));
    lock(json.toString());

    assertHas(run(1, "resolve"), "configBindings[0]", "needs a setting");
    run(0, "revert", "configBindings[0]");

    assertEquals(start, manifest());
  }

  @Test
  void aDeltaWhoseFileIsGoneCanBeDropped() throws IOException {
    Files.delete(project.resolve(start.changes().get(BLOB).deltaPath()));

    assertHas(run(1, "resolve"), "dawnsmith revert");
    run(0, "revert", BLOB);

    assertEquals(start.withoutChange(BLOB), manifest());
  }

  @Test
  void whatANewerEditorWroteIsNeverRewritten() {
    json.addProperty("features", "more");
    Folders.write(file(), json.toString());

    assertHas(run(1, "resolve"), "newer editor");
    assertHas(run(1, "revert", CRATE), "newer editor");
    assertEquals(json.toString(), Folders.text(file()));
  }

  @Test
  void aGroupIsRevertedByItsNameWithItsCollision() {
    String trunk = "collision/810B8010/810B8011/336/810B800D/2/810B800E/0/-1/0/FFFFFFFF";
    run(0, "group", "create", "Old oak", "810B8008/StaticInstance/F0", trunk);
    Manifest grouped = manifest();
    Set<String> files = Folders.hashes(project.resolve("deltas")).keySet();
    run(0, "group", "move", "Old oak", "--by", 5, 6, 7);
    assertFalse(manifest().changes().equals(grouped.changes()));

    run(0, "revert", "Old oak");

    assertEquals(grouped, manifest());
    assertEquals(files, Folders.hashes(project.resolve("deltas")).keySet());
    assertHas(run(1, "revert", "Old oak"), "no edit of the group");
  }

  private void lock(String text) {
    Folders.write(file(), text);
    assertHas(run(1, "status"), "dawnsmith resolve");
  }

  private JsonArray edits() {
    return json.getAsJsonArray("objectEdits");
  }

  private JsonObject edit(int index) {
    return edits().get(index).getAsJsonObject();
  }

  private Path file() {
    return project.resolve(ProjectFolder.MANIFEST);
  }

  private Manifest manifest() {
    return new ProjectFolder(project, SafeFiles.LOCAL).read(null).manifest();
  }

  private String run(int code, Object... arguments) {
    Shell.Result result =
        shell.run(Stream.concat(Stream.of(arguments), Stream.of("--project", project)).toArray());
    assertEquals(code, result.code(), result.out() + result.err());
    return result.out() + result.err();
  }

  private static void assertHas(String text, String... parts) {
    Stream.of(parts).forEach(part -> assertTrue(text.contains(part), () -> part + " in:\n" + text));
  }
}
