package org.dawnsmith.bench.scale;

import java.util.List;
import java.util.concurrent.Callable;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;

/** The same work on the large world and on a tenth of it. */
final class Growth {
  private static final Goal LINEAR = Goal.within(12);

  /** A full collection otherwise leaves some dead objects in place, which count as used. */
  static final List<String> JAVA_OPTIONS = List.of("-Xmx4g", "-XX:MarkSweepDeadRatio=0");

  private Growth() {}

  static Ratio of(String what, Amount large, Amount tenth) {
    require(large.value() > 0 && tenth.value() > 0, what + " costs something");
    return new Ratio(what + ", large / tenth", large, tenth, LINEAR);
  }

  /** The time of some work, and the heap that its result holds. */
  static List<Ratio> timeAndHeap(String what, Callable<?> large, Callable<?> tenth)
      throws Exception {
    List<Amount> times = Timing.medians(1, 5, Timing.whole(large::call), Timing.whole(tenth::call));
    Amount tenthHeap = Timing.retainedBy(tenth);
    Amount largeHeap = Timing.retainedBy(large);
    return List.of(
        of(what + ": time", times.get(0), times.get(1)), of(what + ": heap", largeHeap, tenthHeap));
  }

  static void require(boolean holds, String promise) {
    if (!holds) {
      throw new IllegalStateException("Expected that " + promise);
    }
  }
}
