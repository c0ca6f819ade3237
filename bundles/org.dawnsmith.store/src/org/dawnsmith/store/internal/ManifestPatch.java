package org.dawnsmith.store.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.Differences;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/** What turns one manifest into another, as JSON. It holds only the items that differ. */
final class ManifestPatch {
  private static final String PUT = "put";
  private static final String DROP = "drop";
  private static final String LOOSE = "looseFiles";

  private ManifestPatch() {}

  static byte[] between(Manifest from, Manifest to) {
    Manifest old = bare(from);
    Differences changed = Differences.between(old, bare(to));
    var json = new JsonObject();
    json.addProperty("name", to.name());
    to.mod().ifPresent(mod -> json.add("mod", ModJson.write(mod)));
    // These two keep their order, so they are stored whole.
    if (!from.assets().equals(to.assets())) {
      json.add("assets", StudioJson.array(to.assets(), ManifestWriter::asset));
    }
    if (!from.bindings().equals(to.bindings())) {
      json.add("bindings", StudioJson.array(to.bindings(), ManifestWriter::binding));
    }
    json.add("changes", table(changed.changes(), (tag, change) -> ManifestWriter.change(change)));
    json.add("edits", table(changed.edits(), (key, edit) -> ManifestWriter.edit(edit)));
    json.add(
        "groups",
        table(changed.groups(), (id, group) -> GroupPatch.between(old.groups().get(id), group)));
    json.add("names", table(changed.names(), ManifestPatch::text));
    for (Section section : Section.values()) {
      List<Difference<String, String>> items =
          PersistentMap.copyOf(from.supplement().items(section))
              .differencesTo(PersistentMap.copyOf(to.supplement().items(section)));
      if (!items.isEmpty()) {
        json.add(section.name(), table(items, ManifestPatch::text));
      }
    }
    if (!changed.looseFiles().isEmpty()) {
      json.add(
          LOOSE,
          table(
              changed.looseFiles(),
              (path, file) -> text(path, Base64.getUrlEncoder().encodeToString(file.bytes()))));
    }
    return StudioJson.write(json, StudioJson.LF);
  }

  /** The result shares with the manifest what the patch leaves alone. */
  static Manifest apply(JsonValue patch, Manifest from) {
    Manifest old = bare(from);
    Manifest to =
        old.withName(patch.get("name").string()).withMod(patch.get("mod").orNull(ModJson::read));
    if (patch.get("assets").isPresent()) {
      to = to.withAssets(patch.get("assets").list(ManifestReader::asset));
    }
    if (patch.get("bindings").isPresent()) {
      to = to.withBindings(patch.get("bindings").list(ManifestReader::binding));
    }
    for (String tag : dropped(patch.get("changes"))) {
      to = to.withoutChange(Tag.parse(tag).orElseThrow(() -> patch.refusal("it is not a TAG")));
    }
    for (String id : dropped(patch.get("groups"))) {
      to = to.withoutGroup(id);
    }
    for (String key : dropped(patch.get("names"))) {
      to = to.withoutName(key);
    }
    for (Map.Entry<String, String> name : texts(patch.get("names"))) {
      to = to.withNames(Map.of(name.getKey(), name.getValue()));
    }
    if (patch.get(LOOSE).isPresent()) {
      to = to.withLooseFiles(apply(patch.get(LOOSE), from.looseFiles()));
    }
    return to.withoutEdits(dropped(patch.get("edits")))
        .withEdits(patch.get("edits").get(PUT).list(ManifestReader::edit))
        .withChanges(patch.get("changes").get(PUT).list(ManifestReader::change))
        .withGroups(patch.get("groups").get(PUT).list(group -> GroupPatch.apply(group, old)))
        .withSupplement(apply(patch, from.supplement()));
  }

  /** What the manifest's own file holds. Changing that then has no effect on the supplement. */
  private static Manifest bare(Manifest manifest) {
    return manifest.withSupplement(Supplement.EMPTY);
  }

  private static Supplement apply(JsonValue patch, Supplement from) {
    Supplement to = from;
    for (Section section : Section.values()) {
      JsonValue table = patch.get(section.name());
      if (table.isPresent()) {
        for (String key : dropped(table)) {
          to = to.without(section, key);
        }
        for (Map.Entry<String, String> item : texts(table)) {
          to = to.with(section, item.getKey(), item.getValue());
        }
      }
    }
    return to;
  }

  private static LooseFiles apply(JsonValue table, LooseFiles from) {
    var files = new TreeMap<>(from.byPath());
    dropped(table).forEach(files::remove);
    for (Map.Entry<String, String> file : texts(table)) {
      files.put(
          file.getKey(),
          LooseFile.of(file.getKey(), Base64.getUrlDecoder().decode(file.getValue())));
    }
    return LooseFolder.numbered(files);
  }

  private static <K, V> JsonObject table(
      List<Difference<K, V>> differences, BiFunction<K, V, JsonElement> write) {
    var put = new JsonArray();
    var drop = new JsonArray();
    for (Difference<K, V> difference : differences) {
      if (difference.after() instanceof V item) {
        put.add(write.apply(difference.key(), item));
      } else {
        drop.add(String.valueOf(difference.key()));
      }
    }
    var table = new JsonObject();
    table.add(PUT, put);
    table.add(DROP, drop);
    return table;
  }

  private static JsonElement text(String key, String value) {
    return ManifestWriter.name(Map.entry(key, value));
  }

  private static List<Map.Entry<String, String>> texts(JsonValue table) {
    return table.get(PUT).list(ManifestReader::name);
  }

  private static List<String> dropped(JsonValue table) {
    return table.get(DROP).list(JsonValue::string);
  }
}
