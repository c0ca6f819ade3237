package org.dawnsmith.mods.internal.build;

import com.google.gson.JsonObject;
import java.util.Locale;
import java.util.SequencedMap;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.content.JsonFields;
import org.dawnsmith.mods.internal.install.ModManifestWriter;
import org.dawnsmith.mods.internal.merge.Growth;
import org.dawnsmith.mods.internal.merge.MergeData;
import org.dawnsmith.mods.internal.merge.MergeEntry;
import org.dawnsmith.store.internal.json.StudioJson;

/** The two JSON files of a build. */
final class BuildJson {
  private static final String TRUST =
      "These packages are not signed. Only a game that runs Sunrise loads them.";

  private BuildJson() {}

  static byte[] receipt(Receipt receipt) {
    return StudioJson.write(toJson(receipt), StudioJson.LF);
  }

  private static JsonObject toJson(Receipt receipt) {
    Receipt.Contents contents = receipt.contents();
    Receipt.Loading loading = receipt.loading();
    var fields =
        new JsonFields()
            .put("version", 1)
            .text("project", receipt.project())
            .objects("packages", receipt.packages(), BuildJson::packageInfo)
            .objects("addedAssets", contents.addedAssets(), BuildJson::asset)
            .objects("generatedAssets", contents.generatedAssets(), BuildJson::asset)
            .objects("tagFiles", contents.tagFiles(), BuildJson::asset)
            .objects("configBindings", contents.configBindings(), BuildJson::binding)
            .objects(
                "objectEdits",
                contents.objectEdits(),
                (json, edit) ->
                    json.text("target", edit.target())
                        .text("name", edit.name())
                        .text("change", edit.change())
                        .texts("tags", edit.tags()))
            .texts("objectEditNotes", contents.objectEditNotes())
            .objects(
                "sourceAssetsNotBuilt",
                contents.sourceAssetsNotBuilt(),
                (json, asset) -> json.text("id", asset.id()).text("name", asset.name()))
            .objects(
                "dependencyEdits",
                loading.dependencyEdits(),
                (json, edit) ->
                    json.text("package", edit.packageFile())
                        .put("record", edit.record())
                        .text("source", edit.source())
                        .text("added", edit.added()))
            .put("dependencyTablesSkipped", loading.dependencyTablesSkipped())
            .objects(
                "addedAssetsInNoRecord",
                loading.addedAssetsInNoRecord(),
                (json, asset) -> json.text("id", asset.id()).text("tag", asset.tag()))
            .objects("manifestEdits", loading.manifestEdits(), BuildJson::manifestEdit)
            .objects("rootManifests", loading.rootManifests(), BuildJson::rootManifest)
            .texts("requiredPredecessors", receipt.requiredPredecessors())
            .texts("replacesInstalledFiles", receipt.replacesInstalledFiles())
            .objects(
                "mergeSidecars",
                receipt.mergeSidecars(),
                (json, sidecar) ->
                    json.text("path", sidecar.path())
                        .text("packagePath", sidecar.packagePath())
                        .text("sha256", sidecar.sha256()))
            .text("trust", TRUST);
    // Without plugins, a receipt has just the fields of Studio's.
    if (!receipt.plugins().isEmpty()) {
      fields.objects(
          "plugins",
          receipt.plugins().entrySet(),
          (json, plugin) -> json.text("id", plugin.getKey()).text("version", plugin.getValue()));
    }
    return fields.object();
  }

  /** The merge data of each package file, for people to read. It holds no bytes of the game. */
  static byte[] sidecars(SequencedMap<String, MergeData> byPackage) {
    var root =
        new JsonFields()
            .objects(
                "packages",
                byPackage.entrySet(),
                (json, item) ->
                    json.text("package", item.getKey())
                        .objects("targets", item.getValue().targets(), BuildJson::target)
                        .objects("entries", item.getValue().entries(), BuildJson::mergeEntry));
    return StudioJson.write(root.object(), StudioJson.LF);
  }

  private static void packageInfo(JsonFields json, Receipt.PackageInfo info) {
    json.text("path", info.path())
        .put("packageId", info.packageId())
        .put("patchId", info.patchId())
        .put("entryCount", info.entryCount())
        .put("blockCount", info.blockCount())
        .text("sha256", info.sha256());
  }

  private static void asset(JsonFields json, Receipt.BuiltAsset asset) {
    json.text("id", asset.id())
        .unsigned("tagHash", asset.tag().value())
        .text("packageFile", asset.packageFile());
  }

  private static void binding(JsonFields json, BoundSite site) {
    boolean property = site.binding().site().profile().equals(BindingSite.PROPERTY);
    ModManifestWriter.resource(json, site)
        .put("offset", site.valueOffset())
        .text("type", site.binding().type())
        .put("propertyOffset", property ? site.rowOffset() : null)
        .put("poolOffset", property ? site.binding().site().poolOffset() : null)
        .put("bindingOffset", property ? null : site.rowOffset());
  }

  private static void manifestEdit(JsonFields json, Receipt.ManifestEdit edit) {
    json.text("manifest", edit.manifest())
        .text("package", edit.packageName())
        .text("source", edit.source())
        .text("added", edit.added())
        .text("reason", edit.reason());
  }

  private static void rootManifest(JsonFields json, Receipt.RootManifest made) {
    json.text("root", made.root())
        .text("manifest", made.manifest())
        .text("sourceManifest", made.sourceManifest())
        .texts("addedEntries", made.addedEntries())
        .texts("retainedDependencies", made.retainedDependencies());
  }

  private static void target(JsonFields json, Growth growth) {
    json.text("table", growth.table().tag())
        .put("field", growth.table().field())
        .put("stockRows", growth.stockRows())
        .put("builtRows", growth.builtRows());
  }

  private static void mergeEntry(JsonFields json, MergeEntry entry) {
    json.text("tag", entry.tag())
        .text("kind", entry.kind().name().toLowerCase(Locale.ROOT))
        .put("stockSize", (int) entry.stock().size())
        .put("builtSize", entry.builtSize())
        .put("diffCount", entry.diffs().count())
        .objects(
            "ops",
            entry.ops(),
            (array, op) ->
                array
                    .put("field", op.stockField())
                    .put("stockRows", op.stock().count())
                    .put("builtRows", op.built().count()))
        .objects(
            "sites",
            entry.sites(),
            (field, site) ->
                field
                    .put("offset", site.offset())
                    .put("width", site.width())
                    .text("table", site.target().table().tag()));
  }
}
