package org.dawnsmith.team.internal.rebase;

import java.util.List;
import org.dawnsmith.team.internal.rebase.Outcome.Status;

/**
 * Collects the outcomes of a rebase.
 *
 * @param dropsMisfits whether what cannot be carried over is taken out of the project
 */
record RebaseOutcomes(boolean dropsMisfits, List<Outcome> outcomes) {
  void fits(Object key, String what, Object newKey, boolean isUnchanged) {
    String text = isUnchanged ? "" : key.equals(newKey) ? "in the same place" : "now " + newKey;
    outcomes.add(
        new Outcome(isUnchanged ? Status.UNCHANGED : Status.CARRIED, key.toString(), what, text));
  }

  /** Records a misfit, and returns whether it stays in the project. */
  boolean misfit(Object key, String what, String cause) {
    return misfit(key, what, cause, true);
  }

  /**
   * @param canStay false if it would then mean another object
   */
  boolean misfit(Object key, String what, String cause, boolean canStay) {
    boolean stays = canStay && !dropsMisfits;
    String text = cause.startsWith(key + ": ") ? cause.substring((key + ": ").length()) : cause;
    outcomes.add(new Outcome(stays ? Status.LEFT : Status.DROPPED, key.toString(), what, text));
    return stays;
  }
}
