package org.dawnsmith.mods.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;

/** The values that the player gave to mods' settings, in the loader's {@code mod_config.json}. */
public final class PlayerConfig {
  private static final int MAX_SIZE = 1 << 20;

  private final Optional<JsonValue> mods;
  private final List<String> faults;

  private PlayerConfig(Optional<JsonValue> mods, List<String> faults) {
    this.mods = mods;
    this.faults = faults;
  }

  public static Path file(GameFiles game) {
    return game.sunrise().resolve("mod_config.json");
  }

  /** A missing or malformed file leaves every setting at its default. */
  public static PlayerConfig in(GameFiles game) {
    Path file = file(game);
    if (!Files.exists(file)) {
      return new PlayerConfig(Optional.empty(), List.of());
    }
    try {
      JsonValue root = JsonFile.decode(file, SafeFiles.read(file, MAX_SIZE)).root();
      root.get("version").integer(1, 1);
      return new PlayerConfig(
          Optional.of(root.get("mods")).filter(JsonValue::isPresent), List.of());
    } catch (Refusal malformed) {
      return new PlayerConfig(Optional.empty(), List.of(malformed.problem().message()));
    }
  }

  /** The player's value if it has the setting's type, else the default; written as a default is. */
  public String value(String modId, ModDetails.Setting setting) {
    try {
      return chosen(modId, setting).orElse(setting.defaultValue());
    } catch (Refusal wrongType) {
      return setting.defaultValue();
    }
  }

  /** Why values for these mods are passed over. */
  List<String> warnings(List<InstalledMod> loaded) {
    var warnings = new LinkedHashSet<>(faults);
    for (InstalledMod mod : loaded) {
      for (ModDetails.Setting setting : mod.details().settings()) {
        try {
          chosen(mod.details().id(), setting);
        } catch (Refusal wrongType) {
          warnings.add(wrongType.problem().message());
        }
      }
    }
    return List.copyOf(warnings);
  }

  private Optional<String> chosen(String modId, ModDetails.Setting setting) {
    return mods.map(all -> all.get(modId))
        .filter(JsonValue::isPresent)
        .map(mod -> mod.get(setting.key()))
        .filter(JsonValue::isPresent)
        .map(value -> ModManifest.text(setting.type(), value));
  }
}
