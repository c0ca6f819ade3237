package org.dawnsmith.live.memory.internal;

import static org.dawnsmith.live.memory.internal.Bench.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.GameRequest.Status;
import org.dawnsmith.live.questions.Screens;
import org.dawnsmith.live.questions.WidgetDetails;
import org.dawnsmith.live.questions.WidgetTree;
import org.dawnsmith.live.questions.WidgetTree.Node;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CuiTest extends BenchTestCase {
  private static final Tag HUD = new Tag(0x80000040);
  private static final Screens.Address SECOND_HUD = new Screens.Address(HUD, 1);
  private static final WidgetDetails.Address LABEL = new WidgetDetails.Address(SECOND_HUD, 8);

  @Test
  void theScreensComeWithTheLinksState() {
    assertEquals(Screens.State.NO_LINK, bench.poll().screens().state());
    assertFalse(Files.exists(bench.file("Cui")));
    ByteBuffer cui = open();
    bench.assertHeader("Cui", "SSCU", 1, 460_736);
    assertEquals(List.of(), bench.poll().screens().rows());

    screens(cui);
    Screens screens = bench.pollAfter(2000).screens();
    assertEquals(
        new Screens(
            Screens.State.LIVE,
            List.of(
                screens.rows().getFirst(),
                new Screens.Screen(SECOND_HUD, new Tag(0x80000041), 2, 3, 4, 5, -1, 1)),
            OptionalInt.of(1),
            true,
            35),
        screens);
    assertEquals(List.of(Screens.State.STALE, 2), stateAndCount(bench.pollAfter(1)));
    publish(cui.putInt(28, 0).putInt(152, -1), 128);
    assertEquals(List.of(Screens.State.NOT_READY, 2), stateAndCount(bench.poll()));
    assertEquals(OptionalInt.of(0), bench.poll().screens().top());
    cui.putInt(24, 2);
    assertEquals(List.of(Screens.State.NO_LINK, 0), stateAndCount(bench.poll()));
    bench.assertProblem("Cui bridge has version 2");
  }

  @Test
  void aBusyMappingIsTriedAgainAndEarlierRequestsAreSentThen() throws IOException {
    Mapping tooSmall = bench.createOrReuse("SunriseStudio.Cui." + GAME, 64);
    bench.questions().setWantsScreens(true);
    bench.questions().widget().ask(LABEL);
    assertEquals(Screens.State.NOT_READY, bench.poll().screens().state());
    tooSmall.close();
    bench.pollAfter(999);
    bench.assertProblem("busy, so Dawnsmith will try again");

    bench.pollAfter(1);
    assertEquals("", bench.problems());
    assertEquals(List.of(1, HUD.value(), 1, 8), intsAt(bench.map("Cui"), 60, 4));
  }

  @Test
  void aWatchKeepsItsIdAndNeverShowsAnOlderTree() {
    ByteBuffer cui = open();
    bench.questions().tree().ask(SECOND_HUD);
    bench.poll();
    GameRequest<Screens.Address, WidgetTree> same = bench.questions().tree().ask(SECOND_HUD);
    tree(cui, 1);
    bench.poll();

    assertEquals(List.of(1, HUD.value(), 1), intsAt(cui, 48, 3));
    assertEquals(
        new WidgetTree(
            List.of(
                new Node(7, -1, 0, HUD, 0, false, OptionalInt.empty(), Optional.empty()),
                new Node(
                    8,
                    0,
                    1L << 40,
                    HUD,
                    0xA1,
                    true,
                    OptionalInt.of(0xA2),
                    Optional.of(new WidgetTree.Area(10, 20, 30, 40, 0.5f)))),
            9,
            false),
        same.answer().value().orElseThrow());

    GameRequest<Screens.Address, WidgetTree> other =
        bench.questions().tree().ask(new Screens.Address(HUD, 0));
    bench.poll();
    assertEquals(Status.PENDING, other.answer().status());
    tree(cui, 2).putInt(1936, 2);
    bench.poll();
    assertEquals(Status.ABSENT, other.answer().status());
    bench.questions().tree().cancel();
    bench.poll();
    assertEquals(0, cui.getInt(48));
  }

  @Test
  void aWidgetIsAskedForAgainOnlyOnAuto() {
    ByteBuffer cui = open();
    GameRequest<WidgetDetails.Address, WidgetDetails> request =
        bench.questions().widget().ask(LABEL);
    bench.poll();
    detail(cui, 1);
    bench.poll();

    assertEquals(
        new WidgetDetails(
            8,
            OptionalInt.of(7),
            1L << 40,
            HUD,
            0xA1,
            2,
            3,
            4,
            5,
            List.of(0f, 1f, 2f, 3f, 4f, 5f, 6f, 7f, 8f, 9f),
            Optional.of(new WidgetDetails.Caption(0xA2, 0xA3, 6, 7, 8, Optional.of("Öl"), true))),
        request.answer().value().orElseThrow());
    bench.pollAfter(600);
    assertEquals(1, cui.getInt(60));

    bench.questions().setRefreshesWidget(true);
    bench.poll();
    detail(cui, 2).putShort(1386, (short) 257);
    bench.poll();
    assertEquals(Status.UNAVAILABLE, request.answer().status());
    assertEquals("", bench.problems());
    bench.pollAfter(499);
    assertEquals(2, cui.getInt(60));
    bench.pollAfter(1);
    assertEquals(3, cui.getInt(60));
  }

  @ParameterizedTest
  @CsvSource({
    "132, 33, room for 32",
    "148, 2, focus",
    "1936, 0, status 0",
    "1940, 8193, room for 8192",
    "2056, 0x10008, before its parent",
    "2056, -1, before its parent",
    "2076, 0x7FC00000, finite"
  })
  void anInvalidSectionIsDroppedUntilItReadsCleanly(int offset, int value, String cause) {
    ByteBuffer cui = open();
    GameRequest<Screens.Address, WidgetTree> watch = bench.questions().tree().ask(SECOND_HUD);
    bench.poll();
    tree(screens(cui), 1).putInt(offset, value);
    bench.poll();

    assertEquals(offset < 1920, bench.poll().screens().rows().isEmpty());
    assertEquals(offset < 1920, watch.answer().value().isPresent());
    bench.assertProblem(cause);
    tree(screens(cui), 1);
    bench.poll();
    assertEquals("", bench.problems());
  }

  private ByteBuffer open() {
    bench.questions().setWantsScreens(true);
    bench.poll();
    return ints(bench.map("Cui"), 24, 1, 1, GAME, 35).putLong(40, bench.now());
  }

  private static List<Object> stateAndCount(GameState state) {
    return List.of(state.screens().state(), state.screens().rows().size());
  }

  private static ByteBuffer screens(ByteBuffer cui) {
    ints(cui.putInt(132, 2), 144, 1, 0, 1);
    return publish(ints(cui, 192, HUD.value(), 0x80000041, 2, 3, 4, 5, -1, 0x0101), 128);
  }

  private static ByteBuffer tree(ByteBuffer cui, int id) {
    ints(cui.putInt(1924, id), 1936, 1, 2, 0, 1, HUD.value(), 0, 0, 9);
    ints(cui, 1992, HUD.value(), 0, 0xFFFF0007, 0, 0);
    ints(cui.putLong(2040, 1L << 40), 2048, HUD.value(), 0xA1, 8, 0, 7, 0xA2);
    return publish(floats(cui, 2072, 0.5f, 10, 20, 30, 40), 1920);
  }

  private static ByteBuffer detail(ByteBuffer cui, int id) {
    ints(cui, 1284, id, 1, 15).putLong(1304, 1L << 40);
    ints(cui, 1312, HUD.value(), 0xA1, 0x00070008, 2, 3, 0x00050004);
    floats(cui, 1336, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    ints(cui, 1376, 0xA2, 0xA3, 0x00020706, 8);
    return publish(cui.put(1392, "Ölkanne".getBytes(StandardCharsets.UTF_16LE)), 1280);
  }
}
