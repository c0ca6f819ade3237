package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClashesCommandTest {
  private static final String CRATE = "810B8006/Placement/30";
  private static final Tag BANKS = new Tag(0x81A27211);

  @TempDir Path temp;

  private Shell shell;
  private Path game;
  private Path mods;

  @BeforeEach
  void copyGame() {
    game = Harbor.copy("game", temp);
    mods = game.resolve("bin/x64/Sunrise/mods");
    shell = new Shell(temp.resolve("home"), Map.of("DAWNSMITH_GAME", game.toString()));
  }

  private String run(int code, Object... arguments) {
    Shell.Result result = shell.run(arguments);
    assertEquals(code, result.code(), result.out() + result.err());
    return result.out() + result.err();
  }

  private Path project(String id) {
    Path folder = temp.resolve(id);
    run(0, "new", folder, "--name", id, "--mod-id", id);
    return folder;
  }

  @Test
  void aModThatCannotBeReadIsNamed() {
    Folders.write(mods.resolve("other.mod/mod.json"), "{\"id\":\"other.mod\",}");

    assertTrue(run(1, "clashes").matches("(?s).*refused +other.mod .*manifest_invalid.*"));
    assertTrue(run(1, "clashes", "other.mod").contains("mod.json"));
  }

  @Test
  void aSharedPackageIdLosesNothingUnlessTheModCannotMove() {
    Path file = Folders.write(temp.resolve("a.bin"), "a");
    for (String id : List.of("aa.first", "dev.example.demo")) {
      Path project = project(id);
      run(0, "add", file, "--class", "80800001", "--package", "0C00", "--project", project);
      run(0, "install", "--project", project);
    }

    assertTrue(run(0, "clashes").contains("moves that of dev.example.demo to 0CAD"));
    SafeFiles.LOCAL.delete(mods.resolve("dev.example.demo/refmap.bin"));
    assertTrue(run(1, "clashes").contains("cannot be moved to another id: it has no refmap.bin"));
  }

  @Test
  void rowsThatTwoModsAppendLoseNothingUnlessTheirKeysConflict() {
    new TestGame().add(BANKS, 0x80800001, withKeys(new TagEditor(24), 1)).writeTo(game);
    Path ours = appending("aa.ours", 5);
    Path other = appending("mm.other", 6);
    Path twin = appending("zz.twin", 5, 6);

    assertTrue(
        run(0, "clashes", other, "--project", ours).contains("keeps the rows that each adds"));
    String lost = run(1, "clashes", twin, "--project", other);
    assertTrue(
        lost.contains("zz.twin replaces all of it, as with the rows of both, the key 00000005"),
        lost);
  }

  private Path appending(String id, int... keys) {
    TagEditor stock = TagData.wrap(BANKS, withKeys(new TagEditor(24), 1)).edit();
    byte[] table = withKeys(stock, IntStream.concat(IntStream.of(1), IntStream.of(keys)).toArray());
    Path project = project(id);
    run(0, "replace", BANKS, Folders.write(temp.resolve(id + ".bin"), table), "--project", project);
    return project;
  }

  private static byte[] withKeys(TagEditor table, int... keys) {
    Rows rows = table.appendArray(8, 0x80800003, keys.length, 8);
    IntStream.range(0, keys.length).forEach(row -> table.put32(rows.offset(row), keys[row]));
    return table.putSizeWord().toArray();
  }

  @Test
  void aNamedModIsComparedThoughThisGameLacksItsDependency() {
    Path ours = project("aa.ours");
    Path theirs = project("zz.theirs");
    run(0, "set", CRATE, "--position", 1, 2, 3, "--project", ours);
    run(0, "set", CRATE, "--position", 7, 7, 7, "--project", theirs);
    run(0, "install", "--project", theirs);
    assertTrue(run(0, "install", "--project", ours).contains("zz.theirs loads later"));
    Path manifest = mods.resolve("zz.theirs/mod.json");
    String needs = "\"dependencies\":[{\"id\":\"no.such\",\"minVersion\":\"1.0.0\"}],\"name\"";
    Folders.write(manifest, Folders.text(manifest).replace("\"name\"", needs));

    String named = run(1, "clashes", "zz.theirs", "--project", ours);

    assertTrue(named.contains("missing_dependency") && named.contains("zz.theirs wins"), named);
    assertFalse(run(1, "clashes", "--project", ours).contains("wins"));
  }
}
