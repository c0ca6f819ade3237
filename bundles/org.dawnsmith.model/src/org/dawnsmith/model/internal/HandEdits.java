package org.dawnsmith.model.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.packages.Tag;

/**
 * Tells which parts of a model were changed after its import, by whatever program: those whose
 * digest is none that an import has recorded. A digest is in its item's key, so records never
 * conflict, and a merge or a kill may leave a part with several.
 */
public final class HandEdits {
  private static final int DIGITS = 16;

  private final AssetGroup model;
  private final Function<Asset, byte[]> reader;
  private final Map<Tag, Tag> standIns = new HashMap<>();

  public HandEdits(AssetGroup model, Function<Asset, byte[]> reader) {
    this.model = model;
    this.reader = reader;
    model
        .parts()
        .forEach(
            part -> standIns.put(part.tag().orElseThrow(), new Tag(model.roleOf(part).hashCode())));
  }

  /** The roles of the parts that were changed, or of which there is no record. */
  public List<String> in(Manifest manifest) {
    return model.parts().stream()
        .filter(part -> !imported(manifest, part).contains(digest(part)))
        .map(model::roleOf)
        .toList();
  }

  /** The digests of what imports made of a part. */
  public static Set<String> imported(Manifest manifest, Asset part) {
    String prefix = part.id() + "/";
    return manifest.supplement().items(Section.IMPORTED).keySet().stream()
        .filter(key -> key.startsWith(prefix))
        .map(key -> key.substring(prefix.length()))
        .collect(Collectors.toSet());
  }

  /** The digest of the bytes that a part has now; empty if they cannot be read. */
  public String digest(Asset part) {
    try {
      return AssetLinks.canHoldTags(part)
          ? digest(part, reader.apply(part))
          : part.content().sha256().substring(0, DIGITS);
    } catch (Refusal reportedByChecks) {
      return "";
    }
  }

  /** The model's own tags count by their roles in it, so that the model can be renumbered. */
  public String digest(Asset part, byte[] bytes) {
    return Sha256.of(AssetLinks.canHoldTags(part) ? AssetLinks.following(bytes, standIns) : bytes)
        .substring(0, DIGITS);
  }

  /** Records a digest of what an import made of a part. */
  public static Manifest recording(Manifest manifest, AssetGroup model, Asset part, String digest) {
    return manifest.withSupplement(
        manifest.supplement().with(Section.IMPORTED, part.id() + "/" + digest, model.roleOf(part)));
  }

  /** Without any record of the parts. */
  public static Manifest forgetting(Manifest manifest, List<Asset> parts) {
    Supplement rest = manifest.supplement();
    for (Asset part : parts) {
      for (String digest : imported(manifest, part)) {
        rest = rest.without(Section.IMPORTED, part.id() + "/" + digest);
      }
    }
    return manifest.withSupplement(rest);
  }
}
