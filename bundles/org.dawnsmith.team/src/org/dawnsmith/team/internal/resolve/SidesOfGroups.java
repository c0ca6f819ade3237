package org.dawnsmith.team.internal.resolve;

import java.util.Optional;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Supplements;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.MergedSupplement;
import org.dawnsmith.team.internal.merge.Salvage;
import org.dawnsmith.team.internal.merge.WholeGroups;

/** Finds the projects that went into a merge, for {@link WholeGroups}. */
final class SidesOfGroups {
  private SidesOfGroups() {}

  /** With each conflict about a group widened to all of it. Outside a merge nothing changes. */
  static Merged widened(Merged merged, Workspace workspace, JsonFile file) {
    if (merged.conflicts().stream().allMatch(conflict -> conflict.groups().isEmpty())
        || !(workspace.git.orElse(null) instanceof UnfinishedMerge git)
        || !(manifests(workspace, file).orElse(null) instanceof Inputs inputs)
        || inputs.base().text().isBlank()) {
      return merged;
    }
    Optional<Supplements> sides = git.supplements();
    Supplement joined = merged.ours().supplement();
    Supplement old = git.supplementInputs().map(each -> read(each.base())).orElse(Supplement.EMPTY);
    return WholeGroups.widened(
        manifest(inputs.base(), old),
        new Merged(
            manifest(inputs.ours(), sides.map(each -> read(each.ours())).orElse(joined)),
            manifest(inputs.theirs(), sides.map(each -> read(each.theirs())).orElse(joined))),
        merged);
  }

  /** The manifests of a merge that has stopped at either file. */
  static Optional<Inputs> manifests(Workspace workspace, JsonFile file) {
    return workspace.git.flatMap(
        git ->
            git.holdsManifest()
                ? git.inputs()
                : git.supplementInputs()
                    .flatMap(
                        stopped ->
                            workspace
                                .guardedInputs(file)
                                .or(() -> git.likelyInputs().findFirst())));
  }

  private static Manifest manifest(JsonFile file, Supplement supplement) {
    return Salvage.asAncestor(file).ours().withSupplement(supplement);
  }

  private static Supplement read(JsonFile file) {
    return MergedSupplement.read(file).ours();
  }
}
