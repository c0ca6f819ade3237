package org.dawnsmith.missions.internal;

import java.util.List;

/**
 * What a mission is waiting for.
 *
 * @param steps of its flows or campaign, those that have started and not finished
 * @param awaited each continues "it waits for"
 * @param failedRequests those that were not sent, each with its reason, which may be why it waits
 */
public record Waiting(List<String> steps, List<String> awaited, List<String> failedRequests) {
  /** Continues "The mission stalls". */
  public String text() {
    String where =
        steps.isEmpty()
            ? ""
            : (steps.size() == 1 ? " at step " : " at steps ") + String.join(", ", steps);
    return where
        + (awaited.isEmpty()
            ? ". It has asked for nothing that the player could do"
            : ". It waits for " + String.join("; for ", awaited))
        + (failedRequests.isEmpty()
            ? ""
            : ". The game did not take " + String.join(", ", failedRequests));
  }
}
