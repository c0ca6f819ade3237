package org.dawnsmith.compiler.internal.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.internal.steps.LayeredCatalog;
import org.dawnsmith.compiler.internal.steps.Partition;
import org.dawnsmith.compiler.internal.steps.RowIdentities;
import org.dawnsmith.compiler.internal.steps.RuleStep;
import org.dawnsmith.compiler.internal.steps.StepPosition;
import org.dawnsmith.compiler.internal.steps.StepReads;
import org.dawnsmith.compiler.internal.steps.StepsInProgress;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Brings the partitions of one rule up to date, in one compile. It is used once, after every
 * earlier stage has finished.
 *
 * <p>Afterwards each partition holds what calling the rule afresh on its edits would give. To get
 * there it calls the rule only on partitions whose edits changed, or that are {@linkplain
 * StepsInProgress#recheck due for a recheck} and turn out to have read something that differs. A
 * call's writes can make later partitions of the same rule due, so they are taken in order.
 *
 * <p>A refusal never leaves this class: the edit that it names is left out, or all of the partition
 * if it names none, and nothing that the refused call wrote is kept. A cancellation does leave it,
 * and the whole compile is then dropped.
 */
public final class RuleStage {
  private final InstalledRule rule;
  private final int stage;
  private final StepsInProgress working;
  private final boolean isBuild;
  private final Manifest manifest;
  private final Map<StepPosition, PersistentMap<String, ObjectEdit>> reassigned = new HashMap<>();
  private final List<Difference<String, ObjectEdit>> implied = new ArrayList<>();
  private PersistentMap<String, Problem> refused;

  /**
   * @param isBuild then no call resumes: what a mod ships never depends on the edits that led to it
   * @param refused what this rule refused in the earlier compile, by edit key
   */
  public RuleStage(
      InstalledRule rule,
      int stage,
      StepsInProgress working,
      boolean isBuild,
      Manifest manifest,
      PersistentMap<String, Problem> refused) {
    this.rule = rule;
    this.stage = stage;
    this.working = working;
    this.refused = refused;
    this.isBuild = isBuild;
    this.manifest = manifest;
  }

  /**
   * @param changes how the edits that reach this stage differ from the earlier compile's
   * @return what the rule refuses now
   */
  public PersistentMap<String, Problem> follow(
      Collection<Difference<String, ObjectEdit>> changes, IProgressMonitor monitor) {
    changes.forEach(this::reassign);
    SubMonitor progress = SubMonitor.convert(monitor);
    for (var due = working.nextRecheck(stage); due.isPresent(); due = working.nextRecheck(stage)) {
      settle(due.get(), progress.setWorkRemaining(reassigned.size() + 1).split(1));
    }
    return refused;
  }

  /** How the edits that the rule's calls imply differ from the earlier compile's. */
  public List<Difference<String, ObjectEdit>> implied() {
    return implied;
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
    if (change.after() instanceof ObjectEdit edit
        && rule.takes(edit)
        && !(manifest.collisionStays(key) && rule.makesCollisionFollow(edit))) {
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
    working.recheck(position);
  }

  private void settle(StepsInProgress.Recheck due, IProgressMonitor monitor) {
    StepPosition position = due.position();
    Partition old = working.partition(position);
    PersistentMap<String, ObjectEdit> newEdits = reassigned.remove(position);
    LayeredCatalog input = working.catalogAt(position);
    Set<Tag> changedInputs = old.reads().changedAmong(due.tags(), input);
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
        compile(
            new RuleCall.Site(rule, position, working, changedInputs, isBuild, monitor),
            newEdits != null ? newEdits : old.edits(),
            !isBuild && answersHold ? old.step() : RuleStep.NONE);
    working.replace(position, next);
    implied.addAll(old.step().implied().differencesTo(next.step().implied()));
    for (String key : old.refused().keySet()) {
      refused = next.edits().containsKey(key) ? refused.without(key) : refused;
    }
    next.refused().forEach((key, problem) -> refused = refused.with(key, problem));
  }

  /**
   * Calls a rule. An edit that it refuses is dropped, and the others are tried again without it.
   */
  private static Partition compile(
      RuleCall.Site site, PersistentMap<String, ObjectEdit> edits, RuleStep resumable) {
    var blamed = new HashMap<String, Problem>();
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
          left = withoutBlamed(left, e.problem(), blamed);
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
        blamed,
        step.reads().and(refusedReads.tags(), refusedReads.answers()),
        edits.isEmpty() ? Map.of() : identitiesRead,
        isSettled);
  }

  /** A problem that names none of the edits is that of them all. */
  private static PersistentMap<String, ObjectEdit> withoutBlamed(
      PersistentMap<String, ObjectEdit> edits, Problem problem, Map<String, Problem> blamed) {
    if (problem.key() instanceof String key && edits.containsKey(key)) {
      blamed.put(key, problem.about(key));
      return edits.without(key);
    }
    edits.keySet().forEach(key -> blamed.put(key, problem.about(key)));
    return PersistentMap.empty();
  }
}
