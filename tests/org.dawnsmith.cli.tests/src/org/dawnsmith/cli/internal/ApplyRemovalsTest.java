package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApplyRemovalsTest {
  private static final String ROCK = "810B800B/StaticInstance/C0";

  @TempDir Path folder;

  @Test
  void aStaticThatAFileLacksStaysAndDoesNotStopAScript() {
    Project.create(folder.resolve("project"), "Removals", null, ChosenGame.NONE);
    Path file = folder.resolve("rock.glb");
    assertEquals(0, run("export", file, ROCK).code());
    // Takes the first root, which is or holds the rock, out of the scene, and its KEY out of the
    // file.
    String text =
        new String(Folders.bytes(file), StandardCharsets.ISO_8859_1)
            .replace(ROCK, "x".repeat(ROCK.length()));
    Folders.write(
        file,
        text.replaceFirst("(\"nodes\" ?: ?\\[ ?)0,", "$1  ").getBytes(StandardCharsets.ISO_8859_1));

    Shell.Result kept = run("apply", file);

    assertEquals(0, kept.code(), kept.err());
    assertTrue(kept.out().matches("(?s).*is not removed.*No changes.*"), kept.out());
    assertTrue(kept.err().contains("with --remove"), kept.err());
    String removed = run("apply", file, "--remove").out();
    assertTrue(removed.contains("1 change"), removed);
  }

  private Shell.Result run(Object... arguments) {
    var all = new ArrayList<>(List.of(arguments));
    all.addAll(
        List.of("--project", folder.resolve("project"), "--game", Harbor.FOLDER.resolve("game")));
    return new Shell(folder).run(all.toArray());
  }
}
