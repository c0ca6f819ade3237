package org.dawnsmith.missions.internal.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionEvent;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.trace.SourceLine;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.dawnsmith.missions.internal.trace.Tracer;

/** Keeps the mission's state, and commits the changes of callbacks to it. */
final class StateKeeper {
  private final MissionSdk sdk;
  private final Tracer trace;
  private SortedMap<String, Object> variables = Collections.emptySortedMap();
  private SortedMap<String, MissionState.Timer> timers = Collections.emptySortedMap();
  private long phase;
  private long revision;
  private long sequence;
  private long attempt = 1;
  private boolean complete;

  StateKeeper(MissionSdk sdk, Tracer trace) {
    this.sdk = sdk;
    this.trace = trace;
  }

  MissionState state() {
    return new MissionState(variables, timers, phase, revision, sequence, attempt, complete);
  }

  /** Answers the requests among the changes. */
  List<MissionRequest> commit(List<LuaTableCopy> changes, long now) {
    if (changes.isEmpty()) {
      return List.of();
    }
    var requests = new ArrayList<MissionRequest>();
    var nextVariables = new TreeMap<>(variables);
    var nextTimers = new TreeMap<>(timers);
    for (LuaTableCopy change : changes) {
      String kind = change.text("kind");
      String name = change.text("name");
      Optional<SourceLine> at = SourceLine.in(change);
      sequence = Math.max(sequence, change.integer("number"));
      switch (kind) {
        case "set" -> {
          Object value = change.find("value", Object.class).orElseThrow();
          nextVariables.put(name, value);
          trace.add(TraceEntry.Kind.VARIABLE, kind, name, Map.of("value", value), at);
        }
        case "clear" -> {
          nextVariables.remove(name);
          trace.add(TraceEntry.Kind.VARIABLE, kind, name, Map.of(), at);
        }
        case "start" -> {
          long delay = change.integer("value");
          nextTimers.put(name, new MissionState.Timer(now + delay, sequence));
          trace.add(TraceEntry.Kind.TIMER, kind, name, Map.of("delay", delay), at);
        }
        case "cancel" -> {
          nextTimers.remove(name);
          trace.add(TraceEntry.Kind.TIMER, kind, name, Map.of(), at);
        }
        case "phase" -> {
          phase = change.integer("value");
          trace.add(TraceEntry.Kind.PHASE, "set", "", Map.of("phase", phase), at);
        }
        default -> requests.add(request(change, at));
      }
    }
    variables = Collections.unmodifiableSortedMap(nextVariables);
    timers = Collections.unmodifiableSortedMap(nextTimers);
    revision++;
    return requests;
  }

  /** Removes the timer with the earliest deadline, or of those the first started, if it is due. */
  Optional<MissionEvent> takeDueTimer(long now) {
    return timers.entrySet().stream()
        .filter(timer -> timer.getValue().deadline() <= now)
        .min(
            Map.Entry.comparingByValue(
                Comparator.comparingLong(MissionState.Timer::deadline)
                    .thenComparingLong(MissionState.Timer::sequence)))
        .map(due -> take(due.getKey(), due.getValue()));
  }

  void complete() {
    complete = true;
  }

  void beginAttempt() {
    attempt++;
    complete = false;
    timers = Collections.emptySortedMap();
    trace.add(TraceEntry.Kind.SCRIPT, "attempt", "", Map.of("attempt", attempt), Optional.empty());
  }

  private MissionEvent take(String name, MissionState.Timer timer) {
    var rest = new TreeMap<>(timers);
    rest.remove(name);
    timers = Collections.unmodifiableSortedMap(rest);
    return new MissionEvent(EventType.TIMER_ELAPSED)
        .with("timer_name", name)
        .withDecimal("timer_deadline_tick", timer.deadline())
        .withDecimal("timer_sequence", timer.sequence());
  }

  private MissionRequest request(LuaTableCopy change, Optional<SourceLine> at) {
    var request =
        new MissionRequest(
            change.integer("number"),
            change.text("name"),
            change.find("subject", String.class).map(sdk::slot),
            change.find("effect", String.class),
            change.table("arguments"),
            at);
    trace.add(
        TraceEntry.Kind.REQUEST,
        request.call(),
        request.subject(),
        request.arguments().named(),
        at);
    return request;
  }
}
