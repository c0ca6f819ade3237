package org.dawnsmith.team.internal.resolve;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.MergeGuard;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.MergedSupplement;
import org.dawnsmith.team.internal.merge.Salvage;
import org.dawnsmith.team.internal.merge.Side;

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
    var candidates = new ArrayList<Inputs>();
    for (Iterator<Inputs> all = git.likelyInputs().iterator(); all.hasNext(); ) {
      Inputs inputs = all.next();
      if (LineMerges.explains(List.of(inputs), file)) {
        return Optional.of(inputs);
      } else if (LineMerges.isMet(workspace.lineMerges().merge(inputs), file)) {
        return Optional.empty(); // By the driver, in a clone that has none for the supplement.
      }
      candidates.add(inputs);
    }
    for (Inputs inputs : candidates) {
      Optional<Inputs> withOtherEdits = withOtherEdits(inputs, Salvage.asAncestor(file).ours());
      if (withOtherEdits.isPresent()) {
        return withOtherEdits;
      }
    }
    throw Refusal.in(
        file.path(),
        "Git may have merged it by lines, and it has other edits too, so a change may have gone to the wrong object. Read \"git diff HEAD\" and correct this file, then delete one side of the markers in "
            + ProjectFolder.SUPPLEMENT
            + " and \"git add\" both. Aborting the merge would also drop whatever was staged before it");
  }

  /**
   * For a manifest with edits that no commit has, such as those staged before a stash was popped.
   * If each of their changes is accounted for, none can have gone astray unseen.
   */
  private static Optional<Inputs> withOtherEdits(Inputs inputs, Manifest actual) {
    if (inputs.base().text().isBlank()) {
      return Optional.empty();
    }
    StrayValues strays = StrayValues.of(inputs);
    Merged mended = strays.mend(actual).orElseGet(() -> Merged.of(actual));
    var base = new ManifestItems(Salvage.asAncestor(inputs.base()).ours());
    var theirs = new ManifestItems(Merged.read(inputs.theirs()).theirs());
    for (Side side : Side.values()) {
      var found = new ManifestItems(side.of(mended.ours(), mended.theirs()));
      var meant = new ManifestItems(side.of(strays.meant().ours(), strays.meant().theirs()));
      for (Item item : ManifestItems.differing(base, theirs)) {
        if (!found.agrees(meant, item)) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(strays.continuing(mended.ours()));
  }

  private static boolean conflictAtGuard(Inputs supplements) {
    return MergeGuard.conflicts(
        MergedSupplement.read(supplements.base()).guard(),
        MergedSupplement.read(supplements.ours()).guard(),
        MergedSupplement.read(supplements.theirs()).guard());
  }
}
