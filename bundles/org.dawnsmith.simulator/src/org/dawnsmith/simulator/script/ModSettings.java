package org.dawnsmith.simulator.script;

import java.io.File;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.mods.LoadedMods;
import org.dawnsmith.mods.PlayerConfig;
import org.dawnsmith.packages.GameFiles;

/**
 * The current values of the loaded mods' settings. The player's file is read again when it has
 * changed.
 */
public final class ModSettings {
  private final GameFiles game;
  private final LoadedMods mods;
  private PlayerConfig config;
  private List<Long> stamp;

  public ModSettings(GameFiles game, LoadedMods mods) {
    this.game = game;
    this.mods = mods;
    stamp = stamp();
    config = PlayerConfig.in(game);
  }

  /** A boolean, a long or a double; empty if the mod declares no such setting. */
  public Optional<Object> value(String modId, String key) {
    List<Long> current = stamp();
    if (!current.equals(stamp)) {
      stamp = current;
      config = PlayerConfig.in(game);
    }
    return mods.find(modId)
        .flatMap(mod -> mod.details().setting(key))
        .map(setting -> typed(setting.type(), config.value(modId, setting)));
  }

  private static Object typed(SettingType type, String text) {
    return switch (type) {
      case BOOL -> Boolean.valueOf(text);
      case INT -> Long.valueOf(text);
      case FLOAT -> Double.valueOf(Float.parseFloat(text));
    };
  }

  private List<Long> stamp() {
    File file = PlayerConfig.file(game).toFile();
    return List.of(file.lastModified(), file.length());
  }
}
