package org.dawnsmith.live.memory.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.live.memory.internal.Bench.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.live.EntriesReply;
import org.dawnsmith.live.ReloadReply;
import org.dawnsmith.live.ReloadReply.Outcome;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.Simulations;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The monitor is asked once in each wait, so it plays the game here. */
class ReloadTest {
  private static final GameProcess SELF = new GameProcess(ProcessHandle.current(), false);

  @TempDir Path folder;
  private Bench bench;

  @BeforeEach
  void start() {
    bench = new Bench(folder);
  }

  @AfterEach
  void leavesNothingBehind() {
    assertEquals(List.of(), SafeFiles.list(folder));
  }

  @ParameterizedTest
  @CsvSource({
    "0, NOT_COMPLETED",
    "1, RELOADED",
    "2, INVALID",
    "3, SCRIPTING_OFF",
    "4, NOT_LOADED",
    "5, COMPILE_ERROR",
    "6, FAILED"
  })
  void sendsTheModIdAndReadsTheReply(int status, Outcome outcome) {
    ReloadReply reply =
        send(
            SELF,
            () -> {
              bench.assertHeader("Command", "SSCM", 1, 320);
              ByteBuffer command = bench.map("Command");
              assertEquals(List.of(0, 1, 0, 0, 0), intsAt(command, 28, 5));
              assertEquals(
                  ByteBuffer.wrap(Arrays.copyOf("a.mod".getBytes(StandardCharsets.US_ASCII), 272)),
                  command.slice(48, 272));
              answer(status, GAME).put(120, new byte[] {'o', 'k', (byte) 0xC3});
              return false;
            });

    assertEquals(new ReloadReply(outcome, 2, "ok\uFFFD"), reply);
  }

  @Test
  void idsAreNeverUsedTwice() {
    var ids = new HashSet<>(Set.of(0));
    IntStream.range(0, 2).forEach(round -> send(SELF, () -> !ids.add(answer(1, GAME).getInt(24))));

    assertEquals(3, ids.size());
  }

  @Test
  void anInvalidAnswerOrIdIsRefused() {
    assertRefused(() -> send(SELF, step(() -> answer(7, GAME))), "status 7");
    assertRefused(() -> send(SELF, step(() -> answer(1, 1))), "process 1,");
    assertRefused(() -> send(SELF, step(() -> bench.map("Command").putInt(0, 0))), "overwritten");
    assertRefused(
        () -> new ReloadableGame(bench, SELF).reload("a".repeat(72), new NullProgressMonitor()),
        "71");
  }

  @Test
  void theHeartbeatRunsUntilTheTimeoutOrACancel() {
    long start = bench.now();
    assertRefused(
        () ->
            send(
                SELF,
                () -> {
                  bench.assertHeader("Command", "SSCM", 1, 320);
                  bench.clock.addAndGet(10_000);
                  return false;
                }),
        "30 seconds",
        "studio_attach");
    assertEquals(start + 40_000, bench.now());

    var held = new ArrayList<ByteBuffer>();
    assertThrows(
        OperationCanceledException.class, () -> send(SELF, () -> held.add(bench.map("Command"))));
    assertEquals(0, held.getFirst().getLong(16));
  }

  @Test
  void timeAtABreakpointDoesNotCountTowardsTheTimeout() throws IOException {
    long start = bench.now();
    Mapping pause = Simulations.announcePause(bench);
    assertRefused(
        () ->
            send(
                new GameProcess(ProcessHandle.current(), true),
                () -> {
                  if (bench.clock.addAndGet(10_000) > start + 600_000) {
                    pause.close();
                  }
                  return false;
                }),
        "30 seconds");

    assertEquals(start + 640_000, bench.now());
  }

  @Test
  void aNameThatIsHeldIsRetriedForThreeSeconds() throws IOException {
    Mapping other = bench.createOrReuse("SunriseStudio.Command." + GAME, 320);
    assertRefused(() -> send(SELF, step(() -> bench.clock.addAndGet(1001))), "Another command");

    assertEquals(
        Outcome.RELOADED,
        send(
                SELF,
                () -> {
                  answer(1, GAME);
                  other.close();
                  return false;
                })
            .outcome());
  }

  @Test
  void aGameThatExitsEndsTheWait() throws IOException {
    Process game = new ProcessBuilder("sleep", "60").start();

    assertRefused(
        () -> send(new GameProcess(game.toHandle(), false), step(game::destroyForcibly)),
        "has exited");
  }

  @Test
  void changedEntriesGoInAManifestOfTheirOwn() {
    var range = new EntryChange.Range(0x20, new byte[] {1, 2, 3, 4, 5}, 0x11223344);
    List<EntryChange> changes =
        List.of(
            new EntryChange(
                Tag.of(0x200, 3),
                0x808099D6,
                "",
                0x90,
                true,
                EntryChange.Route.POKE_FOR_SPAWN,
                List.of(range)),
            new EntryChange(
                Tag.of(0x201, 0), 0x80800001, "", 0, false, EntryChange.Route.RESTART, List.of()));

    EntriesReply reply =
        new ReloadableGame(bench, SELF)
            .reloadEntries(
                "a.mod",
                7,
                changes,
                playing(
                    step(
                        () -> {
                          bench.assertHeader("Command", "SSCM", 2, 320);
                          int id = bench.map("Command").getInt(24);
                          assertEquals(3, bench.map("Command").getInt(32));
                          ByteBuffer manifest = manifest(id);
                          assertEquals(168, manifest.limit());
                          assertEquals(
                              List.of(
                                  0x464D5353, 1, id, 2, 7, 20, 64, 0, 128, 0, 152, 0, 0, 0, 0, 0),
                              intsAt(manifest, 0, 16));
                          assertEquals(
                              List.of(0x80C00003, 0x808099D6, 0x00010701, 0, 0x90, 0x200, 3, 0),
                              intsAt(manifest, 64, 8));
                          assertEquals(
                              List.of(0x80C02000, 0x80800001, 4, 0, 0, 0x201, 0, 0),
                              intsAt(manifest, 96, 8));
                          assertEquals(
                              List.of(0x20, 5, 0x11223344, 0x04030201, 5, 0, 0, 0, 0, 0),
                              intsAt(manifest, 128, 10));
                          ints(manifest, 152, 0x0302, 0, 4, 2);
                          answer(1, GAME);
                        })));

    assertEquals(
        List.of(
            new EntriesReply.Fate(EntriesReply.Shows.AT_NEXT_SPAWN, ""),
            new EntriesReply.Fate(
                EntriesReply.Shows.AFTER_RESTART, "no loaded mod serves its package")),
        reply.fates());
  }

  @Test
  void aGameThatIsSilentForTenSecondsIsOfVersion1() {
    var game = new ReloadableGame(bench, SELF);
    long start = bench.now();
    assertFalse(
        game.takesEntries("a.mod", List.of(), playing(step(() -> bench.clock.addAndGet(4000)))));
    assertEquals(start + 12_000, bench.now());
    assertTrue(
        game.takesEntries(
            "a.mod", List.of(), playing(step(() -> assertEquals(5, answer(1, GAME).getInt(32))))));
  }

  private ByteBuffer manifest(int request) {
    try {
      return bench.open("SunriseStudio.Manifest." + GAME + "." + request).orElseThrow().bytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BooleanSupplier step(Runnable action) {
    return () -> {
      action.run();
      return false;
    };
  }

  private ByteBuffer answer(int status, int game) {
    ByteBuffer command = ints(bench.map("Command"), 36, status, game, 2);
    return command.putInt(28, command.getInt(24));
  }

  private ReloadReply send(GameProcess game, BooleanSupplier stepAndCancel) {
    return new ReloadableGame(bench, game).reload("a.mod", playing(stepAndCancel));
  }

  private static IProgressMonitor playing(BooleanSupplier stepAndCancel) {
    return new NullProgressMonitor() {
      @Override
      public boolean isCanceled() {
        return stepAndCancel.getAsBoolean();
      }
    };
  }
}
