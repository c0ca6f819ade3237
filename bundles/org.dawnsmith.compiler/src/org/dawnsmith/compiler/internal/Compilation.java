package org.dawnsmith.compiler.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.internal.bindings.BindingStage;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.compiler.internal.rows.RowStage;
import org.dawnsmith.compiler.internal.steps.BaselineMemo;
import org.dawnsmith.compiler.internal.steps.Steps;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;

/**
 * All that one compile hands to the next.
 *
 * @param refused for each rule, the edits that it refused, by key
 * @param addedAndRemoved the additions and removals that compiled, by key
 * @param implied those that rules imply, by key
 */
record Compilation(
    Registry registry,
    BaselineMemo memo,
    Manifest manifest,
    CompilePurpose purpose,
    Steps steps,
    RowStage rows,
    List<PersistentMap<String, Problem>> refused,
    BindingStage bindings,
    PersistentMap<String, ObjectEdit> addedAndRemoved,
    PersistentMap<String, ObjectEdit> implied) {

  /** The compile of a project with nothing in it. */
  static Compilation empty(Registry registry, BaselineMemo memo, CompilePurpose purpose) {
    return new Compilation(
        registry,
        memo,
        Manifest.named(""),
        purpose,
        Steps.NONE,
        RowStage.NONE,
        Collections.nCopies(registry.rules().size(), PersistentMap.empty()),
        BindingStage.NONE,
        PersistentMap.empty(),
        PersistentMap.empty());
  }

  Baseline baseline() {
    return memo.baseline();
  }

  /**
   * Whether the same rules run for another manifest, and generated entries get the same packages.
   */
  boolean leadsTo(Manifest next, CompilePurpose nextPurpose) {
    return purpose.equals(nextPurpose)
        && PackageIds.identityOf(manifest).equals(PackageIds.identityOf(next))
        && (manifest.assets() == next.assets() || shapesIn(manifest).equals(shapesIn(next)));
  }

  /** Only the assets' names tie a shape to its model, and the baseline does not know those. */
  private static Map<Tag, Tag> shapesIn(Manifest project) {
    var shapes = new HashMap<Tag, Tag>();
    project
        .assetGroups()
        .forEach(group -> group.shape().ifPresent(shape -> shapes.put(group.tag(), shape)));
    return shapes;
  }

  /** The baseline's, then the edits' by key, then the bindings'. */
  List<Problem> problems() {
    var ofEdits = new TreeMap<String, Problem>(rows.refused());
    refused.forEach(ofEdits::putAll);
    stuckCollision()
        .forEach((key, reason) -> ofEdits.put(key, withWayOut(reason, manifest.edits().get(key))));
    var all = new ArrayList<>(baseline().problems());
    all.addAll(ofEdits.values());
    all.addAll(bindings.problems());
    return List.copyOf(all);
  }

  /** The refusals that letting collision stay would lift, by edit key. */
  Map<String, Problem> stuckCollision() {
    var stuck = new TreeMap<String, Problem>();
    for (int stage = 0; stage < refused.size(); stage++) {
      InstalledRule rule = registry.rules().get(stage);
      for (Map.Entry<String, Problem> refusal : refused.get(stage).entrySet()) {
        // A file that cannot be read now is no reason to give up collision.
        if (refusal.getValue().file() == null
            && rule.makesCollisionFollow(manifest.edits().get(refusal.getKey()))) {
          stuck.put(refusal.getKey(), refusal.getValue());
        }
      }
    }
    return stuck;
  }

  private static Problem withWayOut(Problem reason, ObjectEdit edit) {
    return Problem.error(
            reason.message().replaceFirst("\\.$", "")
                + ". To keep the edit and leave collision as it is, run: dawnsmith "
                + (edit.isRemoval() ? "remove " : "set ")
                + edit.object()
                + " --collision stays")
        .about(edit.key());
  }
}
