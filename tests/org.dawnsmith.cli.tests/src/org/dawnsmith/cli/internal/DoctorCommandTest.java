package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorCommandTest {
  private static final Tag SPAWNS = Tag.of(0x200, 0);

  private final StringWriter out = new StringWriter();
  @TempDir Path folder;

  @Test
  void aSoundGamePassesAndIsLeftAsItWas() {
    Path game = Harbor.copy("game", folder);
    SortedMap<String, String> before = Folders.hashes(game);

    assertEquals(0, doctor(game));

    assertTrue(
        out.toString().lines().anyMatch(line -> line.matches("StaticInstance rows +10 +0 +0")),
        out::toString);
    assertEquals("No mismatches.", out.toString().lines().toList().getLast());
    assertEquals(before, Folders.hashes(game));
  }

  @Test
  void mismatchesFailAndOnlyTheFirstTenAreShown() {
    assertEquals(1, doctor(gameWithTwelveBadSpawns()));

    assertEquals(
        10,
        out.toString()
            .lines()
            .filter(line -> line.startsWith("  " + SPAWNS + "/SpawnPoint/"))
            .count());
    assertTrue(out.toString().contains("and 2 more"), out::toString);
  }

  @Test
  void jsonHasEveryFinding() {
    assertEquals(1, doctor(gameWithTwelveBadSpawns(), "--json"));

    JsonObject report = JsonParser.parseString(out.toString()).getAsJsonObject();
    JsonObject spawns =
        report.getAsJsonArray("checks").asList().stream()
            .map(JsonElement::getAsJsonObject)
            .filter(check -> check.get("name").getAsString().equals("SpawnPoint rows"))
            .findFirst()
            .orElseThrow();
    assertEquals(
        List.of(12, 12, 12),
        List.of(
            report.get("mismatches").getAsInt(),
            spawns.get("checked").getAsInt(),
            spawns.getAsJsonArray("mismatches").size()));
    assertEquals(
        "{\"subject\":\"" + SPAWNS + "/SpawnPoint/30\",\"cause\":\"its values are not finite\"}",
        spawns.getAsJsonArray("mismatches").get(0).toString());
  }

  @Test
  void aFolderThatIsNoGameDoesNotPass() {
    assertEquals(1, doctor(folder));
    assertEquals("", out.toString());
  }

  private Path gameWithTwelveBadSpawns() {
    var spawns = new TagEditor(0x18);
    IntStream.of(spawns.appendArray(8, 0x80809164, 12, 0x30).offsets())
        .forEach(row -> spawns.putFloat(row + 0x10, Float.NaN));
    new TestGame().add(SPAWNS, Classes.SPAWN_SET, spawns.putSizeWord().toArray()).writeTo(folder);
    return folder;
  }

  private int doctor(Path game, String... options) {
    var terminal =
        new Terminal(
            new PrintWriter(out),
            new PrintWriter(new StringWriter()),
            false,
            Map.of(),
            new KnownGames(folder.resolve("games.properties")));
    String[] arguments =
        Stream.concat(Stream.of("doctor", "--game", game.toString()), Stream.of(options))
            .toArray(String[]::new);
    return new Cli(terminal, Extensions.registry()).run(new ConsoleProgress(terminal), arguments);
  }
}
