package org.dawnsmith.live;

import java.util.Objects;

/**
 * A game's answer to {@link RunningGame#reload}.
 *
 * @param reloaded how many started missions now run new code
 * @param message the game's own words, which may be empty. A Lua error such as {@code
 *     scripts/lib/util.lua:3: cause} is shown at that line of the project's file.
 */
public record ReloadReply(Outcome outcome, long reloaded, String message) {
  public ReloadReply {
    Objects.requireNonNull(outcome, "outcome");
    Objects.requireNonNull(message, "message");
  }

  /** What the game did. After any but the first, it runs its old scripts. */
  public enum Outcome {
    RELOADED,
    /** It gave up, or the command was withdrawn. */
    NOT_COMPLETED,
    /** It did not understand the command. */
    INVALID,
    /** Its settings turn mission scripts off. */
    SCRIPTING_OFF,
    /** It did not load the mod when it started. */
    NOT_LOADED,
    COMPILE_ERROR,
    /** A script compiled, and failed when it ran. */
    FAILED
  }
}
