package org.dawnsmith.compiler.internal;

import java.util.HashMap;
import java.util.Map;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;

/**
 * The edits that a rule gets together, and what came of them.
 *
 * @param step the call that succeeded, once the refused edits were left out
 * @param refused by edit key
 * @param reads those of the refused calls too
 * @param identitiesRead what earlier steps had said of the rows that the calls asked about
 * @param isSettled false if a refusal depended on more than those reads, so that every compile must
 *     try again
 */
record Partition(
    PersistentMap<String, ObjectEdit> edits,
    RuleStep step,
    Map<String, Problem> refused,
    StepReads reads,
    Map<Tag, RowIdentities> identitiesRead,
    boolean isSettled) {
  static final Partition EMPTY =
      new Partition(PersistentMap.empty(), RuleStep.NONE, Map.of(), StepReads.NONE, Map.of(), true);

  /**
   * Calls a rule. An edit that it refuses is dropped, and the others are tried again without it.
   */
  static Partition compile(
      RuleCall.Site site, PersistentMap<String, ObjectEdit> edits, RuleStep resumable) {
    var refused = new HashMap<String, Problem>();
    StepReads refusedReads = StepReads.NONE;
    // A resumed call stands on what the calls before it have read.
    var identitiesRead =
        new HashMap<Tag, RowIdentities>(
            resumable == RuleStep.NONE
                ? Map.of()
                : site.working().partition(site.position()).identitiesRead());
    boolean isSettled = true;
    RuleStep step = RuleStep.NONE;
    RuleStep offered = resumable;
    for (var left = edits; !left.isEmpty(); ) {
      var call = new RuleCall(site, left, offered);
      try {
        step = call.run();
        break;
      } catch (Refusal e) {
        // Only a call that does the whole work is sure to blame the edit that a full compile
        // blames.
        offered = call.hasResumed() ? RuleStep.NONE : resumable;
        if (!call.hasResumed()) {
          left = withoutBlamed(left, e.problem(), refused);
          StepReads reads = call.reads();
          refusedReads = refusedReads.and(reads.tags(), reads.answers());
          isSettled &= !call.hasGenerated() && e.problem().file() == null;
        }
      } finally {
        identitiesRead.putAll(call.identitiesRead());
      }
    }
    return new Partition(
        edits,
        step,
        refused,
        step.reads().and(refusedReads.tags(), refusedReads.answers()),
        edits.isEmpty() ? Map.of() : identitiesRead,
        isSettled);
  }

  /** A problem that names none of the edits is that of them all. */
  private static PersistentMap<String, ObjectEdit> withoutBlamed(
      PersistentMap<String, ObjectEdit> edits, Problem problem, Map<String, Problem> refused) {
    if (problem.key() instanceof String key && edits.containsKey(key)) {
      refused.put(key, problem.about(key));
      return edits.without(key);
    }
    edits.keySet().forEach(key -> refused.put(key, problem.about(key)));
    return PersistentMap.empty();
  }
}
