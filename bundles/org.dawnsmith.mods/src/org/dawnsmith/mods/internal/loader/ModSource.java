package org.dawnsmith.mods.internal.loader;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.packages.GameFiles;

/**
 * What the loader reads of a mod, wherever that lies. Each part may refuse.
 *
 * @param folder where the mod is, or is about to be
 * @param hasPackages false if the mod is known to be sound and its packages are left out, to spare
 *     reading them
 * @param manifest empty if the mod has none; so is the map
 */
public record ModSource(
    Path folder,
    boolean hasPackages,
    Supplier<Optional<byte[]>> manifest,
    Supplier<ModPackages> packages,
    Supplier<Optional<byte[]>> refMap) {
  /** A mod in the installed layout. */
  public static ModSource in(Path folder) {
    return new ModSource(
        folder,
        true,
        () -> read(folder.resolve(ModManifest.FILE_NAME), ModManifest.MAX_SIZE),
        () -> ModPackages.in(folder),
        () -> read(folder.resolve(RefMap.FILE_NAME), RefMap.MAX_SIZE));
  }

  /** The mods of a game, in name order. */
  public static List<ModSource> installedIn(GameFiles game) {
    return InstalledMod.folders(game).stream().map(ModSource::in).toList();
  }

  private static Optional<byte[]> read(Path file, int limit) {
    return Files.notExists(file) ? Optional.empty() : Optional.of(SafeFiles.read(file, limit));
  }
}
