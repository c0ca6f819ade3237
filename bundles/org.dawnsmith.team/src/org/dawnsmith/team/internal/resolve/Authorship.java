package org.dawnsmith.team.internal.resolve;

import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.model.Asset;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.Salvage;
import org.dawnsmith.team.internal.merge.Side;
import org.eclipse.jdt.annotation.Nullable;

/** Which side of the merge that Git has stopped at changed an item. */
record Authorship(ManifestItems base, ManifestItems ours, ManifestItems theirs) {
  /** Empty without such a merge. */
  static Optional<Authorship> of(Workspace workspace) {
    return workspace
        .git
        .flatMap(UnfinishedMerge::inputs)
        .map(
            inputs ->
                new Authorship(
                    itemsOf(inputs.base()), itemsOf(inputs.ours()), itemsOf(inputs.theirs())));
  }

  boolean isBy(Side side, Item item) {
    return !Objects.equals(contentOf(base, item), contentOf(side.of(ours, theirs), item));
  }

  boolean isOnlyBy(Side side, Item item) {
    return isBy(side, item) && !isBy(side.other(), item);
  }

  /** A new name changes no bytes. */
  private static @Nullable Object contentOf(ManifestItems version, Item item) {
    return version.get(item) instanceof Asset asset ? asset.content() : version.get(item);
  }

  private static ManifestItems itemsOf(JsonFile file) {
    return file.text().isBlank()
        ? new ManifestItems()
        : new ManifestItems(Salvage.asAncestor(file).ours());
  }
}
