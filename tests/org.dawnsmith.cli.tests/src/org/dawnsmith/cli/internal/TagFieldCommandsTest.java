package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs on the game that a second implementation wrote, and checks the saved bytes by offset. */
class TagFieldCommandsTest {
  private static final Tag TABLE = new Tag(0x810B8006);
  private static final String ROWS = "@0x810B8006.rows";
  private static final TagData INSTALLED = Harbor.game().read(TABLE);

  @TempDir Path home;
  private Path project;

  @BeforeEach
  void createProject() {
    project = home.resolve("project");
    Project.create(project, "Fields", null, ChosenGame.NONE);
  }

  @Test
  void aValueIsReadSetAndUndone() {
    ok("set", "810B8006/Placement/C0", "--position", 1, 2, 3);
    assertEquals("1 2 3", ok("tag", "get", ROWS + "[1].position"));
    String rest = ok("tag", "get", ROWS + "[0].position").replaceFirst("^\\S+", "");

    ok("tag", "set", ROWS + "[0].position", "-0,25" + rest);

    assertEquals(INSTALLED.edit().putFloat(0x50, -0.25f).toData(TABLE), saved(TABLE));
    JsonObject json =
        run("tag", "get", ROWS + "[0].position", "--json")
            .json()
            .getAsJsonArray()
            .get(0)
            .getAsJsonObject();
    assertEquals(0x50, json.get("offset").getAsInt());
    assertEquals(-0.25f, json.getAsJsonArray("value").get(0).getAsFloat());
    ok("undo");
    assertEquals(INSTALLED, saved(TABLE));
  }

  @Test
  void severalFieldsChangeInOneStepOrNotAtAll() {
    ok("tag", "set", ROWS + "[*].position", -1.5, -2, 3);

    TagData changed = saved(TABLE);
    for (int row : INSTALLED.array(8, 0x90).offsets()) {
      assertEquals(
          List.of(-1.5f, -2f, 3f),
          List.of(changed.f32(row + 0x20), changed.f32(row + 0x24), changed.f32(row + 0x28)));
    }
    ok("undo");
    ok("set", "810B8006/Placement/C0", "--position", 1, 2, 3);
    ok("tag", "set", ROWS + "[*].position", "4 5 6");
    assertEquals("4 5 6", ok("tag", "get", ROWS + "[1].position"));
    assertEquals(INSTALLED.f32(0xE0), saved(TABLE).f32(0xE0), "the edit has it, not the delta");
    refused("revert those edits first", "tag", "delete-row", ROWS + "[0]");
  }

  @Test
  void aStaticThatIsMovedByItsFieldIsMovedAsBySet() throws IOException {
    RowKey key = first("StaticInstance");
    String position = "@0x" + key.source() + ".rows[0].position";
    String installed = ok("tag", "get", position);
    Path manifest = project.resolve("sunrise.project.json");
    ok("set", key, "--position", 1, 2, 3);
    String bySet = Files.readString(manifest);
    ok("undo");

    ok("tag", "set", position, 1, 2, 3);
    assertEquals(bySet, Files.readString(manifest));
    ok("tag", "set", position, installed);
    assertFalse(ok("status").contains(key.source().toString()));
    refused("would not follow", "tag", "move-row", "@0x" + key.source() + ".rows[0]", 1);
  }

  @Test
  void aTreeIsNotMovedByItsPackedBytes() {
    RowKey tree = first("DecoratorInstance");
    String record = "@0x" + tree.source() + ".records[0].packed_values";
    String moved = ok("tag", "get", record).replaceFirst("^\\S+ \\S+", "0x12 0x34");
    refused(tree + ": these bytes hold its position", "tag", "set", record, moved);
  }

  @Test
  void replaceSavesTheMoveOfAStaticAsItsEdit() throws IOException {
    RowKey key = first("StaticInstance");
    TagData table = Harbor.game().read(key.source());
    byte[] moved = table.edit().putFloat(key.offset() + 0x10, 1).toArray();
    Path file = Files.write(home.resolve("moved.bin"), moved);
    assertEquals(
        key + " has moved, which is saved as its object edit",
        ok("replace", key.source(), file, "--collision", "stays").strip());
    assertTrue(Files.readString(project.resolve("dawnsmith.json")).contains(key + "\": \"stays"));

    ok("undo");
    ok("tag", "set", "@0x" + key.source() + ".ambient_occlusion_key", "0x1");
    assertFalse(ok("check").contains("a byte delta"));
  }

  @Test
  void aTreeIsNotMovedByTheQuantisationOfItsSet() throws IOException {
    RowKey tree = first("DecoratorInstance");
    Tag set = DecoratorSet.ofBlock(Harbor.game(), tree.source()).getFirst();
    TagData ranges = DecoratorSet.read(Harbor.game(), set).quantisation();
    String middle = "@0x" + ranges.tag() + ".middle";
    String installed = ok("tag", "get", middle);
    refused("would move it without", "tag", "set", middle, installed.replaceFirst("^\\S+", "500"));
    assertEquals(ranges, saved(ranges.tag()));
    refused("would drop it without", "tag", "set", "@0x" + set + ".header->quantisation", "none");

    byte[] moved = ranges.edit().putFloat(0x10, 500).toArray();
    refused(
        "would move it without",
        "replace",
        ranges.tag(),
        Files.write(home.resolve("moved.bin"), moved));
    assertEquals(ranges, saved(ranges.tag()));

    ok("tag", "set", "@0x" + set + ".header->ambient_occlusion_key", "0x1");
    assertFalse(ok("check").contains("a byte delta"));
  }

  @Test
  void aNewRowIsAnErrorUntilItHasAPose() {
    String cause = "a byte delta gives this object a ";
    refused("Placement/30: " + cause + "rotation", "tag", "set", ROWS + "[0].rotation", "0 0 0 0");

    ok("tag", "add-row", ROWS, "--at", 1);
    ok("tag", "set", ROWS + "[1].rotation", "0 0 0 1");

    for (String command : List.of("check", "build")) {
      Shell.Result result = run(command);
      assertEquals(1, result.code(), result::toString);
      assertTrue((result.out() + result.err()).contains(cause + "scale"), result::toString);
    }
    ok("tag", "set", ROWS + "[1].scale", 1);
    assertFalse(run("check").out().contains(cause));
  }

  @Test
  void valuesThatDoNotFitAreRefused() {
    refused("3 values", "tag", "set", ROWS + "[0].position", "1 2");
    refused("not in the game", "tag", "set", ROWS + "[0].entity", "80800001");
    refused("names a tag of Entity", "tag", "set", ROWS + "[0].entity", TABLE);
    refused("no value of its own", "tag", "set", ROWS, 1);
    refused("names nothing", "tag", "set", ROWS + "[*]{scale==7}.scale", 1);
    refused("did you mean position?", "tag", "get", ROWS + "[0].positon");
    refused("There is no row 99", "tag", "move-row", ROWS + "[0]", 99);
  }

  @Test
  void rowsAreAddedMovedAndDeletedAndTheProjectStillChecks() {
    int[] old = INSTALLED.array(8, 0x90).offsets();

    assertTrue(run("tag", "duplicate-row", ROWS + "[1]").err().contains("are objects of a map"));
    ok("tag", "move-row", ROWS + "[0]", 2);
    ok("tag", "add-row", ROWS, "--at", 1);
    ok("tag", "delete-row", ROWS + "[1]");

    TagData changed = saved(TABLE);
    int[] rows = changed.array(8, 0x90).offsets();
    assertEquals(old.length + 1, rows.length);
    for (int row = 0; row < rows.length; row++) {
      int source = old[row < 2 ? 1 : row == 2 ? 0 : row - 1];
      assertEquals(INSTALLED.sha256(source, 0x78), changed.sha256(rows[row], 0x78));
      assertEquals(INSTALLED.pointer(source + 0x78), changed.pointer(rows[row] + 0x78));
    }
    assertEquals(changed.length(), changed.i64(0));
    ok("check");
    IntStream.range(0, 4).forEach(step -> ok("undo"));
    assertEquals(INSTALLED, saved(TABLE));
  }

  @Test
  void aTextAndAKeyAreSetThroughReferences() {
    Tag definition = Harbor.game().read(Harbor.MAP).tagAt(8);
    String map = "@0x" + Harbor.MAP;

    ok("tag", "set", map + ".definition->dev_name->", "a longer näme");
    ok(
        "tag",
        "set",
        map + ".bubbles[0].key",
        ok("tag", "get", "--json", map + ".bubbles[-1].key->")
            .replaceAll("(?s).*?\"tag\": ?\"(\\w+)\".*", "$1"));

    TagData data = saved(definition);
    assertEquals("a longer näme", data.text(data.pointer(8).orElseThrow()));
    int[] bubbles = saved(Harbor.MAP).array(0x10, 16).offsets();
    long key = saved(Harbor.MAP).i64(bubbles[0] + 8);
    assertEquals(Harbor.game().read(Harbor.MAP).i64(bubbles[bubbles.length - 1] + 8), key);
    assertTrue(Harbor.game().isOfClass(Harbor.game().resolve(key).orElseThrow(), Classes.BUBBLE));
  }

  @Test
  void aRegistryReplacesOurClassesAndIsReadOnlyForFields() throws IOException {
    Path registry = home.resolve("86657.json");
    String text =
        """
        {"format": "sunrise-tag-registry", "version": 1, "build": {"id": "86657"},
         "field_types": [{"id": 0, "name": "u64", "size": 8, "align": 8, "kind": "scalar"}],
         "classes": [{"class": "0x808099D6", "name": "s_list", "size": 24,
           "fields": [{"name": "file_size", "offset": 0, "type": 0, "confidence": "high"}]}]}""";
    Files.writeString(registry, text);
    ok("tag", "registry", registry);
    assertEquals("" + INSTALLED.length(), ok("tag", "get", "@0x810B8006<list>.file_size"));

    Files.writeString(registry, text.replace("\"offset\": 0", "\"offset\": -10"));

    refused(registry + ":4: classes[0].fields[0].offset must be", "tag", "get", ROWS);
    ok("set", "810B8006/Placement/C0", "--position", 1, 2, 3);
    for (String command : List.of("status", "check", "tags")) {
      assertFalse(run(command).err().contains("86657.json"));
      ok(command);
    }
    ok("tag", "registry", "--forget");
    refused("offset must be", "tag", "registry", registry);
    assertTrue(ok("tag", "get", ROWS).endsWith("rows of Placement"));
  }

  private RowKey first(String layout) {
    return Project.open(project, ChosenGame.at(Harbor.game().files()))
        .state()
        .objects(layout, new NullProgressMonitor())
        .getFirst();
  }

  private Shell.Result run(Object... arguments) {
    Stream<Object> common =
        Stream.of("--project", project, "--game", Harbor.game().files().folder());
    return new Shell(home).run(Stream.concat(Stream.of(arguments), common).toArray());
  }

  private String ok(Object... arguments) {
    Shell.Result result = run(arguments);
    assertEquals(0, result.code(), result::toString);
    return result.out().strip();
  }

  private void refused(String cause, Object... arguments) {
    TagData before = saved(TABLE);
    Shell.Result result = run(arguments);
    assertEquals(1, result.code(), result::toString);
    assertTrue(result.err().contains(cause), result::toString);
    assertEquals(before, saved(TABLE));
  }

  private TagData saved(Tag tag) {
    return Project.open(project, ChosenGame.at(Harbor.game().files()))
        .state()
        .baseline()
        .catalog()
        .read(tag);
  }
}
