package org.dawnsmith.live.socket.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.live.runtime.Json;
import org.dawnsmith.live.runtime.Variable;
import org.junit.jupiter.api.Test;

class EmbeddingTest extends LinkTestCase {
  @Test
  void anEmptyProjectWithTheRuntimeCompilesHasTheValuesAndIsEdited() throws Exception {
    setX(CRATE, 1.5f);
    Path sources = temporary.resolve("src");
    Embedding.write(project.state(), sources, port);
    var game =
        new Child(
            "-Dmap=" + SAMPLE.map(), "-cp", Child.compileGame(sources).toString(), "TinyGame");
    open.add(game);
    String x = "set " + CRATE + " X";
    await("the embedded value, with no editor", () -> game.last(x).equals("1.5"));

    listen(EditLink.REPLY_TIMEOUT);
    awaitHeard("is up to date");
    setX(CRATE, 2.5f);
    await("the push", () -> game.last(x).equals("2.5"));
    game.order("drag " + CRATE + " X 7.0");
    awaitHeard("Saved the game's edit");
    assertEquals(7, saved(CRATE).position().x());

    await("the acknowledgement", () -> game.last("acknowledged").equals("7.0"));
    game.lines.clear();
    link.setEditing(true);
    await(
        "the replay after the restart",
        () -> game.lines.contains("restart") && game.last(x).equals("7.0"));

    link.close();
    setX(CRATE, 1.5f);
    listen(EditLink.REPLY_TIMEOUT);
    await(
        "a catch-up, though the project is as it was embedded",
        () -> game.last(x).equals("1.5") && link.isLive());

    game.order("clicks 2500");
    await("the clicks", () -> game.lines.contains("clicked"));
    List<String> log = Files.readAllLines(link.fetchDiagnostics().get());
    assertEquals(2000, log.size());
    assertTrue(log.getFirst().endsWith("click 501 0"), log.getFirst());
    assertEquals(0, count("problem"), heard::toString);
  }

  @Test
  void itIsWrittenAgainForNewSettingsButNeverOverAUsersFile() throws IOException {
    Path sources = temporary.resolve("src");
    Path data =
        Embedding.write(project.state(), sources, 8001)
            .getFirst()
            .resolveSibling("EmbeddedProject.java");
    Embedding.refresh(project.state(), new LinkSettings(8002, Optional.of(sources), false));
    assertTrue(Files.readString(data).contains("8002,"));

    Files.writeString(data.resolveSibling("Wire.java"), "mine");
    assertRefused(() -> Embedding.write(project.state(), sources, 8003), "Wire.java");
    assertTrue(Files.readString(data).contains("8002,"));
  }

  @Test
  void aGeneratedClassThatTheRuntimeNoLongerHasIsDeleted() throws IOException {
    Path sources = temporary.resolve("src");
    Path first = Embedding.write(project.state(), sources, 8001).getFirst();
    Path old = Files.copy(first, first.resolveSibling("Overlay.java"));
    Path own = Files.writeString(first.resolveSibling("Mine.java"), "class Mine {}");

    Embedding.write(project.state(), sources, 8001);

    assertTrue(Files.notExists(old));
    assertEquals("class Mine {}", Files.readString(own));
  }

  @Test
  void aClonesSettingsNameNoFolderToWriteTo() throws IOException {
    Path sources = Files.createDirectory(temporary.resolve("src"));
    Path clone = temporary.resolve("clone");
    new LinkSettings(8001, Optional.of(sources), false).save(folder);
    Folders.copy(folder.resolve(".local"), clone.resolve(".local"));
    Embedding.write(project.state(), sources, 8001);
    assertEquals(Optional.of(sources), LinkSettings.of(folder).sources());
    assertEquals(Optional.empty(), LinkSettings.of(clone).sources());

    // A file without a version counts only where the runtime for its port is already.
    String early = "{\"port\":%d,\"sources\":%s,\"restartsOnRefusal\":false}";
    Path file = clone.resolve(".local/live-edit.json");
    Folders.write(file, early.formatted(8001, Json.of(sources.toString())));
    assertEquals(Optional.of(sources), LinkSettings.of(clone).sources());
    Folders.write(file, early.formatted(8002, Json.of(sources.toString())));
    assertEquals(Optional.empty(), LinkSettings.of(clone).sources());
    Folders.write(file, early.formatted(8001, Json.of(temporary.toString())));
    assertEquals(Optional.empty(), LinkSettings.of(clone).sources());
  }

  @Test
  void thePortIsDrawnOnceAndAPluginsKeyKeepsItsDots() {
    int drawn = LinkSettings.of(folder).port();
    assertTrue(drawn >= 8000 && drawn <= 8999);
    assertEquals(drawn, LinkSettings.of(folder).port());
    assertEquals(
        new Variable("80A00001/com.example.Waypoint/30", "X"),
        Variable.parse("this.80A00001/com.example.Waypoint/30.X"));
  }
}
