package org.dawnsmith.debug.internal.wire;

import java.util.List;
import java.util.Map;

/** A message from the IDE. */
public sealed interface ToGame {
  /** How far a paused script goes on. */
  enum Stride {
    RUN,
    INTO,
    OVER,
    OUT
  }

  /** Replaces all breakpoints. The game starts no script before the first of these. */
  record Breakpoints(List<ScriptPlace> places) implements ToGame {}

  /** Asks for a pause at the next line that runs. */
  record Suspend() implements ToGame {}

  record Resume(Stride stride) implements ToGame {}

  /**
   * Asks for the variables of a frame or the fields of a value.
   *
   * @param question what the {@link ToIde.Answer} repeats
   * @param pause the number of the one that gave the reference; an earlier one gets no bindings
   */
  record Expand(int question, int pause, int reference) implements ToGame {}

  /**
   * @param fields as they were typed
   */
  record Inject(int question, String event, Map<String, String> fields) implements ToGame {}
}
