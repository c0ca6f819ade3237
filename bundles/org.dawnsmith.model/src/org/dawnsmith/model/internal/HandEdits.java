package org.dawnsmith.model.internal;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.packages.Tag;

/**
 * The record of which parts of a model were changed after its import. It holds a digest of each as
 * it was imported, by which the next import tells the user's changes from the file's.
 */
public final class HandEdits {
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

  /** By role, the digest as imported of each part that was changed. */
  public Map<String, String> in(Manifest manifest) {
    Map<String, String> all = manifest.supplement().items(Section.HAND_EDITS);
    var found = new LinkedHashMap<String, String>();
    for (Asset part : model.parts()) {
      // A merge can take the record from one side, and the unchanged model from the other.
      if (all.get(part.id()) instanceof String imported && !imported.equals(digest(part))) {
        found.put(model.roleOf(part), imported);
      }
    }
    return found;
  }

  /** The digest of the bytes that a part has now. */
  public String digest(Asset part) {
    return AssetLinks.canHoldTags(part)
        ? digest(part, reader.apply(part))
        : part.content().sha256();
  }

  /** A SHA-256 in which the model's own tags count by their roles, so that it can be renumbered. */
  public String digest(Asset part, byte[] bytes) {
    return Sha256.of(AssetLinks.canHoldTags(part) ? AssetLinks.following(bytes, standIns) : bytes);
  }

  /** Records that a part gets other bytes. */
  public Manifest noting(Manifest manifest, Asset part, byte[] next) {
    String imported =
        manifest.supplement().items(Section.HAND_EDITS).get(part.id()) instanceof String noted
            ? noted
            : digest(part);
    return imported.equals(digest(part, next))
        ? forgetting(manifest, List.of(part))
        : with(manifest, part, imported);
  }

  /** Records the digest of what an import made of a part that has other bytes. */
  public static Manifest with(Manifest manifest, Asset part, String imported) {
    return manifest.withSupplement(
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
