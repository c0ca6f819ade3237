package org.dawnsmith.compiler.internal.rows;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.internal.steps.BaselineMemo;
import org.dawnsmith.compiler.internal.steps.StepPosition;
import org.dawnsmith.compiler.internal.steps.StepsInProgress;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The first stage of a compile, which checks each edit's row and writes its values.
 *
 * @param refused by edit key; those edits are left out
 */
public record RowStage(PersistentMap<Tag, RowStep> steps, PersistentMap<String, Problem> refused) {
  public static final RowStage NONE = new RowStage(PersistentMap.empty(), PersistentMap.empty());

  /** One tag after the edits of those keys were written again. */
  private record Rewritten(RowStep step, Collection<String> keys, Map<String, Problem> refused) {}

  /** This stage after some of a manifest's edits have changed. */
  public RowStage follow(
      List<Difference<String, ObjectEdit>> changes,
      Manifest manifest,
      Registry registry,
      StepsInProgress working,
      IProgressMonitor monitor) {
    var bySource = new LinkedHashMap<Tag, List<String>>();
    for (Difference<String, ObjectEdit> change : changes) {
      ObjectEdit edit =
          Objects.requireNonNull(change.after() != null ? change.after() : change.before());
      bySource.computeIfAbsent(edit.target().source(), tag -> new ArrayList<>()).add(change.key());
    }
    List<Tag> sources = List.copyOf(bySource.keySet());
    List<Rewritten> rewritten =
        Parallel.map(
            sources,
            tag -> {
              Progress.checkCanceled(monitor);
              Rewritten changed =
                  rewrite(
                      tag, stepOf(tag), bySource.get(tag), manifest, registry, working.baseline());
              return stepOf(tag).hasOverlap() || changed.step.hasOverlap()
                  ? rewrite(
                      tag,
                      RowStep.NONE,
                      manifest.editsIn(tag).keySet(),
                      manifest,
                      registry,
                      working.baseline())
                  : changed;
            });
    PersistentMap<Tag, RowStep> newSteps = steps;
    PersistentMap<String, Problem> problems = refused;
    for (int i = 0; i < sources.size(); i++) {
      Tag tag = sources.get(i);
      RowStep step = rewritten.get(i).step;
      newSteps = step == RowStep.NONE ? newSteps.without(tag) : newSteps.with(tag, step);
      for (Collection<String> keys : List.of(bySource.get(tag), rewritten.get(i).keys)) {
        for (String key : keys) {
          problems = problems.without(key);
        }
      }
      for (Map.Entry<String, Problem> problem : rewritten.get(i).refused.entrySet()) {
        problems = problems.with(problem.getKey(), problem.getValue());
      }
      working.write(
          StepPosition.ROWS,
          tag,
          step.data().map(data -> new OverlayCatalog.Item(working.baseline().entry(tag), data)));
    }
    return new RowStage(newSteps, problems);
  }

  /** Whether an edit changed the bytes of its row. */
  public boolean wrote(ObjectEdit edit) {
    return stepOf(edit.target().source()).writers().containsKey(edit.key());
  }

  private RowStep stepOf(Tag tag) {
    return steps.getOrDefault(tag, RowStep.NONE);
  }

  private static Rewritten rewrite(
      Tag tag,
      RowStep from,
      Collection<String> keys,
      Manifest manifest,
      Registry registry,
      BaselineMemo.View baseline) {
    var writer = new RowStep.Writer(from, tag, baseline, registry);
    var problems = new HashMap<String, Problem>();
    keys.forEach(writer::erase);
    for (String key : keys) {
      try {
        if (manifest.edits().get(key) instanceof ObjectEdit edit) {
          writer.write(key, edit);
        }
      } catch (Refusal e) {
        problems.put(key, e.problem().about(key));
      }
    }
    return new Rewritten(writer.finish(), keys, problems);
  }
}
