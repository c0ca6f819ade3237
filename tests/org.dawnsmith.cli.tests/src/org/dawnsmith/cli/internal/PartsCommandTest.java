package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.games.KnownGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartsCommandTest {
  private static final String KEY =
      "collision/810B8010/810B8011/336/810B800D/%d/810B800E/0/-1/0/FFFFFFFF";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @Test
  void everyPartOfAMapIsListedWithItsBox() {
    assertEquals(0, run("parts --map " + Harbor.MAP));

    assertEquals(List.of(key(0), key(1), key(2)), listedKeys());
    assertEquals(
        key(2) + "  12 triangles  -300 42.75 -222.625 to -298 44.75 -220.625",
        out.toString().lines().toList().getLast());
  }

  @Test
  void nearKeepsThoseInReachNearestFirst() {
    assertEquals(0, run("parts --near -299 44 -221 --within 500"));

    assertEquals(List.of(key(2), key(1)), listedKeys());
    assertEquals(2, run("parts --within 5"));
  }

  @Test
  void aListedPartMovesWithItsGroupAndTheSharedShapeIsReported() {
    Path project = folder.resolve("project");
    Project.create(project, "Parts", null, ChosenGame.NONE);
    assertEquals(0, run("group create Crate " + key(2), "--project", project.toString()));

    assertEquals(0, run("group move Crate --by 100 0 0", "--project", project.toString()));

    assertTrue(err.toString().contains("all 3 of its instances changed"), err::toString);
    assertEquals(0, run("parts --json --near -199 44 -221", "--project", project.toString()));
    JsonObject part =
        JsonParser.parseString(out.toString()).getAsJsonArray().get(0).getAsJsonObject();
    assertEquals(key(2), part.get("key").getAsString());
    assertEquals("[-200,42.75,-222.625]", part.get("minimum").toString());
  }

  private static String key(int instance) {
    return String.format(Locale.ROOT, KEY, instance);
  }

  private List<String> listedKeys() {
    return out.toString().lines().map(line -> line.split(" ")[0]).toList();
  }

  private int run(String words, String... more) {
    out.getBuffer().setLength(0);
    var terminal =
        new Terminal(
            new PrintWriter(out),
            new PrintWriter(err),
            false,
            Map.of(),
            new KnownGames(folder.resolve("games.properties")));
    String[] game = {"--game", Harbor.FOLDER.resolve("game").toString()};
    return new Cli(terminal, Extensions.registry())
        .run(
            new ConsoleProgress(terminal),
            Stream.of(words.split(" "), more, game).flatMap(Stream::of).toArray(String[]::new));
  }
}
