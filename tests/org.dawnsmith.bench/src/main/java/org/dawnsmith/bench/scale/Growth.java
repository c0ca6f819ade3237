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

  private Growth() {}

  static Ratio of(String what, Amount large, Amount tenth) {
    return new Ratio(what + ", large / tenth", large, tenth, LINEAR);
  }

  /** The time of some work, and the heap that its result holds. */
  static List<Ratio> timeAndHeap(String what, Callable<?> large, Callable<?> tenth)
      throws Exception {
    List<Amount> times = Timing.medians(1, 3, Timing.whole(large::call), Timing.whole(tenth::call));
    return List.of(
        of(what + ": time", times.get(0), times.get(1)),
        of(what + ": heap", Timing.retainedBy(large), Timing.retainedBy(tenth)));
  }

  static void require(boolean holds, String promise) {
    if (!holds) {
      throw new IllegalStateException("Expected that " + promise);
    }
  }
}
