package org.dawnsmith.live.memory.internal;

import org.dawnsmith.core.Problem;

/**
 * What the game wrote breaks a rule of the link. The message completes "the data is invalid: ...".
 */
final class Invalid extends Exception {
  Invalid(String rule) {
    super(rule, null, false, false);
  }

  static void unless(boolean holds, String rule) throws Invalid {
    if (!holds) {
      throw new Invalid(rule);
    }
  }

  Problem about(String data) {
    return Problem.warning(
        "The game's " + data + " data is invalid, and is ignored: " + getMessage());
  }
}
