package org.dawnsmith.editing.operations;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;

/** Finding and removing the assets of a project; {@link AssetImport} adds them. */
public final class Assets {
  private Assets() {}

  /**
   * The asset with that id or, failing that, that file name.
   *
   * @throws Refusal if several have the name
   */
  public static Optional<Asset> find(Manifest manifest, String nameOrId) {
    Optional<Asset> byId =
        manifest.assets().stream().filter(asset -> asset.id().equals(nameOrId)).findFirst();
    List<Asset> named =
        manifest.assets().stream().filter(asset -> asset.name().equals(nameOrId)).toList();
    if (byId.isEmpty() && named.size() > 1) {
      String ids = named.stream().map(Asset::id).collect(Collectors.joining(", "));
      throw new Refusal(
          "Several assets are named " + Texts.quote(nameOrId) + "; use one of their ids: " + ids);
    }
    return byId.or(() -> named.stream().findFirst());
  }

  /**
   * Removes an asset, or the {@link AssetGroup} that it heads. The others keep their entry numbers.
   */
  public static Operation remove(String nameOrId) {
    return new Operation(
        "Remove Asset",
        draft -> {
          Manifest manifest = draft.manifest();
          Asset asset =
              find(manifest, nameOrId)
                  .orElseThrow(
                      () -> new Refusal("The project has no asset " + Texts.quote(nameOrId)));
          if (asset.tag().flatMap(manifest::assetGroup).orElse(null) instanceof AssetGroup group) {
            if (!group.head().equals(asset)) {
              throw new Refusal(
                  "The asset "
                      + Texts.quote(asset.name())
                      + " is a part of the "
                      + group.label()
                      + " ("
                      + group.tag()
                      + "), which can be removed only as a whole");
            }
            draft.perform(AssetGroups.delete(group.tag().toString(), false));
            return;
          }
          for (ObjectEdit edit : manifest.edits().values()) {
            if (edit.model() instanceof Tag model && asset.tag().equals(Optional.of(model))) {
              throw edit.refusal(
                  "it shows the asset "
                      + Texts.quote(asset.name())
                      + "; revert it before removing the asset");
            }
          }
          draft.set(
              manifest.withAssets(
                  manifest.assets().stream().filter(other -> other != asset).toList()));
        });
  }
}
