package org.dawnsmith.simulator.internal.script;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a mission keeps between callbacks, and over a reload.
 *
 * @param variables booleans, longs, doubles, and strings in which other bytes than printable ASCII
 *     are {@code %XX}
 * @param sequence the last number given to a timer or a request
 */
public record MissionState(
    SortedMap<String, Object> variables,
    Map<String, Timer> timers,
    long phase,
    long revision,
    long sequence,
    boolean complete) {
  static final MissionState FRESH =
      new MissionState(Collections.emptySortedMap(), Map.of(), 0, 0, 0, false);

  /**
   * @param deadline in milliseconds of the game's clock
   */
  public record Timer(long deadline, long sequence) {}

  /** The state that a callback left, as the next revision. */
  static MissionState committed(LuaTableCopy table) {
    var variables = new TreeMap<String, Object>();
    table
        .table("variables")
        .fields()
        .forEach((name, value) -> variables.put(name.toString(), value));
    var timers = new HashMap<String, Timer>();
    LuaTableCopy saved = table.table("timers");
    for (Object name : saved.fields().keySet()) {
      LuaTableCopy timer = saved.table(name.toString());
      timers.put(name.toString(), new Timer(timer.integer("deadline"), timer.integer("sequence")));
    }
    return new MissionState(
        Collections.unmodifiableSortedMap(variables),
        Map.copyOf(timers),
        table.integer("phase"),
        table.integer("revision") + 1,
        table.integer("sequence"),
        table.is("complete"));
  }

  Map<String, Object> toLua() {
    var saved = new HashMap<String, Object>();
    timers.forEach(
        (name, timer) ->
            saved.put(name, Map.of("deadline", timer.deadline, "sequence", timer.sequence)));
    return Map.of(
        "variables",
        variables,
        "timers",
        saved,
        "phase",
        phase,
        "revision",
        revision,
        "sequence",
        sequence,
        "complete",
        complete);
  }

  Optional<Map.Entry<String, Timer>> firstDue(long now) {
    return timers.entrySet().stream()
        .filter(timer -> timer.getValue().deadline <= now)
        .min(
            Map.Entry.comparingByValue(
                Comparator.comparingLong(Timer::deadline).thenComparingLong(Timer::sequence)));
  }

  MissionState withoutTimer(String name) {
    var rest = new HashMap<>(timers);
    rest.remove(name);
    return new MissionState(variables, Map.copyOf(rest), phase, revision, sequence, complete);
  }
}
