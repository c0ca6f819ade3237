package org.dawnsmith.mods.internal.loader;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.ModJson;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;

/**
 * An installed mod's {@code mod.json}, read leniently: it may be another editor's, for a later
 * loader.
 */
public final class ModManifest {
  public static final String FILE_NAME = "mod.json";

  /** The first version with config bindings. */
  public static final int BINDINGS_VERSION = 3;

  /** The first version that lists the mod's own packages, and the last that Dawnsmith knows. */
  public static final int PACKAGES_VERSION = 4;

  public static final int MAX_PACKAGES = 256;

  static final int MAX_SIZE = 256 << 10;

  private final JsonFile file;
  private final JsonValue json;

  /** A value in a shipped entry that the loader overwrites with the player's. */
  public record Binding(String key, Tag tag, Fingerprint resource, int offset) {
    void requireIn(InstalledMod mod) {
      Path file = mod.folder().resolve(FILE_NAME);
      if (mod.details().setting(key).isEmpty()) {
        throw Refusal.in(
            file, "it binds " + Texts.quote(key) + ", which is not one of its settings");
      }
      int width = mod.details().setting(key).orElseThrow().type() == SettingType.BOOL ? 1 : 4;
      if (!mod.tags().contains(tag)
          || !mod.catalog().read(tag).has(offset, width)
          || !Fingerprint.of(mod.catalog().read(tag, ConfigBinding.RESOURCE_CLASS))
              .equals(resource)) {
        throw Refusal.in(
            file,
            "the mod does not ship tag "
                + tag
                + " as the binding of "
                + Texts.quote(key)
                + " describes it");
      }
    }
  }

  private ModManifest(JsonFile file) {
    this.file = file;
    json = file.root();
  }

  public static ModManifest in(Path modFolder) {
    return in(modFolder, SafeFiles.read(modFolder.resolve(FILE_NAME), MAX_SIZE));
  }

  static ModManifest in(Path modFolder, byte[] bytes) {
    return new ModManifest(JsonFile.decode(modFolder.resolve(FILE_NAME), bytes));
  }

  public String id() {
    return json.get("id").string();
  }

  public ModDetails details() {
    return ModJson.details(json, ModManifest::setting);
  }

  public List<Binding> bindings() {
    return json.get("configBindings")
        .listOrEmpty(
            site ->
                new Binding(
                    site.get("key").string(),
                    new Tag(site.get("tag").u32()),
                    new Fingerprint(site.get("sourceSha256").hash(), site.get("size").i32()),
                    site.get("offset").i32()));
  }

  /** The ids that it lists as the mod's own. */
  public Set<Integer> packageIds() {
    JsonValue list = json.get("packages");
    List<Integer> ids = list.listOrEmpty(ModManifest::packageId);
    if (ids.size() > MAX_PACKAGES || Set.copyOf(ids).size() < ids.size()) {
      throw list.refusal("this must list at most " + MAX_PACKAGES + " ids, each once");
    }
    return Set.copyOf(ids);
  }

  /** An id as the loader's files hold it: as a number, or as a string in hex. */
  public static int packageId(JsonValue value) {
    int id = value.isString() ? value.hex(4) : value.i32();
    if (!PackageIds.isInRange(id)) {
      throw value.refusal("this must be a package id from 0x0100 to 0x0CFF");
    }
    return id;
  }

  /** The {@code manifestVersion}, which may be a later loader's. */
  long version() {
    return json.get("manifestVersion").integer(1, Long.MAX_VALUE);
  }

  /** This manifest, unless the loader would refuse it. */
  public ModManifest strict() {
    long version = json.get("manifestVersion").integer(1, PACKAGES_VERSION);
    ModJson.only(json, "manifestVersion", "configBindings", "packages");
    Map.of(
            "cheat",
            2,
            "config",
            2,
            "configBindings",
            BINDINGS_VERSION,
            "packages",
            PACKAGES_VERSION)
        .forEach(
            (key, since) -> {
              if (version < since && json.get(key).isPresent()) {
                throw json.get(key).refusal("this needs manifestVersion " + since);
              }
            });
    try (var reader = new JsonReader(new StringReader(file.text()))) {
      refuseRepeatedKeys(reader);
    } catch (IOException e) {
      throw Refusal.io(file.path(), "read it", e);
    }
    for (Problem problem : details().problems()) {
      throw new Refusal(problem.in(file.path(), 0));
    }
    bindings();
    packageIds();
    return this;
  }

  private void refuseRepeatedKeys(JsonReader reader) throws IOException {
    if (reader.peek() != JsonToken.BEGIN_OBJECT) {
      reader.skipValue();
      return;
    }
    var keys = new HashSet<String>();
    reader.beginObject();
    while (reader.hasNext()) {
      String key = reader.nextName();
      if (!keys.add(key)) {
        throw Refusal.in(file.path(), "the key " + Texts.quote(key) + " is there twice");
      }
      if (reader.peek() == JsonToken.BEGIN_ARRAY) {
        reader.beginArray();
        while (reader.hasNext()) {
          refuseRepeatedKeys(reader);
        }
        reader.endArray();
      } else {
        refuseRepeatedKeys(reader);
      }
    }
    reader.endObject();
  }

  private static ModDetails.Setting setting(JsonValue json) {
    SettingType type = json.get("type").constant(SettingType.class);
    return new ModDetails.Setting(
        json.get("key").string(),
        type,
        text(type, json.get("default")),
        json.get("name").orNull(JsonValue::string));
  }

  /** A setting's value in the form of {@link ModDetails.Setting#defaultValue}. */
  public static String text(SettingType type, JsonValue value) {
    return switch (type) {
      case INT -> Integer.toString(value.i32());
      case FLOAT -> Float.toString(value.f32());
      case BOOL -> Boolean.toString(value.bool());
    };
  }
}
