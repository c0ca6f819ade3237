package org.dawnsmith.rules.internal.decorators;

import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.packages.world.DecoratorAxes;

/**
 * The least and the greatest number of each lane among some trees, and how many trees have each.
 * The counts tell whether the extremes outlast a change of a few trees without a look at the
 * others.
 */
final class Extremes {
  /** For each lane its greatest number, then the negative of its least. */
  private final double[] peaks;

  private final int[] counts;

  private Extremes(double[] peaks, int[] counts) {
    this.peaks = peaks;
    this.counts = counts;
  }

  static Extremes of(Collection<DecoratorAxes> trees) {
    var extremes = new Extremes(new double[2 * Lane.ALL.size()], new int[2 * Lane.ALL.size()]);
    Arrays.fill(extremes.peaks, Double.NEGATIVE_INFINITY);
    trees.forEach(tree -> extremes.count(tree, 1));
    return extremes;
  }

  /** With some trees replaced by others; empty if the last tree at an extreme has left it. */
  Optional<Extremes> replacing(Collection<DecoratorAxes> gone, Collection<DecoratorAxes> come) {
    var extremes = new Extremes(peaks.clone(), counts.clone());
    come.forEach(tree -> extremes.count(tree, 1));
    gone.forEach(tree -> extremes.count(tree, -1));
    return IntStream.of(extremes.counts).allMatch(count -> count > 0)
        ? Optional.of(extremes)
        : Optional.empty();
  }

  double max(Lane lane) {
    return peaks[2 * lane.number()];
  }

  double min(Lane lane) {
    return -peaks[2 * lane.number() + 1];
  }

  private void count(DecoratorAxes tree, int change) {
    for (Lane lane : Lane.ALL) {
      double value = lane.of(tree);
      count(2 * lane.number(), value, change);
      count(2 * lane.number() + 1, -value, change);
    }
  }

  private void count(int slot, double value, int change) {
    // Unlike the operators, this orders 0 and -0, so the order of the trees cannot show.
    int order = Double.compare(value, peaks[slot]);
    if (order > 0) {
      peaks[slot] = value;
      counts[slot] = change;
    } else if (order == 0) {
      counts[slot] += change;
    }
  }
}
