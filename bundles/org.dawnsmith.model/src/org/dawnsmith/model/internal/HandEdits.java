package org.dawnsmith.model.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;

/**
 * The record of which parts of a model were changed after its import. It holds the SHA-256 of each
 * as it was imported, by which the next import tells the user's changes from the file's.
 */
public final class HandEdits {
  private HandEdits() {}

  /** By role, the SHA-256 as imported of each part that was changed. */
  public static Map<String, String> of(Manifest manifest, AssetGroup model) {
    Map<String, String> all = manifest.supplement().items(Section.HAND_EDITS);
    var found = new LinkedHashMap<String, String>();
    for (Asset part : model.parts()) {
      // A merge can take the record from one side, and the unchanged model from the other.
      if (all.get(part.id()) instanceof String imported
          && !imported.equals(part.content().sha256())) {
        found.put(model.roleOf(part), imported);
      }
    }
    return found;
  }

  /** Records that an asset gets other bytes, if it is a part of a model. */
  public static Manifest noting(Manifest manifest, Asset asset, Fingerprint next) {
    if (asset
        .tag()
        .flatMap(manifest::assetGroup)
        .filter(group -> group.kind() == AssetGroup.Kind.MODEL)
        .isEmpty()) {
      return manifest;
    }
    Map<String, String> all = manifest.supplement().items(Section.HAND_EDITS);
    return with(manifest, asset, all.getOrDefault(asset.id(), asset.content().sha256()), next);
  }

  /** Records what an import made of a part, unless the part has just those bytes. */
  public static Manifest with(Manifest manifest, Asset part, String imported, Fingerprint content) {
    return imported.equals(content.sha256())
        ? forgetting(manifest, List.of(part))
        : manifest.withSupplement(
            manifest.supplement().with(Section.HAND_EDITS, part.id(), imported));
  }

  /** The parts then count as imported, so the next import replaces them. */
  public static Manifest forgetting(Manifest manifest, List<Asset> parts) {
    Supplement rest = manifest.supplement();
    for (Asset part : parts) {
      rest = rest.without(Section.HAND_EDITS, part.id());
    }
    return manifest.withSupplement(rest);
  }
}
