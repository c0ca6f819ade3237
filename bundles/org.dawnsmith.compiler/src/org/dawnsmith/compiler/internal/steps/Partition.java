package org.dawnsmith.compiler.internal.steps;

import java.util.Map;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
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
public record Partition(
    PersistentMap<String, ObjectEdit> edits,
    RuleStep step,
    Map<String, Problem> refused,
    StepReads reads,
    Map<Tag, RowIdentities> identitiesRead,
    boolean isSettled) {
  static final Partition EMPTY =
      new Partition(PersistentMap.empty(), RuleStep.NONE, Map.of(), StepReads.NONE, Map.of(), true);
}
