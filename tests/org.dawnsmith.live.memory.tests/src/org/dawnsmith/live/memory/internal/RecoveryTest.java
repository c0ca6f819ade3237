package org.dawnsmith.live.memory.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.live.memory.internal.Bench.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.questions.Screens;
import org.dawnsmith.live.questions.WidgetDetails;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest extends BenchTestCase {
  /** Where each mapping has the game's version and its sequences. */
  private static final Map<String, int[]> FIELDS =
      new TreeMap<>(
          Map.of(
              "Live",
              new int[] {28, 0, 24},
              "World",
              new int[] {24, 4, 32, 4224},
              "Pose",
              new int[] {24, 5, 1088},
              "Object",
              new int[] {52, 1, 28},
              "Cui",
              new int[] {24, 1, 128, 1280, 1920}));

  @ParameterizedTest
  @ValueSource(strings = {"Live", "World", "Pose", "Object", "Cui"})
  void randomBytesUnderAGoodHeaderNeverCrashOrStick(String name) {
    askEverything();
    ByteBuffer mapping = bench.map(name);
    int[] fields = FIELDS.get(name);
    var random = new Random(name.hashCode());
    var seen = new HashSet<String>();
    for (int round = 0; round < 400; round++) {
      bench.writeWorld();
      bench.questions().object().ask(new ObjectId(round, 1));
      bench.poll();
      for (int at = 24; at < Math.min(mapping.capacity(), 6000); at += 4) {
        // Mostly small numbers, as noise alone never gets past the first count.
        mapping.putInt(at, random.nextInt(6) == 0 ? random.nextInt() : random.nextInt(4));
      }
      mapping.putInt(fields[0], fields[1]);
      for (int i = 2; i < fields.length; i++) {
        mapping.putInt(fields[i], 1000 + 4 * round);
      }
      if (name.equals("Object")) {
        ints(mapping, 40, round + 2, 1, GAME).putInt(24, round + 2);
      }
      bench.poll();
      seen.add(bench.problems());
    }
    assertTrue(seen.stream().anyMatch(problem -> problem.contains("invalid")), seen::toString);

    bench.writeFrame();
    publish(bench.writeRows(bench.writeWorld(), 2, 0), 4224);
    assertTrue(bench.poll().frame().isPresent());
    assertEquals(2, bench.placements().count());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Live", "World", "Pose", "Object", "Cui"})
  void aMappingThatIsAllNoiseGetsItsHeaderBackAndThenIsMadeAnew(String name) {
    askEverything();
    ByteBuffer mapping = bench.map(name);
    List<Integer> header = intsAt(mapping, 0, 4);
    var noise = new byte[mapping.capacity()];
    new Random(7).nextBytes(noise);
    mapping.put(0, noise);

    bench.poll();
    bench.assertProblem("header was overwritten");
    assertEquals(header, intsAt(mapping, 0, 4));
    bench.pollAfter(5001);
    bench.assertProblem("set up again");
    assertEquals(0, mapping.getLong(16));

    bench.pollAfter(1000);
    bench.writeFrame();
    bench.writeWorld();
    assertTrue(bench.poll().world().isPresent());
    assertEquals(
        LinkStatus.of(LinkStatus.State.LIVE, "Attached to the game (process " + GAME + ")"),
        bench.status());
    assertEquals(List.of(1, 0, 5, 6), intsAt(bench.map("Object"), 24, 4));
  }

  @Test
  void aSequenceOutOfStepIsRenewedButAGameFrozenInAWriteIsWaitedFor() {
    ByteBuffer world = bench.writeWorld().putInt(4224, 1);
    bench.poll();
    bench.pollAfter(60_000);
    assertEquals(bench.now(), world.getLong(16));

    world.putInt(4224, 2);
    bench.poll();
    world.putInt(4224, 5);
    bench.poll();
    publish(world, 4224);
    bench.pollAfter(5001);
    bench.assertProblem("set up again");
  }

  @Test
  void aFileThatIsCutShortIsMadeAnew() throws IOException {
    bench.poll();
    Files.write(bench.file("World"), new byte[0]);
    bench.poll();
    bench.assertProblem("set up again");

    bench.pollAfter(1000);
    bench.writeWorld();
    assertTrue(bench.poll().world().isPresent());
  }

  @Test
  void findsTheGameOfAnInstallationAndFollowsItsRestart(@TempDir Path root) throws Exception {
    Path program =
        Files.copy(
            Path.of("/bin/sleep"),
            Files.createDirectories(root.resolve("game/bin")).resolve("destiny2"),
            StandardCopyOption.COPY_ATTRIBUTES);
    LinkTarget target = LinkTarget.NONE.withGameFolder(root.resolve("game"));
    assertRefused(() -> bench.transport.connect(target), "No game is running");
    var games = new ArrayList<Process>();
    try (Bench waiting = new Bench(folder).attach(target.waitingForGame())) {
      waiting.poll();
      assertEquals("Waiting for the game", waiting.status().summary());
      for (int run = 0; run < 2; run++) {
        games.add(new ProcessBuilder(program.toString(), "60").start());
        Path live = folder.resolve("SunriseStudio.Live." + games.getLast().pid());
        waiting.pollAfter(1000);
        assertTrue(Files.exists(live));
        games.getLast().destroyForcibly().waitFor();
        waiting.pollAfter(1000);
        assertTrue(waiting.status().summary().contains("has exited; waiting"));
        assertFalse(Files.exists(live));
      }
      games.addAll(
          List.of(
              new ProcessBuilder(program.toString(), "60").start(),
              new ProcessBuilder(program.toString(), "60").start()));
      assertRefused(() -> bench.transport.findGame(target), "Several games", games.getLast().pid());
      assertRefused(
          () -> bench.transport.findGame(LinkTarget.NONE.withProcessId(games.getFirst().pid())),
          "is not running");
    } finally {
      games.forEach(Process::destroyForcibly);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "/Games/D2/destiny2.exe, true",
    "\\games\\d2\\bin\\Destiny2.EXE, true",
    "/games/d2x/destiny2.exe, false",
    "/games/d2/launcher.exe, false",
    "'', false"
  })
  void theGameIsItsExecutableUnderTheInstallation(String executable, boolean isGame) {
    assertEquals(isGame, GameFinder.isGame(executable, Path.of("/games/d2")));
  }

  private void askEverything() {
    bench.writeWorld();
    bench.questions().setPosedSlots(Optional.of(new BitSet()));
    bench.questions().object().ask(new ObjectId(5, 6));
    bench.questions().setWantsScreens(true);
    bench.questions().tree().ask(new Screens.Address(new Tag(1), 0));
    bench
        .questions()
        .widget()
        .ask(new WidgetDetails.Address(new Screens.Address(new Tag(1), 0), 1));
    bench.poll();
  }
}
