package org.dawnsmith.bench;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;

/** Measures work that is too long, or has too much state, for JMH. */
public final class Timing {
  private Timing() {}

  /** One round of some work. */
  public interface Task {
    void run() throws Exception;
  }

  /** One round that times only a part of itself, with {@link #once}. */
  public interface Round {
    Amount run() throws Exception;
  }

  public static Amount once(Task task) throws Exception {
    long start = System.nanoTime();
    task.run();
    return Amount.nanoseconds(System.nanoTime() - start);
  }

  /** A round that is timed from end to end. */
  public static Round whole(Task task) {
    return () -> once(task);
  }

  /** The median of each contender. They run by turns, so that all meet the same load. */
  public static List<Amount> medians(int warmUp, int rounds, Round... contenders) throws Exception {
    double[][] times = new double[contenders.length][rounds];
    for (int round = -warmUp; round < rounds; round++) {
      for (int index = 0; index < contenders.length; index++) {
        double time = contenders[index].run().value();
        if (round >= 0) {
          times[index][round] = time;
        }
      }
    }
    return Arrays.stream(times).map(Timing::median).toList();
  }

  private static Amount median(double[] times) {
    Arrays.sort(times);
    return Amount.nanoseconds(times[times.length / 2]);
  }

  /** The heap in use after a full collection. */
  public static long liveHeap() {
    var memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }
}
