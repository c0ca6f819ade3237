package org.dawnsmith.core.internal;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Shares numbered tasks among all cores. A parallel stream deals them out beforehand, and so waits
 * for the unlucky thread when they differ in size.
 */
public final class Parallel {
  private static final int CHUNK = 1 << 13;

  private Parallel() {}

  /** Works on the numbers from one up to, but without, another. */
  public interface RangeTask {
    void run(int from, int to);
  }

  /** Runs each task once, in no order, and looks for a cancellation before each. */
  public static void forEach(int count, IProgressMonitor monitor, IntConsumer task) {
    var next = new AtomicInteger();
    IntStream.range(0, Math.min(count, Runtime.getRuntime().availableProcessors()))
        .parallel()
        .forEach(
            worker -> {
              for (int number = next.getAndIncrement();
                  number < count;
                  number = next.getAndIncrement()) {
                Progress.checkCanceled(monitor);
                task.accept(number);
              }
            });
  }

  /** As {@link #forEach}, for very many small tasks. */
  public static void inRanges(int count, IProgressMonitor monitor, RangeTask task) {
    forEach(
        Math.ceilDiv(count, CHUNK),
        monitor,
        chunk -> task.run(chunk * CHUNK, Math.min(count, (chunk + 1) * CHUNK)));
  }
}
