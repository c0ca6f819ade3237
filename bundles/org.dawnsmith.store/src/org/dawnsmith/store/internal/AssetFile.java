package org.dawnsmith.store.internal;

import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.delta.Delta;
import org.eclipse.jdt.annotation.Nullable;

/** An asset with the content of the file that stores it: its bytes, or their delta. */
public record AssetFile(Asset asset, byte[] content) {
  /**
   * @param base the installed bytes that it is derived from, if any
   */
  public static AssetFile of(
      String id,
      String name,
      byte[] bytes,
      Asset.@Nullable NativeEntry entry,
      @Nullable TagData base) {
    var content = new Fingerprint(Sha256.of(bytes), bytes.length);
    // An id that another editor made may hold anything.
    String fileId = id.replaceAll("[^A-Za-z0-9_-]", "_");
    if (base == null) {
      String path = "assets/" + fileId + "-" + content.sha256() + ".bin";
      return new AssetFile(new Asset(id, name, path, content, entry, null), bytes);
    }
    byte[] delta = DeltaJson.write(Delta.between(base.toArray(), bytes));
    return new AssetFile(
        new Asset(
            id,
            name,
            DeltaJson.path("added-" + fileId, delta),
            content,
            entry,
            new Asset.Base(base.tag(), Fingerprint.of(base))),
        delta);
  }
}
