package org.dawnsmith.core.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileGuardTest {
  @TempDir Path temp;

  @BeforeEach
  void makeProjectsAndGames() throws IOException {
    temp = temp.toRealPath();
    for (String file :
        List.of(
            "project/sunrise.project.json",
            "game/bin/x64/Sunrise/settings.json",
            "game/bin/x64/Sunrise/mods/mine/sunrise.project.json",
            "plain/destiny2.exe",
            "bare/HEAD",
            "bare/objects/x",
            "bare/refs/x")) {
      Folders.write(temp.resolve(file), "");
    }
  }

  @Test
  void anOutputNeverGoesWhereAProjectAGameOrGitLives() {
    for (String path :
        List.of(
            "project/sunrise.project.json",
            "project/dawnsmith.json",
            "project/allocation.json",
            "project/deltas/a.json",
            "project/Assets/deep/a.bin",
            "project/exports/../scripts/a/a.lua",
            "project/sdk/a.lua",
            "project/.local/lock",
            "project/.gitattributes",
            "project/.git/config",
            "project/.github/workflows/mod.yml",
            "elsewhere/.git",
            "elsewhere/sunrise.project.json",
            "bare/config",
            "game/packages/a.pkg",
            "game/bin/x64/Sunrise/settings.json",
            "game/bin/x64/Sunrise/mods/other/mod.json",
            "game/bin/x64/Sunrise/mods/mine/scripts/a.lua",
            "plain/destiny2.exe")) {
      assertRefused(() -> FileGuard.output(temp.resolve(path)), "choose another place");
      assertRefused(() -> FileGuard.outputFolder(temp.resolve(path)), "choose another place");
    }
  }

  @Test
  void anyOtherPlaceIsTheUsersChoice() {
    for (String path :
        List.of(
            "scripts/a.csv",
            "project/a.csv",
            "project/exports/deltas/a.csv",
            "project/build/a.zip",
            "game/bin/x64/Sunrise/mods/mine/exports/a.csv")) {
      assertEquals(temp.resolve(path), FileGuard.output(temp.resolve(path)));
    }
  }

  @Test
  void aLinkCountsAsWhatItLeadsToAndIsNotFollowedInAProject() throws IOException {
    link("scripts", "project/scripts");
    Files.createDirectories(temp.resolve("project/scripts"));
    assertRefused(() -> FileGuard.output(temp.resolve("scripts/a.lua")), "project's own files");

    link("short", "project");
    assertEquals(temp.resolve("project/a.csv"), FileGuard.output(temp.resolve("short/a.csv")));

    link("project/exports", "");
    link("project/a.csv", "missing");
    assertRefused(() -> FileGuard.output(temp.resolve("project/exports/a.csv")), "it is a link");
    assertRefused(() -> FileGuard.output(temp.resolve("short/a.csv")), "it is a link");
  }

  @Test
  void ourOwnFilesAreReachedByNoLinkAndLieOutsideGit() throws IOException {
    Path project = temp.resolve("project");
    link("project/.local", "plain");
    link("project/.gitattributes", "missing");

    assertEquals(project.resolve("deltas/a.json"), FileGuard.inside(project, "deltas/a.json"));
    assertRefused(() -> FileGuard.local(project, "lock"), "it is a link");
    assertRefused(() -> FileGuard.inside(project, ".gitattributes"), "it is a link");
    assertRefused(() -> FileGuard.inside(project, "deltas/../../a"), "outside");
    assertRefused(() -> FileGuard.inside(project, temp.resolve("a").toString()), "outside");
    assertRefused(() -> FileGuard.local(temp, "../deltas/a"), "outside");
    assertRefused(() -> FileGuard.inside(project, "assets/module/.GIT/config"), "Git's");
  }

  private void link(String from, String to) throws IOException {
    Files.createSymbolicLink(temp.resolve(from), temp.resolve(to));
  }
}
