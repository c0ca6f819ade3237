package org.dawnsmith.mods.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.mods.internal.install.LiveState;
import org.dawnsmith.mods.internal.loader.AdmittedMod;
import org.dawnsmith.mods.internal.loader.MergedEntries;
import org.dawnsmith.mods.internal.loader.ModLoad;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.internal.files.PackageFile;

/**
 * What the loader makes of a game's {@code mods} folder when the game starts.
 *
 * @param mods in load order
 * @param newRows where each mod's rows have landed in the tables that are combined
 * @param catalog the game with all of them over it, and the player's values in their bound sites
 * @param servedFiles for each mod in load order, the newest file of each package that it owns or
 *     patches, after any move
 */
public record LoadedMods(
    List<InstalledMod> mods,
    List<RefusedMod> refused,
    List<String> warnings,
    List<String> newRows,
    Catalog catalog,
    List<PackageFile> servedFiles) {
  public static LoadedMods in(Installation game) {
    ModLoad load = ModLoad.in(game);
    List<InstalledMod> mods = load.mods().stream().map(AdmittedMod::installed).toList();
    PlayerConfig config = PlayerConfig.in(game.files());
    var merged = new MergedEntries(load, config);
    List<String> updated =
        mods.stream().flatMap(mod -> LiveState.warningOf(mod.folder()).stream()).toList();
    return new LoadedMods(
        mods,
        load.refused(),
        Stream.of(load.warnings(), merged.warnings(), config.warnings(mods), updated)
            .flatMap(List::stream)
            .toList(),
        merged.newRows(),
        merged.catalog(),
        load.mods().stream().flatMap(mod -> mod.newest().stream()).toList());
  }

  public Optional<InstalledMod> find(String id) {
    return mods.stream().filter(mod -> mod.details().id().equals(id)).findFirst();
  }

  /** The id, and those of the mods that depend on it directly or through others. */
  public Set<String> withDependents(String id) {
    var ids = new HashSet<>(Set.of(id));
    for (InstalledMod mod : mods) {
      if (mod.details().requiredMods().stream().anyMatch(needed -> ids.contains(needed.id()))) {
        ids.add(mod.details().id());
      }
    }
    return ids;
  }
}
