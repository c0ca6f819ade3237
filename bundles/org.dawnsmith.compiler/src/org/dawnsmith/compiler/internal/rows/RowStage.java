package org.dawnsmith.compiler.internal.rows;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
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
    readAhead(bySource.keySet(), working.baseline().installed());
    RowStage stage = this;
    for (var source : bySource.entrySet()) {
      Progress.checkCanceled(monitor);
      Tag tag = source.getKey();
      stage =
          stage.rewrite(
              tag, stepOf(tag), source.getValue(), manifest, registry, working.baseline());
      if (stepOf(tag).hasOverlap() || stage.stepOf(tag).hasOverlap()) {
        stage =
            stage.rewrite(
                tag,
                RowStep.NONE,
                manifest.editsIn(tag).keySet(),
                manifest,
                registry,
                working.baseline());
      }
      working.write(
          StepPosition.ROWS,
          tag,
          stage
              .stepOf(tag)
              .data()
              .map(data -> new OverlayCatalog.Item(working.baseline().entry(tag), data)));
    }
    return stage;
  }

  /** Whether an edit changed the bytes of its row. */
  public boolean wrote(ObjectEdit edit) {
    return stepOf(edit.target().source()).writers().containsKey(edit.key());
  }

  /** Decodes the game's blocks on all cores, since the rows are then written on one. */
  private static void readAhead(Set<Tag> sources, Catalog installed) {
    if (sources.size() > 1 && installed instanceof Installation game) {
      Parallel.map(
          List.copyOf(sources),
          tag -> {
            try {
              return game.read(tag).length();
            } catch (Refusal reportedWithItsEdits) {
              return 0;
            }
          });
    }
  }

  private RowStep stepOf(Tag tag) {
    return steps.getOrDefault(tag, RowStep.NONE);
  }

  private RowStage rewrite(
      Tag tag,
      RowStep from,
      Collection<String> keys,
      Manifest manifest,
      Registry registry,
      BaselineMemo.View baseline) {
    var writer = new RowStep.Writer(from, tag, baseline, registry);
    PersistentMap<String, Problem> problems = refused;
    keys.forEach(writer::erase);
    for (String key : keys) {
      problems = problems.without(key);
      try {
        if (manifest.edits().get(key) instanceof ObjectEdit edit) {
          writer.write(key, edit);
        }
      } catch (Refusal e) {
        problems = problems.with(key, e.problem().about(key));
      }
    }
    RowStep step = writer.finish();
    return new RowStage(
        step == RowStep.NONE ? steps.without(tag) : steps.with(tag, step), problems);
  }
}
