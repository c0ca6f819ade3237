package org.dawnsmith.store.internal;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/** The {@code mod} object of a manifest, which differs in detail from an installed mod's file. */
public final class ModJson {
  private static final List<String> PROPERTIES =
      List.of(
          "id",
          "version",
          "name",
          "description",
          "authors",
          "src",
          "dependencies",
          "incompatible",
          "cheat",
          "config");

  private ModJson() {}

  public static JsonObject write(ModDetails mod) {
    var json = new JsonObject();
    json.addProperty("id", mod.id());
    json.addProperty("version", mod.version());
    json.addProperty("name", mod.name());
    json.addProperty("description", mod.description());
    json.add("authors", mod.authors() == null ? null : StudioJson.strings(mod.authorNames()));
    json.addProperty("src", mod.src());
    json.add(
        "dependencies",
        mod.dependencies() == null ? null : StudioJson.array(mod.requiredMods(), ModJson::write));
    json.add(
        "incompatible",
        mod.incompatible() == null ? null : StudioJson.strings(mod.incompatibleMods()));
    if (mod.cheat()) {
      json.addProperty("cheat", true);
    }
    if (mod.config() != null) {
      json.add("config", StudioJson.array(mod.settings(), ModJson::write));
    }
    return json;
  }

  static ModDetails read(JsonValue json) {
    return details(only(json), ModJson::setting);
  }

  /** Refuses any property but those of the mod details and these. */
  public static JsonValue only(JsonValue json, String... others) {
    return json.only(Stream.concat(PROPERTIES.stream(), Stream.of(others)).toArray(String[]::new));
  }

  /**
   * The properties that a manifest and an installed mod's file share; each has its own form of a
   * setting.
   */
  public static ModDetails details(
      JsonValue json, Function<JsonValue, ModDetails.Setting> setting) {
    return new ModDetails(
        json.get("id").stringOrEmpty(),
        json.get("version").stringOrEmpty(),
        json.get("name").stringOrEmpty(),
        json.get("description").orNull(JsonValue::string),
        json.get("authors").orNull(list -> list.list(JsonValue::string)),
        json.get("src").orNull(JsonValue::string),
        json.get("dependencies").orNull(list -> list.list(ModJson::dependency)),
        json.get("incompatible").orNull(list -> list.list(JsonValue::string)),
        json.get("cheat").bool(),
        json.get("config").orNull(list -> list.list(setting)));
  }

  private static JsonElement write(ModDetails.Dependency dependency) {
    var json = new JsonObject();
    json.addProperty("id", dependency.id());
    json.addProperty("minVersion", dependency.minVersion());
    json.addProperty("maxVersion", dependency.maxVersion());
    return json;
  }

  private static JsonElement write(ModDetails.Setting setting) {
    var json = new JsonObject();
    json.addProperty("key", setting.key());
    json.addProperty("type", setting.type().toString());
    json.addProperty("default", setting.defaultValue());
    json.addProperty("name", setting.name());
    return json;
  }

  private static ModDetails.Dependency dependency(JsonValue json) {
    json.only("id", "minVersion", "maxVersion");
    return new ModDetails.Dependency(
        json.get("id").stringOrEmpty(),
        json.get("minVersion").stringOrEmpty(),
        json.get("maxVersion").orNull(JsonValue::string));
  }

  private static ModDetails.Setting setting(JsonValue json) {
    json.only("key", "type", "default", "name");
    return new ModDetails.Setting(
        json.get("key").stringOrEmpty(),
        json.get("type").constant(SettingType.class),
        json.get("default").stringOrEmpty(),
        json.get("name").orNull(JsonValue::string));
  }
}
