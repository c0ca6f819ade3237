package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.internal.SafeFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdeCommandTest {
  @TempDir Path home;

  @Test
  void withNoCommandItWantsADisplayForTheIde() {
    Shell.Result result = new Shell(home).run();

    assertEquals(1, result.code());
    assertTrue(result.err().contains("The IDE"), result.err());
    assertEquals(result.err(), new Shell(home).run("--json").err());
  }

  @Test
  void aWrongProjectOrGameIsRefusedBeforeAnythingStarts() {
    Shell.Result project = new Shell(home).run("ide", home.resolve("nowhere"));
    Shell.Result game = new Shell(home).run("ide", "--game", home.resolve("no-game"));

    assertTrue(project.err().contains("nowhere: this is not a project"), project.err());
    assertTrue(game.err().contains("no-game"), game.err());
    assertEquals(List.of(1, 1), List.of(project.code(), game.code()));
    assertEquals(List.of(), SafeFiles.list(home));
  }
}
