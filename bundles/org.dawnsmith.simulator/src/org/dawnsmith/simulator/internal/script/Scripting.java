package org.dawnsmith.simulator.internal.script;

import java.util.Optional;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.GameFiles;

/**
 * What scripts are run with.
 *
 * @param enabled whether the game's settings allow mission scripts
 */
public record Scripting(
    LoadedMods mods, ScriptFiles files, PlayerSettings settings, boolean enabled) {
  public static Scripting of(GameFiles game, LoadedMods mods, boolean enabled) {
    var files =
        new ScriptFiles(
            game.sunrise().resolve("sdk/lua"),
            mods.mods().stream()
                .map(mod -> new ScriptFiles.Source(mod.folder(), Optional.of(mod.details().id())))
                .toList(),
            Optional.of(game.sunrise().resolve("scripts")));
    return new Scripting(mods, files, new PlayerSettings(game, mods), enabled);
  }
}
