package org.dawnsmith.mods.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.internal.install.LiveState;
import org.dawnsmith.mods.internal.install.ModFile;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.mods.internal.loader.ModLoad;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;

/**
 * A mod in a game's {@code mods} folder, as the loader sees it.
 *
 * @param catalog the game and the earlier mods' own packages, with this mod's over them
 * @param tags the entries that the mod replaces or adds
 */
public record InstalledMod(Path folder, ModDetails details, Catalog catalog, SortedSet<Tag> tags) {
  /** What the simulated game says with a reload of scripts, if an install has overtaken it. */
  public static final String OUTDATED = "the game has the packages of an earlier install";

  /** The folders that the loader looks into, in its order. */
  public static List<Path> folders(GameFiles game) {
    return new ModsFolder(game).mods();
  }

  /**
   * The mod as it would load if it were the only one.
   *
   * @throws Refusal if the mod is not installed, or the loader would refuse it
   */
  public static InstalledMod read(Installation game, String id) {
    return read(game, new ModsFolder(game.files()).installed(id));
  }

  /**
   * @throws Refusal if the loader would refuse the mod in that folder
   */
  public static InstalledMod read(Installation game, Path folder) {
    return ModLoad.alone(game, folder);
  }

  /** As the folder tells it now; 0 if the mod is gone. An update leaves it as it is. */
  public long installTime() {
    return folder.resolve(ModManifest.FILE_NAME).toFile().lastModified();
  }

  /** Stands for all that its packages serve now. Empty if the folder does not say. */
  public Optional<String> packagesHash() {
    return Optional.of(folder.resolve(LiveState.FILE_NAME))
        .filter(Files::isRegularFile)
        .map(ModFile::hashOf);
  }
}
