package org.dawnsmith.bench;

/** What a ratio of work to baseline should be. */
public sealed interface Goal {
  /** The work costs at most so many times the baseline. */
  record Within(double times) implements Goal {}

  /** The baseline costs at least so many times the work. */
  record Faster(double times) implements Goal {}

  /** The work costs less than one unit whatever the baseline costs, as in "no allocation". */
  record Nothing() implements Goal {}

  /** The ratio is shown for comparison only. */
  record None() implements Goal {}

  static Goal within(double times) {
    return new Within(times);
  }

  static Goal faster(double times) {
    return new Faster(times);
  }

  /** The ratio is at most a fifth worse than it was in release 1. */
  static Goal guard(double released) {
    double limit = 1.2 * released;
    return limit < 0.5 ? new Faster(1 / limit) : new Within(limit);
  }

  static Goal nothing() {
    return new Nothing();
  }

  static Goal none() {
    return new None();
  }
}
