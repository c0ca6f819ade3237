package org.dawnsmith.simulator.internal.script;

import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;

/**
 * What scripts are run with.
 *
 * @param enabled whether the game's settings allow mission scripts
 */
public record Scripting(
    LoadedMods mods, ScriptFiles files, PlayerSettings settings, boolean enabled) {
  public static Scripting of(GameFiles game, LoadedMods mods, boolean enabled) {
    return new Scripting(
        mods, new ScriptFiles(game, mods), new PlayerSettings(game, mods), enabled);
  }

  Catalog catalog() {
    return mods.catalog();
  }
}
