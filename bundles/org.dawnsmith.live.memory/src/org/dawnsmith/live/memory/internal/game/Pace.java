package org.dawnsmith.live.memory.internal.game;

/** Lets something happen at most once in an interval. */
final class Pace {
  private final long intervalMs;
  private long next = Long.MIN_VALUE;

  Pace(long intervalMs) {
    this.intervalMs = intervalMs;
  }

  /** Answering yes starts the next interval. */
  boolean isDue(long now) {
    if (now < next) {
      return false;
    }
    next = now + intervalMs;
    return true;
  }

  void reset() {
    next = Long.MIN_VALUE;
  }
}
