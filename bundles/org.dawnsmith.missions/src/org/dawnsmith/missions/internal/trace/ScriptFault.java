package org.dawnsmith.missions.internal.trace;

import java.util.List;
import java.util.Optional;

/**
 * The error that stopped a script, or kept it from opening.
 *
 * @param stage as the game's log spells it, like the result
 * @param text as the game reports it: on one line, with its place and without double quotes
 * @param message without its place
 * @param traceback innermost first
 */
public record ScriptFault(
    String stage,
    String result,
    String text,
    String message,
    Optional<SourceLine> at,
    List<Frame> traceback) {
  public static final String COMPILE_ERROR = "compile_error";

  /** A call that had not returned. */
  public record Frame(SourceLine at, String function) {
    @Override
    public String toString() {
      return at + ": in " + function;
    }
  }
}
