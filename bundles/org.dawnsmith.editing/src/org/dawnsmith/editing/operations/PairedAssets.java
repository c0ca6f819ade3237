package org.dawnsmith.editing.operations;

import java.util.List;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fields.internal.Structures;
import org.dawnsmith.model.Asset;
import org.dawnsmith.packages.Tag;

/**
 * A texture, buffer or shader is a header and its data, which name each other in the entry table.
 * Assets derived from both halves of a pair become a pair themselves.
 */
final class PairedAssets {
  private PairedAssets() {}

  /**
   * Pairs the last asset with the newest one that still names the last one's base as its partner.
   */
  static void joinLast(List<Asset> assets, ProjectState project) {
    Asset last = assets.getLast();
    if (!(last.base() instanceof Asset.Base base)
        || !(last.entry() instanceof Asset.NativeEntry entry)
        || Structures.hasClass(project.game().entry(base.tag()))) {
      return;
    }
    for (int index = assets.size() - 2; index >= 0; index--) {
      Asset other = assets.get(index);
      if (other.base() instanceof Asset.Base otherBase
          && other.entry() instanceof Asset.NativeEntry otherEntry
          && otherBase.tag().value() == entry.reference()
          && otherEntry.reference() == base.tag().value()) {
        assets.set(index, naming(other, otherEntry, entry.tag()));
        assets.set(assets.size() - 1, naming(last, entry, otherEntry.tag()));
        return;
      }
    }
  }

  private static Asset naming(Asset asset, Asset.NativeEntry entry, Tag partner) {
    var paired =
        new Asset.NativeEntry(
            entry.packageId(),
            entry.index(),
            partner.value(),
            entry.typeInfo(),
            entry.name(),
            entry.aliases());
    return new Asset(asset.id(), asset.name(), asset.path(), asset.content(), paired, asset.base());
  }
}
