package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.LooseExample;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loose tags as a team uses them, in a real repository. */
class LooseTagCommandsTest {
  private static final String TABLE = "810B8006";

  @TempDir Path temp;
  private Clone clone;

  @BeforeEach
  void createRepository() {
    clone = new Clone(temp);
  }

  private String add(String name, String target) {
    return clone
        .ok(
            "tag",
            "import",
            Folders.write(temp.resolve("tag.json"), LooseExample.text(name, target)))
        .substring(0, 8);
  }

  private String get(String query) {
    return clone.ok("tag", "get", query).strip();
  }

  private JsonObject exported(String name) {
    clone.ok("tag", "export", name, temp.resolve("out.tft.json"));
    return JsonParser.parseString(Folders.text(temp.resolve("out.tft.json"))).getAsJsonObject();
  }

  @Test
  void aCloneHasTheInstalledBytesIsEditedInItsOwnFileAndUndoes() {
    clone.ok("revert", TABLE);
    clone.commit("Start");
    JsonObject made =
        clone.run("tag", "clone", TABLE, "Props/Crates", "--json").json().getAsJsonObject();
    String tag = made.get("tag").getAsString();
    String name = made.get("name").getAsString();

    assertArrayEquals(
        Harbor.game().read(Tag.parse(TABLE).orElseThrow()).toArray(), clone.bytes(tag));
    assertEquals("{\"source_tag\":\"0x810B8006\"}", exported(name).get("info").getAsString());
    assertTrue(clone.ok("tags", "--name", "props/crates").startsWith(tag));
    assertTrue(clone.ok("status").contains(name));
    assertTrue(clone.ok("diff").contains("Loose tag " + name + ": added"));
    assertTrue(clone.output(1, "tag", "clone", TABLE, "props/crates").contains("already"));
    clone.ok("tag", "set", "@\"" + name + "\".rows[0].position", "1 2 3");
    // The file holds no key field, but the class is one that Dawnsmith knows.
    String row = "@0x" + tag + ".rows[#" + get("@0x" + TABLE + ".rows[0].identity") + "]";
    assertEquals("1 2 3", get(row + ".position"));
    assertEquals(
        "?? \"my mods/rows/allocation.json\"\n?? \"my mods/rows/content/\"\n",
        clone.git("status", "--porcelain"));
    clone.ok("check");

    clone.ok("undo");
    clone.ok("undo");
    assertEquals("", clone.git("status", "--porcelain"));
  }

  @Test
  void fieldsRowsAndTextsChangeWithoutLosingTheFieldView() {
    String other = add("b.thing", "#0x" + TABLE);
    String tag = add("a.thing", "#0x" + TABLE);
    clone.commit("Start");
    String root = "@\"a.thing\"";

    clone.ok("tag", "set", root + ".rows[1].tag", "b.thing");
    clone.ok("tag", "set", root + ".far", "b.thing");
    assertTrue(
        clone.ok("diff").contains("rows[1].tag changed from \"#0x810B8006\" to \"b.thing\""));
    clone.ok("tag", "duplicate-row", root + ".rows[1]");
    clone.ok("tag", "delete-row", root + ".rows[0]");
    clone.ok("tag", "set", root + ".label", "longer");

    JsonObject text = exported(tag);
    assertEquals(
        JsonParser.parseString(
            "{far:b.thing,label:longer,rows:[{tag:b.thing},{tag:b.thing}],size:95}"),
        text.get("fields"));
    assertTrue(clone.ok("tags", "--uses", other).startsWith(tag));
    assertTrue(clone.ok("tag", "import", temp.resolve("out.tft.json")).contains("unchanged"));
    assertTrue(clone.output(1, "revert", "b.thing").contains("\"a.thing\" names it"));
    clone.ok("revert", "b.thing", "a.thing");
    assertEquals(List.of(), clone.manifest().looseFiles().tagFiles());
  }

  @Test
  void gitIsShownATagWithoutFieldsInRowsOfHex() {
    Path odd = temp.resolve("odd.json");
    Folders.write(
        odd,
        LooseExample.text("b.thing", "b.thing")
            .replace("\"unknown\": {}", "\"unknown\": {\"88\": \"ff\"}"));
    clone.ok("tag", "import", odd);
    String listed = clone.ok("describe", clone.project.resolve("content/b.thing.tft"));
    assertTrue(listed.contains("\n  bytes at 0x50: 03 00 00 00 00 00 00 00 ff 69 00\n"), listed);
  }

  @Test
  void aDamagedFileIsMendedByAnImportAndComesBackByUndo() {
    add("a.thing", "a.thing");
    Path file = clone.project.resolve("content/a.thing.tft");
    byte[] cut = Arrays.copyOf(Folders.bytes(file), 200);
    Folders.write(file, cut);

    assertTrue(clone.output(1, "tag", "get", "@\"a.thing\".label").contains(file + ": at byte 0x"));
    assertTrue(clone.output(1, "tag", "export", "a.thing").contains(file + ": at byte 0x"));
    add("a.thing", "a.thing");
    clone.ok("check");
    clone.ok("undo");
    assertArrayEquals(cut, Folders.bytes(file));
  }

  @Test
  void twoBranchesThatEachAddATagMergeAndAScriptWithTheLostNumberIsFound() {
    clone.withDriver();
    var numbers = new ArrayList<String>();
    Path script = clone.project.resolve("scripts/lib/tags.lua");
    clone.diverge(
        () -> numbers.add(add("ours.thing", "ours.thing")),
        () -> {
          numbers.add(add("theirs.thing", "theirs.thing"));
          Folders.write(script, "return 0x" + numbers.getLast() + "\n");
        });
    assertEquals(numbers.getFirst(), numbers.getLast());

    String said = clone.git("merge", "theirs");

    Tag kept = Tag.parse(numbers.getFirst()).orElseThrow();
    Tag moved = new Tag(kept.value() + 1);
    assertTrue(
        said.contains("\"theirs.thing\" had " + kept + " on one branch, and now has " + moved),
        said);
    assertEquals(Optional.of(kept), clone.manifest().looseFiles().tagOf("ours.thing"));
    assertEquals(moved, TagData.wrap(moved, clone.bytes(moved.toString())).tagAt(68));
    assertTrue(clone.output(1, "check").contains("which meant the loose tag \"theirs.thing\""));
    Folders.write(script, "return 0x" + moved + "\n");
    clone.commit("Follow the tag");
    clone.assertWhole();

    clone.ok("tag", "set", "@\"ours.thing\".label", "ho");
    String diff = clone.git("diff");
    assertTrue(diff.contains("-    \"label\": \"hi\",\n+    \"label\": \"ho\","), diff);
  }

  @Test
  void resolveSettlesANumberThatGitsMergeByLinesGaveTwice() {
    add("m.thing", "m.thing");
    add("n.thing", "n.thing");
    clone.diverge(() -> add("a.thing", "a.thing"), () -> add("z.thing", "z.thing"));
    clone.git("merge", "theirs");
    assertTrue(clone.output(1, "build").contains("\"dawnsmith resolve\" gives one a new number"));

    assertTrue(clone.ok("resolve").contains("\"z.thing\" had "));

    assertEquals(4, clone.manifest().looseFiles().byTag().size());
  }

  @Test
  void looseTagsLeaveAPackageThatAnotherBranchTookForItsAssets() {
    var numbers = new ArrayList<String>();
    Path bytes = Folders.write(temp.resolve("a.bin"), new byte[8]);
    clone.diverge(
        () -> clone.ok("add", bytes, "--class", "80800001"),
        () -> {
          numbers.add(add("a.thing", "a.thing"));
          Folders.write(
              clone.project.resolve("scripts/lib/tags.lua"), "return 0x" + numbers.getLast());
        });
    clone.git("merge", "theirs");
    Tag old = Tag.parse(numbers.getFirst()).orElseThrow();
    assertTrue(clone.manifest().asset(old).isPresent());

    assertTrue(clone.ok("resolve").contains("\"a.thing\" had " + old));

    assertNotEquals(
        old.packageId(), clone.manifest().looseFiles().tagOf("a.thing").orElseThrow().packageId());
    assertTrue(clone.output(1, "check").contains("which meant the loose tag \"a.thing\""));
  }

  @Test
  void aLooseTagThatMeantARenumberedAssetIsFound() {
    String shared = "#0x" + Tag.of(0xC00, 0);
    clone.diverge(
        () -> clone.add("ours.bin", new byte[8]),
        () -> {
          clone.add("theirs.bin", new byte[16]);
          add("a.thing", shared);
        });
    clone.git(1, "merge", "theirs");
    assertTrue(clone.output(1, "resolve").contains("the loose tag \"a.thing\" names"));

    clone.ok("resolve", "--renumber", "theirs.bin");

    assertTrue(clone.output(1, "check").contains("which meant the asset \"theirs.bin\""));
  }

  @Test
  void withoutTheDriverResolveMergesTheNumbers() {
    clone.diverge(() -> add("ours.thing", "ours.thing"), () -> add("theirs.thing", "theirs.thing"));
    clone.git(1, "merge", "theirs");
    assertTrue(clone.output(1, "build").contains("allocation.json"));

    assertTrue(clone.ok("resolve").contains("Merged allocation.json by meaning"));

    clone.git("commit", "--no-edit");
    assertEquals(2, clone.manifest().looseFiles().byTag().size());
    assertEquals("", clone.git("status", "--porcelain"));
  }
}
