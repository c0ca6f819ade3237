package org.dawnsmith.debug.internal.wire;

import java.util.List;
import java.util.Map;

/** A message from the game. */
public sealed interface ToIde {
  /** What a row of the trace is about. */
  enum Topic {
    SCRIPT,
    EVENT,
    REQUEST,
    RESULT,
    VARIABLE,
    TIMER,
    PHASE,
    PLAYER,
    WARNING,
    FAULT
  }

  /** A call under way. */
  record Call(String function, ScriptPlace place) {}

  /**
   * @param reference what to {@link ToGame.Expand} for its fields; 0 if it has none
   */
  record Binding(String name, String type, String text, int reference) {}

  /**
   * An event that can be injected.
   *
   * @param slots the names of the slots that can raise it
   * @param fields what else it carries, each with a hint of its default and its kind
   */
  record EventForm(String name, List<String> slots, Map<String, String> fields) {}

  /** The mission starts from its beginning. */
  record Began() implements ToIde {}

  record Injectable(List<EventForm> events) implements ToIde {}

  /**
   * @param millis of game time
   * @param subject the slot, squad, variable or timer; may be empty
   */
  record Traced(
      long millis, Topic topic, String name, String subject, String details, ScriptPlace place)
      implements ToIde {}

  /**
   * What the mission has committed.
   *
   * @param variables with their values as Lua writes them
   * @param timers with the game time at which each is due
   */
  record Kept(long phase, Map<String, String> variables, Map<String, Long> timers)
      implements ToIde {
    public static final Kept NOTHING = new Kept(0, Map.of(), Map.of());
  }

  /**
   * An error has stopped the script.
   *
   * @param traceback the innermost call first
   */
  record Faulted(String message, ScriptPlace place, List<Call> traceback) implements ToIde {}

  /** A reload has replaced the script, which runs again if it had faulted. */
  record Reloaded() implements ToIde {}

  /**
   * @param calls the innermost first; each one's reference is its place in the list, from 1
   */
  record Paused(int number, boolean atBreakpoint, List<Call> calls) implements ToIde {}

  /**
   * @param refusal empty if all went well
   */
  record Answer(int question, List<Binding> bindings, String refusal) implements ToIde {}
}
