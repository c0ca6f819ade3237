package org.dawnsmith.live.internal.link;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkStatus.State;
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
    LiveLink link = LiveLink.over(connection, pauses);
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
    try (LiveLink link = LiveLink.over(connection, false)) {
      while (link.status().state() != State.ENDED) {
        Thread.sleep(5);
      }
      assertEquals("the pipe broke", link.status().problems().getFirst().message());
      assertEquals(1, closes.get());
    }
    assertRefused(() -> Transports.named("com.example.none"), "com.example.none");
  }

  private static void awaitRounds(Semaphore rounds) throws InterruptedException {
    rounds.drainPermits();
    rounds.acquire(2);
  }
}
