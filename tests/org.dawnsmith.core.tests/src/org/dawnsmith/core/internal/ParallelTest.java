package org.dawnsmith.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.junit.jupiter.api.Test;

class ParallelTest {
  private static final List<Integer> NUMBERS = IntStream.range(0, 200).boxed().toList();

  @Test
  void aCallDoesNotWaitForAHelperThatNeverStarts() throws Exception {
    var pool = new ForkJoinPool(2);
    var release = new Semaphore(0);
    var busy = new CountDownLatch(1);
    try {
      pool.execute(
          () -> {
            busy.countDown();
            release.acquireUninterruptibly();
          });
      busy.await();
      var done = new CompletableFuture<List<Boolean>>();

      pool.execute(() -> done.complete(Parallel.map(List.of(1, 2), job -> Queue.losesATask())));

      assertEquals(List.of(true, false), done.get(1, TimeUnit.MINUTES));
    } finally {
      release.release();
      pool.shutdownNow();
    }
  }

  /**
   * Puts a helper out of its caller's reach, as the common pool does when a thread changes queues.
   */
  private abstract static class Queue extends RecursiveAction {
    static boolean losesATask() {
      return pollNextLocalTask() != null;
    }
  }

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
