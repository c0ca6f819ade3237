package org.dawnsmith.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.junit.jupiter.api.Test;

class ParallelTest {
  private static final List<Integer> NUMBERS = IntStream.range(0, 200).boxed().toList();

  @Test
  void resultsComeInOrderAndLargeJobsRunAlone() {
    var running = new AtomicInteger();
    List<Integer> together =
        onThreads(
            4,
            () ->
                Parallel.map(
                    NUMBERS,
                    number -> 20L << 20,
                    number -> {
                      running.incrementAndGet();
                      Thread.yield();
                      return running.getAndDecrement();
                    }));

    assertEquals(Set.of(1), Set.copyOf(together));
    assertEquals(
        NUMBERS, onThreads(4, () -> Parallel.map(NUMBERS, number -> 1L << 20, number -> number)));
  }

  @Test
  void theFirstJobsFailureCountsThoughALaterOneFailsSooner() {
    var laterFailed = new CompletableFuture<Void>();
    Runnable first =
        () -> {
          laterFailed.join();
          throw new Refusal("first");
        };
    Runnable second =
        () -> {
          laterFailed.complete(null);
          throw new Refusal("second");
        };

    assertEquals(
        "first",
        onThreads(
            2, () -> assertThrows(Refusal.class, () -> Parallel.run(first, second)).getMessage()));
  }

  private static <T> T onThreads(int count, Callable<T> work) {
    try (var pool = new ForkJoinPool(count)) {
      return pool.submit(work).join();
    }
  }
}
