package org.dawnsmith.mods.internal.loader;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.mods.internal.RefusedMod;
import org.dawnsmith.mods.internal.combining.CombinedTables;
import org.dawnsmith.packages.Installation;

/**
 * What the loader makes of some mods. The simulated game, the checks and the comparison of mods all
 * go by it.
 *
 * @param mods in load order
 * @param base the game with their own packages, and none of their patches
 */
public record ModLoad(
    List<AdmittedMod> mods,
    List<RefusedMod> refused,
    List<TakenId> takenIds,
    List<String> warnings,
    Installation base) {
  public static final int MAX_PACKAGE_FILES = 1024;

  /**
   * @param sources in any order
   * @param presumed mods that load without a dependency that is missing, though that is reported
   * @param movedFiles a folder for the copies of moved packages, which the result reads from
   */
  public static ModLoad of(
      Installation game, Collection<ModSource> sources, Set<ModSource> presumed, Path movedFiles) {
    var order =
        new LoadOrder(
            sources.stream()
                .sorted(Comparator.comparing(source -> source.folder().getFileName().toString()))
                .toList(),
            presumed);
    var admission = new Admission(game, movedFiles);
    order.load(admission::admit);
    return new ModLoad(
        List.copyOf(admission.mods),
        order.refused(),
        List.copyOf(admission.takenIds),
        List.copyOf(admission.warnings),
        admission.base());
  }

  /** The game's installed mods. */
  public static ModLoad in(Installation game) {
    return of(game, ModSource.installedIn(game.files()), Set.of(), movedFilesOf(game));
  }

  /**
   * One mod without any other, its dependencies included.
   *
   * @throws Refusal if the loader would refuse it
   */
  public static InstalledMod alone(Installation game, Path folder) {
    var admission = new Admission(game, movedFilesOf(game).resolve("alone"));
    try {
      admission.admit(Candidate.read(ModSource.in(folder)));
    } catch (Rejection rejection) {
      throw rejection.refusal();
    }
    return admission.mods.getFirst().installed();
  }

  /** Combines the rows that the mods add to tables, anew at each call. */
  public CombinedTables combineTables() {
    return new CombinedTables(
        mods.stream()
            .map(
                mod ->
                    new CombinedTables.Mod(
                        mod.id(),
                        mod.base(),
                        mod.installed().catalog(),
                        mod.installed().tags(),
                        mod.recipes().orElse(Map.of())))
            .toList());
  }

  /** In the user's cache, as the loader's own in the game is not ours to write. */
  private static Path movedFilesOf(Installation game) {
    return UserFolders.cache()
        .resolve("moved")
        .resolve(Sha256.of(game.files().folder().toString()).substring(0, 16));
  }
}
