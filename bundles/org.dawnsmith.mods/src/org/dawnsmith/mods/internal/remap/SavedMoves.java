package org.dawnsmith.mods.internal.remap;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;

/** The moves that the loader has made before, from its {@code mod_remaps.json}. It is only read. */
public record SavedMoves(Map<String, OfMod> mods) {
  public static final SavedMoves NONE = new SavedMoves(Map.of());

  private static final int MAX_SIZE = 16 << 20;

  /**
   * @param packageIds the mod's own when it was moved
   */
  public record OfMod(Set<Integer> packageIds, Map<Integer, Integer> moves) {}

  /**
   * @throws Refusal if the file is there and damaged
   */
  public static SavedMoves in(GameFiles game) {
    Path file = game.sunrise().resolve("mod_remaps.json");
    if (!Files.exists(file)) {
      return NONE;
    }
    JsonValue json = JsonFile.decode(file, SafeFiles.read(file, MAX_SIZE)).root();
    json.get("version").integer(1, 1);
    var mods = new HashMap<String, OfMod>();
    for (JsonValue mod : json.get("mods").listOrEmpty(item -> item)) {
      var moves = new HashMap<Integer, Integer>();
      for (JsonValue move : mod.get("moves").listOrEmpty(item -> item)) {
        moves.put(ModManifest.packageId(move.get("from")), ModManifest.packageId(move.get("to")));
      }
      mods.put(
          mod.get("id").string(),
          new OfMod(Set.copyOf(mod.get("packages").list(ModManifest::packageId)), moves));
    }
    return new SavedMoves(mods);
  }

  /** None if the mod has other packages now. */
  public Map<Integer, Integer> of(String modId, Set<Integer> packageIds) {
    return mods.get(modId) instanceof OfMod saved && saved.packageIds.equals(packageIds)
        ? saved.moves
        : Map.of();
  }

  /**
   * The new id of each package that moves: the saved one while that is free, even if the clash has
   * gone, so that a player's tags stay the same.
   *
   * @throws Refusal if no id is free
   */
  public SortedMap<Integer, Integer> choose(
      String modId, SortedSet<Integer> own, Set<Integer> taken) {
    var moves = new TreeMap<Integer, Integer>();
    var used = new HashSet<>(taken);
    used.addAll(own);
    for (int id : own) {
      if (of(modId, own).get(id) instanceof Integer saved && used.add(saved)) {
        moves.put(id, saved);
      } else if (taken.contains(id)) {
        int free = PackageIds.ofMoves(modId, used).free(0);
        used.add(free);
        moves.put(id, free);
      }
    }
    return moves;
  }
}
