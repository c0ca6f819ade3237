package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.mods.Mods;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnshippedTest {
  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void writeScripts() {
    shop = Workshop.smallest(folder);
    shop.write("scripts/quay/quay.lua", "-- require('tools.gen')\nreturn {}");
    shop.write("scripts/quay/tests/quay-test.lua", "for key in pairs({}) do print(key) end");
    shop.write("scripts/quay/tests/notes.txt", "");
    shop.write("scripts/tools/gen.lua", "io.write('a tool')");
    shop.write("scripts/toolshed/rake.lua", "return 1");
    shop.write("tests/whole.lua", "test('it', function() print(start()) end)");
    list("scripts/tools");
  }

  @Test
  void testsAndListedFoldersNeitherShipNorWarn() {
    assertEquals(List.of(), problems());
    assertEquals(
        List.of("scripts/quay/quay.lua", "scripts/toolshed/rake.lua"),
        Folders.hashes(shop.install().path()).keySet().stream()
            .filter(path -> path.endsWith(".lua"))
            .sorted()
            .toList());
  }

  @Test
  void aScriptCannotRequireWhatDoesNotShip() {
    shop.write("scripts/quay/quay.lua", "\nlocal gen = require 'tools.gen'\nreturn {}");

    assertRefused(
        shop::install, "quay.lua:2", "scripts/tools/gen.lua, which is no part of the mod");
  }

  @Test
  void aBrokenTestIsAWarningAndSoIsAFolderThatIsNotThere() {
    shop.write("tests/whole.lua", "\ntest(");
    list("scripts/tols");

    List<Problem> problems = problems();

    assertTrue(problems.stream().noneMatch(Problem::isError), problems::toString);
    assertTrue(problems.toString().contains("whole.lua:2"), problems::toString);
    assertTrue(problems.toString().contains("scripts/tols out of the mod"), problems::toString);
    list("../tools");
    assertRefused(this::problems, "must be a folder below scripts");
  }

  private void list(String unshipped) {
    shop.write("dawnsmith.json", "{\"version\": 1, \"unshipped\": {\"" + unshipped + "\": \"\"}}");
  }

  private List<Problem> problems() {
    return Mods.LOCAL.check(shop.state(), Progress.none()).problems();
  }
}
