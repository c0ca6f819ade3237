package org.dawnsmith.live.internal.link;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.GameView;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkStatus.State;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.questions.GameRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class LiveLinkTest {
  private final AtomicInteger polls = new AtomicInteger();
  private final AtomicInteger closes = new AtomicInteger();
  private volatile Supplier<LinkStatus> answer =
      () -> LinkStatus.of(State.LIVE, Thread.currentThread().getName());

  private final Connection connection =
      new Connection() {
        @Override
        public LinkStatus poll() {
          polls.incrementAndGet();
          return answer.get();
        }

        @Override
        public void close() {
          closes.incrementAndGet();
        }
      };

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void onlyATransportThatPausesRestsWhileMinimised(boolean pauses) throws InterruptedException {
    LiveLink link = LiveLink.over(plugin(pauses), connection);
    var rounds = new Semaphore(0);
    link.addListener(rounds::release);
    rounds.acquire();
    assertEquals(LinkStatus.of(State.LIVE, "Live link"), link.status());

    link.setPace(LiveLink.Pace.MINIMISED);
    awaitRounds(rounds);
    int before = polls.get();
    awaitRounds(rounds);
    assertEquals(pauses, polls.get() == before);
    assertEquals(pauses ? State.PAUSED : State.LIVE, link.status().state());

    link.setPace(LiveLink.Pace.FOCUSED);
    awaitRounds(rounds);
    assertEquals(State.LIVE, link.status().state());
    link.close();
    assertEquals(List.of(State.ENDED, 1), List.of(link.status().state(), closes.get()));
  }

  @Test
  void aConnectionThatFailsIsClosedAndReported() throws InterruptedException {
    answer =
        () -> {
          throw new Refusal("the pipe broke");
        };
    try (LiveLink link = LiveLink.over(plugin(false), connection)) {
      while (link.status().state() != State.ENDED) {
        Thread.sleep(5);
      }
      assertEquals(
          "the pipe broke (transport com.example.pipe of com.example)",
          link.status().problems().getFirst().message());
      assertEquals(1, closes.get());
    }
    assertRefused(() -> Transports.named("com.example.none"), "com.example.none");
  }

  @Test
  void aViewThatThrowsLeavesItsCallerAloneAndEndsTheLink() throws InterruptedException {
    try (LiveLink link = LiveLink.over(plugin(false), new FaultyView())) {
      assertEquals(GameState.NONE, link.game().state());
      var counts = new ArrayList<Integer>();
      link.game().readPlacements(rows -> counts.add(rows.count()));
      assertEquals(List.of(0), counts);
      while (link.status().state() != State.ENDED) {
        Thread.sleep(5);
      }
      assertEquals(
          "The transport com.example.pipe of com.example failed with java.lang.IllegalStateException: no state",
          link.status().problems().getFirst().message());
    }
  }

  @Test
  void aQuestionThatNobodyCanAnswerDoesNotStayPending() throws InterruptedException {
    try (LiveLink link = LiveLink.over(plugin(false), connection)) {
      var rounds = new Semaphore(0);
      link.addListener(rounds::release);
      var request = link.game().questions().object().ask(new ObjectId(1, 1));
      awaitRounds(rounds);
      assertEquals(GameRequest.Status.UNAVAILABLE, request.answer().status());
      assertFalse(link.game().isMirrored());
    }
  }

  @Test
  void aPluginsTransportLeadsOnlyIfItSaysSo() {
    String ours = "<transport id='org.dawnsmith.ours'/>";
    String theirs =
        "<transport id='a.quiet'/><transport id='z.first' before='z.second'/><transport id='z.second' before='org.dawnsmith.ours'/>";

    assertEquals(
        List.of("z.first", "z.second", "org.dawnsmith.ours", "a.quiet"),
        Transports.inOrderOfChoice(declared(ours, theirs)).stream().map(Contribution::id).toList());
  }

  private static final class FaultyView implements Connection, GameView {
    @Override
    public LinkStatus poll() {
      return LinkStatus.of(State.LIVE, "Live");
    }

    @Override
    public GameState state() {
      throw new IllegalStateException("no state");
    }

    @Override
    public void readPlacements(Consumer<Placements> reader) {
      throw new IllegalStateException("no rows");
    }

    @Override
    public void close() {
      // It holds nothing.
    }
  }

  private static Contribution plugin(boolean pauses) {
    return declared("", "<transport id='com.example.pipe' pauses='" + pauses + "'/>").getFirst();
  }

  private static List<Contribution> declared(String ours, String theirs) {
    String extension = "<extension point='" + Transports.POINT + "'>%s</extension></plugin>";
    var registry =
        new ClassPathRegistry(
            Map.of(
                "org.dawnsmith.live",
                "<plugin><extension-point id='transports' name='Transports'/>"
                    + extension.formatted(ours),
                "com.example",
                "<plugin>" + extension.formatted(theirs)));
    return Extensions.of(registry.registry(), Transports.POINT);
  }

  private static void awaitRounds(Semaphore rounds) throws InterruptedException {
    rounds.drainPermits();
    rounds.acquire(2);
  }
}
