package org.dawnsmith.team.internal.resolve;

import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Supplements;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.MergedSupplement;

/**
 * Gives a merge the labels of both its sides. Git merges {@code dawnsmith.json} by itself, which
 * drops the label of an edit that one side has reverted, although the other's may still win.
 */
final class LabelsOfEdits {
  private LabelsOfEdits() {}

  /** Each result has the labels of what it refers to. Outside a merge nothing changes. */
  static Merged carried(Merged merged, Workspace workspace) {
    if (!(workspace.git.flatMap(UnfinishedMerge::supplements).orElse(null)
        instanceof Supplements sides)) {
      return merged;
    }
    ObjectTitles titles =
        ObjectTitles.of(
            merged.ours(),
            merged.theirs(),
            Manifest.named("").withSupplement(MergedSupplement.read(sides.ours()).ours()),
            Manifest.named("").withSupplement(MergedSupplement.read(sides.theirs()).theirs()));
    return new Merged(titles.labelled(merged.ours()), titles.labelled(merged.theirs()));
  }
}
