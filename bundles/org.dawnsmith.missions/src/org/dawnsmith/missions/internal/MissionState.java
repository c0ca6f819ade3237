package org.dawnsmith.missions.internal;

import java.util.Collections;
import java.util.SortedMap;

/**
 * What a mission keeps between callbacks, and over a reload.
 *
 * @param variables booleans, longs, doubles and strings
 * @param sequence the last number given to a timer or a request
 * @param attempt from 1; a restart at a checkpoint begins the next
 */
public record MissionState(
    SortedMap<String, Object> variables,
    SortedMap<String, Timer> timers,
    long phase,
    long revision,
    long sequence,
    long attempt,
    boolean complete) {
  public static final MissionState FRESH =
      new MissionState(
          Collections.emptySortedMap(), Collections.emptySortedMap(), 0, 0, 0, 1, false);

  /**
   * @param deadline in milliseconds of the game's clock
   */
  public record Timer(long deadline, long sequence) {}
}
