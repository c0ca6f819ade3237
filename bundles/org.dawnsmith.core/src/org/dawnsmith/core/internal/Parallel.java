package org.dawnsmith.core.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ToLongFunction;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Runs jobs on all cores with the outcome of running them in turn: results come in order, the
 * failure is that of the first job that fails, and no job is still running when a call ends. Inside
 * a {@link ForkJoinPool}, only its threads are used.
 */
public final class Parallel {
  /** What the jobs that run at once may hold between them, however many cores there are. */
  private static final long BYTES_AT_ONCE = 32L << 20;

  private static final int CHUNK = 1 << 13;

  private Parallel() {}

  /** Works on the numbers from one up to, but without, another. */
  public interface RangeTask {
    void run(int from, int to);
  }

  /** A share of the work that is offered to the pool. */
  private static final class Helper {
    private final AtomicBoolean isClaimed = new AtomicBoolean();
    private final ForkJoinTask<?> task;

    Helper(Runnable worker) {
      Runnable unlessCalledOff =
          () -> {
            if (!isClaimed.getAndSet(true)) {
              worker.run();
            }
          };
      task = ForkJoinTask.adapt(unlessCalledOff).fork();
    }

    /**
     * Waits only if it has started: the pool's threads may all be waiting for a lock of the
     * caller's.
     */
    void finish() {
      if (isClaimed.getAndSet(true)) {
        task.join();
      } else {
        task.tryUnfork();
      }
    }
  }

  /** Runs each numbered task once, and looks for a cancellation before each. */
  public static void forEach(int count, IProgressMonitor monitor, IntConsumer task) {
    run(
        count,
        number -> {
          Progress.checkCanceled(monitor);
          task.accept(number);
        });
  }

  /** As {@link #forEach}, for very many small tasks. */
  public static void inRanges(int count, IProgressMonitor monitor, RangeTask task) {
    forEach(
        Math.ceilDiv(count, CHUNK),
        monitor,
        chunk -> task.run(chunk * CHUNK, Math.min(count, (chunk + 1) * CHUNK)));
  }

  /**
   * @param bytes about how much memory the job for an item needs while it runs
   */
  public static <T, R> List<R> map(
      Collection<T> items, ToLongFunction<T> bytes, Function<T, R> job) {
    var results = new ArrayList<R>();
    var batch = new ArrayList<T>();
    long held = 0;
    for (T item : items) {
      long size = bytes.applyAsLong(item);
      held += size;
      if (held > BYTES_AT_ONCE) {
        results.addAll(map(batch, job));
        batch.clear();
        held = size;
      }
      batch.add(item);
    }
    results.addAll(map(batch, job));
    return results;
  }

  public static <T, R> List<R> map(List<T> items, Function<T, R> job) {
    var results = new ArrayList<R>(Collections.nCopies(items.size(), null));
    run(items.size(), index -> results.set(index, job.apply(items.get(index))));
    return results;
  }

  /** The jobs start in the order given, so put the longest first. */
  public static void run(Runnable... jobs) {
    run(jobs.length, index -> jobs[index].run());
  }

  /** A parallel stream would deal the jobs out beforehand, and so wait for the unlucky thread. */
  private static void run(int count, IntConsumer job) {
    var next = new AtomicInteger();
    var failures = new ConcurrentSkipListMap<Integer, Throwable>();
    Runnable worker =
        () -> {
          for (int index = 0; failures.isEmpty() && (index = next.getAndIncrement()) < count; ) {
            try {
              job.accept(index);
            } catch (RuntimeException | Error e) {
              failures.put(index, e);
            }
          }
        };
    int threads =
        ForkJoinTask.inForkJoinPool()
            ? ForkJoinTask.getPool().getParallelism()
            : Runtime.getRuntime().availableProcessors();
    var helpers = new ArrayDeque<Helper>();
    while (helpers.size() < Math.min(count, threads) - 1) {
      helpers.push(new Helper(worker));
    }
    worker.run();
    helpers.forEach(Helper::finish);
    for (Throwable failure : failures.values()) {
      if (failure instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) failure;
    }
  }
}
