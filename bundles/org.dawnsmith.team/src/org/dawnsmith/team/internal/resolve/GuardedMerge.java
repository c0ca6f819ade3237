package org.dawnsmith.team.internal.resolve;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.MergeGuard;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.MergedSupplement;

/** A merge that Git stopped at the {@link MergeGuard}, although it thinks the manifest merged. */
final class GuardedMerge {
  private GuardedMerge() {}

  /**
   * The manifests that went into the file, if Git is waiting at the guard and merged them by lines.
   *
   * @throws Refusal if it may have, and they cannot be found
   */
  static Optional<Inputs> inputs(Workspace workspace, JsonFile file) {
    if (!(workspace.git.orElse(null) instanceof UnfinishedMerge git)
        || git.holdsManifest()
        || ConflictMarkers.in(file) != null
        || git.supplementInputs().filter(GuardedMerge::conflictAtGuard).isEmpty()) {
      return Optional.empty();
    }
    for (Iterator<Inputs> all = git.likelyInputs().iterator(); all.hasNext(); ) {
      Inputs inputs = all.next();
      if (LineMerges.explains(List.of(inputs), file)) {
        return Optional.of(inputs);
      } else if (LineMerges.isMet(workspace.lineMerges().merge(inputs), file)) {
        return Optional.empty(); // By the driver, in a clone that has none for the supplement.
      }
    }
    throw Refusal.in(
        file.path(),
        "Git may have merged it by lines, and it is not just a merge of the last commit with another, so a change may have gone to the wrong object. Give the merge up with \"git reset --merge\", run \"dawnsmith git-setup\" and merge again. If you know that it is right, settle "
            + ProjectFolder.SUPPLEMENT
            + " by hand and \"git add\" it");
  }

  private static boolean conflictAtGuard(Inputs supplements) {
    return MergeGuard.conflicts(
        MergedSupplement.read(supplements.base()).guard(),
        MergedSupplement.read(supplements.ours()).guard(),
        MergedSupplement.read(supplements.theirs()).guard());
  }
}
