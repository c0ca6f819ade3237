package org.dawnsmith.store.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigInteger;
import java.util.Map;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.Nullable;

/** Writes a manifest with Studio's properties, in Studio's order. */
public final class ManifestWriter {
  private ManifestWriter() {}

  public static byte[] write(Manifest manifest, String lineEnd) {
    return StudioJson.write(json(manifest), lineEnd);
  }

  public static JsonObject json(Manifest manifest) {
    var json = new JsonObject();
    json.addProperty("version", manifest.version());
    json.addProperty("name", manifest.name());
    json.add("changes", StudioJson.array(manifest.changes().values(), ManifestWriter::change));
    json.add("addedAssets", StudioJson.array(manifest.assets(), ManifestWriter::asset));
    manifest.mod().ifPresent(mod -> json.add("mod", ModJson.write(mod)));
    addUnlessEmpty(
        json, "objectEdits", StudioJson.array(manifest.edits().values(), ManifestWriter::edit));
    addUnlessEmpty(
        json, "configBindings", StudioJson.array(manifest.bindings(), ManifestWriter::binding));
    addUnlessEmpty(
        json, "objectNames", StudioJson.array(manifest.names().entrySet(), ManifestWriter::name));
    addUnlessEmpty(
        json,
        "objectGroups",
        StudioJson.array(manifest.storedGroups().values(), ManifestWriter::group));
    return json;
  }

  static JsonElement change(Change change) {
    var json = new JsonObject();
    json.add("tagHash", StudioJson.unsigned(change.tag().value()));
    json.addProperty("packageName", change.packageName());
    addOriginal(json, change.original());
    json.addProperty("editedSize", change.result().size());
    json.addProperty("deltaPath", change.deltaPath());
    json.addProperty("resultSha256", change.result().sha256());
    return json;
  }

  static JsonElement asset(Asset asset) {
    var json = new JsonObject();
    Asset.Base base = asset.base();
    json.addProperty("id", asset.id());
    json.addProperty("name", asset.name());
    json.addProperty("path", asset.path());
    json.addProperty("sha256", asset.content().sha256());
    json.addProperty("size", asset.content().size());
    json.add("native", asset.entry() instanceof Asset.NativeEntry entry ? entry(entry) : null);
    json.add("baseTagHash", base == null ? null : StudioJson.unsigned(base.tag().value()));
    addOriginal(json, base == null ? null : base.original());
    return json;
  }

  private static JsonElement entry(Asset.NativeEntry entry) {
    var json = new JsonObject();
    json.addProperty("packageId", entry.packageId());
    json.add("reference", StudioJson.unsigned(entry.reference()));
    json.add("typeInfo", StudioJson.unsigned(entry.typeInfo()));
    json.addProperty("name", entry.name());
    json.addProperty("entryIndex", entry.index());
    addUnlessEmpty(
        json,
        "wideHashes",
        StudioJson.array(entry.aliases(), alias -> new JsonPrimitive(Numbers.hex(alias))));
    return json;
  }

  static JsonElement edit(ObjectEdit edit) {
    var json = new JsonObject();
    json.addProperty("kind", edit.kind());
    json.add("target", row(edit.target()));
    if (edit.name() instanceof String name) {
      json.addProperty("name", name);
    }
    addValues(json, edit.values());
    if (edit.model() instanceof Tag model) {
      json.add("model", StudioJson.unsigned(model.value()));
    }
    return json;
  }

  /** Adds the values that are set, under the names that a manifest gives them. */
  public static void addValues(JsonObject json, Values values) {
    if (values.position() instanceof Vec3 position) {
      json.add("position", vector(position));
    }
    if (values.rotation() instanceof Quat q) {
      json.add("rotation", StudioJson.floats(q.x(), q.y(), q.z(), q.w()));
    }
    if (values.scale() instanceof Float scale) {
      json.addProperty("scale", scale);
    }
    if (values.bounds() instanceof Box bounds) {
      json.add("minimum", vector(bounds.min()));
      json.add("maximum", vector(bounds.max()));
    }
  }

  static JsonElement row(RowRef row) {
    var json = new JsonObject();
    json.add("sourceTag", StudioJson.unsigned(row.source().value()));
    json.addProperty("layout", row.layout());
    json.addProperty("offset", row.offset());
    json.addProperty("length", row.length());
    json.addProperty("index", row.index());
    json.addProperty("identity", new BigInteger(Long.toUnsignedString(row.identity())));
    json.addProperty("originalSha256", row.sha256());
    return json;
  }

  static JsonElement binding(ConfigBinding binding) {
    var json = new JsonObject();
    json.addProperty("key", binding.key());
    json.addProperty("type", binding.type().toString());
    json.add("tagHash", StudioJson.unsigned(binding.tag().value()));
    json.addProperty("addedAssetId", binding.assetId());
    json.add("classHash", StudioJson.unsigned(ConfigBinding.RESOURCE_CLASS));
    addOriginal(json, binding.original());
    json.add("site", site(binding.site()));
    return json;
  }

  private static JsonElement site(BindingSite site) {
    var json = new JsonObject();
    json.addProperty("profile", site.profile());
    json.addProperty("rowOffset", site.rowOffset());
    json.addProperty("ownerIndex", site.ownerIndex());
    json.addProperty("componentIndex", site.componentIndex());
    json.addProperty("poolOffset", site.poolOffset());
    json.addProperty("guardSha256", site.guardSha256());
    json.add("literalBits", StudioJson.unsigned(site.literalBits()));
    json.addProperty("name", site.name());
    return json;
  }

  static JsonElement name(Map.Entry<String, String> name) {
    var json = new JsonObject();
    json.addProperty("key", name.getKey());
    json.addProperty("name", name.getValue());
    return json;
  }

  static JsonElement group(ObjectGroup group) {
    var json = new JsonObject();
    json.addProperty("id", group.id());
    json.addProperty("name", group.name());
    json.add("members", StudioJson.array(group.members(), ManifestWriter::row));
    addUnlessEmpty(json, "collisionParts", StudioJson.strings(group.parts()));
    return json;
  }

  private static JsonArray vector(Vec3 v) {
    return StudioJson.floats(v.x(), v.y(), v.z());
  }

  private static void addOriginal(JsonObject json, @Nullable Fingerprint original) {
    json.addProperty("originalSha256", original == null ? null : original.sha256());
    json.addProperty("originalSize", original == null ? null : Long.valueOf(original.size()));
  }

  private static void addUnlessEmpty(JsonObject json, String name, JsonArray list) {
    if (!list.isEmpty()) {
      json.add(name, list);
    }
  }
}
