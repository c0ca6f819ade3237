package org.dawnsmith.packages.internal.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Installation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultCacheTest {
  private static final int SIZE = 1000;

  @TempDir Path temp;
  private final Installation game = Harbor.game();

  @Test
  void whatWasUsedLongestAgoGoesOnceItIsFull() {
    for (int number = 0; number < 3; number++) {
      put(game, "old " + number);
      assertTrue(folder().resolve(keyOf("old " + number)).toFile().setLastModified(1000L * number));
    }
    assertTrue(has(game, "old 0"));

    put(game, "new");

    assertEquals(
        List.of(true, false, true, true),
        Stream.of("old 0", "old 1", "old 2", "new").map(name -> has(game, name)).toList());
  }

  @Test
  void aResultIsOnlyForTheFilesOfItsGame() {
    put(game, "work");
    assertFalse(has(Installation.open(Harbor.copy("game", temp)), "work"));
    Path keys = Folders.write(temp.resolve("keys"), "others");
    assertFalse(has(Installation.open(game.files().withKeyFile(keys)), "work"));
    assertTrue(has(Harbor.game(), "work"));
  }

  @Test
  void nothingIsStoredOfAGameThatHasChangedSinceItWasOpened() throws InterruptedException {
    Path copy = Harbor.copy("game", temp);
    Thread.sleep(100); // Until its files are settled.
    Installation opened = Installation.open(copy);
    Path file = SafeFiles.list(opened.files().packages()).getFirst();
    SafeFiles.LOCAL.replace(file, Folders.bytes(file));

    put(opened, "work");

    assertEquals(List.of(), SafeFiles.list(folder()));
  }

  @Test
  void writersThatRaceLeaveWholeResultsOrNone() {
    IntStream.range(0, 200)
        .parallel()
        .forEach(
            number -> {
              put(game, "work " + number % 5);
              has(game, "work " + (number + 1) % 5);
            });
    put(game, "last");
    assertTrue(has(game, "last"));
    assertTrue(SafeFiles.list(folder()).size() <= 3);
  }

  @Test
  void aProblemComesBackWhole() {
    List<Problem> problems =
        List.of(Problem.error("größer \uD83D").about("A/B/0").in(temp, 7), Problem.warning(""));
    var out = new CacheWriter();
    var in = new CacheReader(out.putAll(problems, out::put).toArray());
    assertEquals(problems, in.all(in::problem));
  }

  private Path folder() {
    return temp.resolve("results");
  }

  private ResultCache open(Installation of) {
    return new ResultCache(folder(), of, 3 * SIZE + SIZE / 2);
  }

  private String keyOf(String name) {
    return open(game).keyOf(name).digest();
  }

  private void put(Installation of, String name) {
    try (ResultCache cache = open(of)) {
      cache.put(cache.keyOf(name).digest(), new CacheWriter().put(name).put(new byte[SIZE]));
    }
  }

  private boolean has(Installation of, String name) {
    try (ResultCache cache = open(of)) {
      Optional<CacheReader> found = cache.find(cache.keyOf(name).digest());
      found.ifPresent(in -> assertEquals(name, in.text()));
      return found.isPresent();
    }
  }
}
