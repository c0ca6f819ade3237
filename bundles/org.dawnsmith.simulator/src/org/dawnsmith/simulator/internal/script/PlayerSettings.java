package org.dawnsmith.simulator.internal.script;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.mods.internal.PlayerConfig;
import org.dawnsmith.packages.GameFiles;

/**
 * The current values of the loaded mods' settings. The player's file is read again when it has
 * changed.
 */
public final class PlayerSettings {
  private final GameFiles game;
  private final LoadedMods mods;
  private final Map<String, String> overrides = new HashMap<>();
  private PlayerConfig config;
  private List<Long> stamp;

  public PlayerSettings(GameFiles game, LoadedMods mods) {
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
        .map(
            setting ->
                typed(
                    setting.type(),
                    Optional.ofNullable(overrides.get(key))
                        .filter(text -> setting.type().bits(text).isPresent())
                        .orElseGet(() -> config.value(modId, setting))));
  }

  /**
   * Has scripts read another value than the player's, until the game ends.
   *
   * @throws Refusal if no loaded mod has a setting that takes it
   */
  public void override(String key, String text) {
    if (mods.mods().stream()
        .flatMap(mod -> mod.details().setting(key).stream())
        .noneMatch(setting -> setting.type().bits(text).isPresent())) {
      throw new Refusal(
          "no installed mod has a setting "
              + key
              + " that takes "
              + text
              + "; install the mod, and restart the game");
    }
    overrides.put(key, text);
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
