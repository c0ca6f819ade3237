package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.SealedGame;
import org.dawnsmith.packages.GameFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCommandTest {
  @TempDir Path home;

  @Test
  void findListsInstallationsWithWhatTheyLack() throws IOException {
    Path game = Harbor.copy("game", home.resolve("Games"));
    SealedGame.seal(game);
    Files.delete(GameFiles.in(game).oodleLibrary());
    var shell = new Shell(home.resolve(".settings"), Map.of("HOME", home.toString()));

    JsonArray found =
        JsonParser.parseString(shell.run("game", "--find", "--json").out()).getAsJsonArray();

    assertEquals(1, found.size());
    assertEquals(game.toString(), found.get(0).getAsJsonObject().get("game").getAsString());
    assertEquals("[\"Oodle\"]", found.get(0).getAsJsonObject().get("missing").toString());
    assertEquals(2, shell.run("game", game, "--find").code());
  }

  @Test
  void findingNothingSaysWhatToDo() {
    Shell.Result result = new Shell(home, Map.of("HOME", home.toString())).run("game", "--find");

    assertEquals(1, result.code());
    assertTrue(result.err().contains("dawnsmith game DIR"), result.err());
  }

  @Test
  void aKeyFileChosenWithTheGameIsRememberedAndIsNotTakenForAGame() throws IOException {
    Path game = Harbor.copy("game", home);
    Path keys = Folders.write(home.resolve("elsewhere/my keys.bin"), "");
    var shell = new Shell(home.resolve("settings"));
    assertFalse(shell.run("game", game).out().matches("(?s).*No (key|Oodle).*"), "Plain blocks");
    SealedGame.seal(game);
    Files.delete(GameFiles.in(game).keyFile());
    assertTrue(shell.run("game", game).out().contains("No key file at bin/x64/Sunrise"));

    assertEquals(0, shell.run("game", game, "--keys", keys).code());

    String shown = shell.run("game").out();
    assertTrue(shown.contains(keys.toString()) && !shown.contains("No key file"), shown);
    assertEquals(1, shell.run("game", game, "--oodle", home.resolve("typo.dll")).code());
    assertFalse(shell.run("game").out().contains("typo"));
  }
}
