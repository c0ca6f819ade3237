package org.dawnsmith.mods.internal.install;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Problem;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LuaFilesTest {
  @TempDir Path project;

  private List<String> errors() {
    return LuaFiles.in(project).problems().stream()
        .filter(Problem::isError)
        .map(problem -> project.relativize(problem.file()).toString().replace('\\', '/'))
        .toList();
  }

  @Test
  void takesEveryLuaFileOfBothFoldersAndWarnsOfOthers() {
    List.of(
            "scripts/b/b.lua",
            "scripts/Z.lua",
            "sdk/x/y_2.lua",
            "scripts/notes.txt",
            "scripts/.gitkeep",
            "other/c.lua")
        .forEach(path -> Folders.write(project.resolve(path), "return 1"));

    LuaFiles lua = LuaFiles.in(project);

    assertEquals(
        List.of("scripts/Z.lua", "scripts/b/b.lua", "sdk/x/y_2.lua"),
        List.copyOf(lua.files().keySet()));
    assertEquals(List.of("Z.lua", "b/b.lua"), lua.scripts());
    assertEquals(
        List.of(project.resolve("scripts/notes.txt")),
        lua.problems().stream().map(Problem::file).toList());
    assertEquals(List.of(), errors());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scripts/my-mod/a.lua",
        "scripts/a b.lua",
        "sdk/a.b.lua",
        "scripts/a.LUA",
        "scripts/.lua"
      })
  void refusesAPathThatTheGameCannotLoad(String path) {
    Folders.write(project.resolve(path), "return 1");

    assertEquals(List.of(path), errors());
  }

  @Test
  void holdsControllersAndModulesToTheirSizes() {
    Map.of(
            "a/a",
            0,
            "b/b",
            128 << 10,
            "c/c",
            (128 << 10) + 1,
            "c/empty",
            0,
            "c/large",
            16 << 20,
            "c/over",
            (16 << 20) + 1)
        .forEach(
            (path, size) ->
                Folders.write(project.resolve("scripts/" + path + ".lua"), new byte[size]));

    assertEquals(List.of("scripts/a/a.lua", "scripts/c/c.lua", "scripts/c/over.lua"), errors());
  }

  @Test
  void refusesLinksAndTwinsInCase() throws IOException {
    Path real = Folders.write(project.resolve("scripts/A.lua"), "return 1");
    Assumptions.assumeTrue(
        Files.notExists(real.resolveSibling("a.lua")), "needs a case-sensitive file system");
    Folders.write(real.resolveSibling("a.lua"), "return 2");
    Files.createSymbolicLink(real.resolveSibling("b.lua"), real);
    Files.createSymbolicLink(project.resolve("sdk"), real.getParent());

    assertEquals(List.of("scripts/b.lua", "sdk", "scripts/a.lua"), errors());
  }
}
