package org.dawnsmith.compiler.internal;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Brings the partitions of one rule up to date: those whose edits changed, and those whose inputs
 * did.
 */
final class RuleStage {
  private final InstalledRule rule;
  private final int stage;
  private final StepsInProgress working;
  private final boolean mayResume;
  private final Map<StepPosition, PersistentMap<String, ObjectEdit>> reassigned = new HashMap<>();
  private PersistentMap<String, Problem> refused;

  /**
   * @param refused what this rule refused in the earlier compile, by edit key
   */
  RuleStage(
      InstalledRule rule,
      int stage,
      StepsInProgress working,
      CompilePurpose purpose,
      PersistentMap<String, Problem> refused) {
    this.rule = rule;
    this.stage = stage;
    this.working = working;
    this.refused = refused;
    // What a mod ships never depends on the edits that led to it.
    mayResume = !purpose.isBuild();
  }

  /**
   * @param changes how the edits that reach this stage differ from the earlier compile's
   * @return what the rule refuses now
   */
  PersistentMap<String, Problem> follow(
      Collection<Difference<String, ObjectEdit>> changes, IProgressMonitor monitor) {
    changes.forEach(this::reassign);
    SubMonitor progress = SubMonitor.convert(monitor);
    for (var doubt = working.nextDoubt(stage);
        doubt.isPresent();
        doubt = working.nextDoubt(stage)) {
      settle(doubt.get(), progress.setWorkRemaining(reassigned.size() + 1).split(1));
    }
    return refused;
  }

  private void reassign(Difference<String, ObjectEdit> change) {
    String key = change.key();
    refused = refused.without(key);
    if (change.before() instanceof ObjectEdit old && rule.takes(old)) {
      try {
        alter(old, edits -> edits.without(key));
      } catch (Refusal inNoPartition) {
        // It was refused for this then, too.
      }
    }
    if (change.after() instanceof ObjectEdit edit && rule.takes(edit)) {
      try {
        alter(edit, edits -> edits.with(key, edit));
      } catch (Refusal e) {
        refused = refused.with(key, e.problem().about(key));
      }
    }
  }

  private void alter(ObjectEdit member, UnaryOperator<PersistentMap<String, ObjectEdit>> change) {
    var position = new StepPosition(stage, rule.partition(member));
    reassigned.put(
        position,
        change.apply(reassigned.getOrDefault(position, working.partition(position).edits())));
    working.doubt(position);
  }

  private void settle(StepsInProgress.Doubt doubt, IProgressMonitor monitor) {
    StepPosition position = doubt.position();
    Partition old = working.partition(position);
    PersistentMap<String, ObjectEdit> newEdits = reassigned.remove(position);
    LayeredCatalog input = working.catalogAt(position);
    Set<Tag> changedInputs = old.reads().changedAmong(doubt.tags(), input);
    boolean answersHold =
        (old.reads().answers().isEmpty()
                || old.reads().answersHold(working.rewrittenEntries(), input))
            && working.identitiesHold(position, old);
    if (newEdits == null
        && changedInputs.isEmpty()
        && answersHold
        && old.isSettled()
        && working.numbersHold(position, old.step())) {
      return;
    }
    monitor.subTask(rule.id());
    Partition next =
        Partition.compile(
            new RuleCall.Site(rule, position, working, changedInputs, monitor),
            newEdits != null ? newEdits : old.edits(),
            mayResume && answersHold ? old.step() : RuleStep.NONE);
    working.replace(position, next);
    for (String key : old.refused().keySet()) {
      refused = next.edits().containsKey(key) ? refused.without(key) : refused;
    }
    next.refused().forEach((key, problem) -> refused = refused.with(key, problem));
  }
}
