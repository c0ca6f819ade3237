package org.dawnsmith.team.internal.resolve;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.HandEdits;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Supplements;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.MergedSupplement;
import org.dawnsmith.team.internal.merge.Salvage;
import org.dawnsmith.team.internal.merge.Side;

/**
 * Gives a model that comes from one side that side's record of {@link HandEdits}. Git merges the
 * records by themselves, so a side that imports the model again would drop the other's.
 */
final class RecordsOfModels {
  private RecordsOfModels() {}

  /**
   * @param start before any of its conflicts was settled
   */
  static Merged carried(Merged start, Merged settled, Workspace workspace) {
    if (settled.ours().assetGroups().isEmpty()
        || !(workspace.git.flatMap(UnfinishedMerge::supplements).orElse(null)
            instanceof Supplements supplements)) {
      return settled;
    }
    // The file no longer has both sides if its markers were deleted by hand.
    Merged sides =
        workspace.git.flatMap(UnfinishedMerge::inputs).map(RecordsOfModels::sides).orElse(start);
    Merged result = settled;
    for (Side side : Side.values()) {
      Manifest records =
          Manifest.named("")
              .withSupplement(
                  MergedSupplement.read(side.of(supplements.ours(), supplements.theirs())).ours());
      for (AssetGroup model : sides.of(side).assetGroups()) {
        if (has(settled.ours(), model)
            && has(settled.theirs(), model)
            && !has(sides.of(side.other()), model)) {
          result =
              new Merged(
                  with(result.ours(), model, records), with(result.theirs(), model, records));
        }
      }
    }
    return result;
  }

  private static Merged sides(Inputs inputs) {
    return new Merged(
        Salvage.asAncestor(inputs.ours()).ours(), Salvage.asAncestor(inputs.theirs()).theirs());
  }

  /** With the same bytes, under any name. */
  private static boolean has(Manifest manifest, AssetGroup model) {
    Optional<AssetGroup> same =
        manifest.assetGroups().stream()
            .filter(group -> group.head().id().equals(model.head().id()))
            .findFirst();
    return same.isPresent() && contents(same.get()).equals(contents(model));
  }

  private static Map<String, Fingerprint> contents(AssetGroup model) {
    return model.parts().stream()
        .collect(Collectors.toMap(Asset::id, Asset::content, (first, repeat) -> first));
  }

  private static Manifest with(Manifest manifest, AssetGroup model, Manifest records) {
    Manifest result = HandEdits.forgetting(manifest, model.parts());
    for (Asset part : model.parts()) {
      for (String digest : HandEdits.imported(records, part)) {
        result = HandEdits.recording(result, model, part, digest);
      }
    }
    return result;
  }
}
