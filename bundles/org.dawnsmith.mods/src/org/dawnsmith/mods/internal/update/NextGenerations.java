package org.dawnsmith.mods.internal.update;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.internal.RefusedMod;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.mods.internal.loader.LoaderScratch;
import org.dawnsmith.mods.internal.loader.ModLoad;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.mods.internal.loader.ModSource;
import org.dawnsmith.mods.internal.loader.PackageName;
import org.dawnsmith.mods.internal.remap.SavedMoves;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackageImage;
import org.dawnsmith.packages.internal.writing.PackagePatch;

/**
 * Makes the package files of an update in a scratch folder, and tries them on the loader before the
 * game's folder sees them.
 *
 * @param folder of the installed mod
 */
record NextGenerations(String modId, Path folder, ServedEntries installed) {
  /** What the other mods, or a move of this one, have against new generations for these entries. */
  List<String> obstacles(List<TagData> entries) {
    GameFiles game = installed.game().files();
    var reasons = new LinkedHashSet<String>();
    if (SavedMoves.in(game).mods().get(modId) instanceof SavedMoves.OfMod saved
        && !saved.moves().isEmpty()) {
      reasons.add(moved());
    }
    Set<Integer> ids = byPackage(entries).keySet();
    for (ModSource other : others()) {
      for (Path patch : other.packages().get().patches()) {
        if (PackageName.of(patch).orElse(null) instanceof PackageName name
            && ids.contains(name.packageId())) {
          reasons.add(
              "the mod "
                  + other.folder().getFileName()
                  + " also patches package "
                  + PackageIds.text(name.packageId())
                  + ", and the loader cannot merge a further generation with it");
        }
      }
    }
    return List.copyOf(reasons);
  }

  /**
   * One generation for each package of the entries.
   *
   * @param build whose entries the mod must serve with the new files
   * @return the mod with those files, which come last
   */
  ServedEntries write(List<TagData> entries, ServedEntries build, Path scratch, SafeFiles disk)
      throws InstallNeeded {
    var all = new ArrayList<>(installed.files());
    for (var changed : byPackage(entries).entrySet()) {
      PackageFile newest = installed.newest(changed.getKey());
      PackageImage image =
          InstallNeeded.ifRefused(
              () -> PackagePatch.of(newest, changed.getValue(), newest.misc().bytes()));
      all.add(scratch.resolve(image.fileName()));
      disk.replace(all.getLast(), image::writeTo);
    }
    InstallNeeded.ifAny(loaderObstacles(all));
    ServedEntries chain = ServedEntries.of(installed.game(), all);
    // The build has passed the load check, which so holds for whatever serves the same.
    if (!chain.unpatchable(build).isEmpty() || !chain.outdatedBy(build).isEmpty()) {
      throw Refusal.in(scratch, "the update's packages do not read back as they were built");
    }
    return chain;
  }

  private List<String> loaderObstacles(List<Path> packages) {
    Installation game = installed.game();
    Map<Boolean, List<Path>> byIsPatch =
        packages.stream().collect(Collectors.partitioningBy(file -> ModLayout.isPatch(game, file)));
    var extended = new ModPackages(byIsPatch.get(false), byIsPatch.get(true));
    ModSource now = ModSource.in(folder);
    var sources = new ArrayList<>(others());
    sources.add(new ModSource(folder, true, now.manifest(), () -> extended, now.refMap()));
    try (var scratch = new LoaderScratch()) {
      ModLoad load = ModLoad.of(game, sources, Set.of(), scratch.newPath(""));
      if (load.takenIds().stream()
          .anyMatch(taken -> taken.modId().equals(modId) && taken.movedTo().isPresent())) {
        return List.of(moved());
      }
      var refused = new ArrayList<>(load.refused());
      if (!refused.isEmpty()) {
        List<Path> already = ModLoad.in(game).refused().stream().map(RefusedMod::folder).toList();
        refused.removeIf(mod -> !mod.folder().equals(folder) && already.contains(mod.folder()));
      }
      return refused.stream()
          .map(mod -> "the loader would refuse " + mod.name() + " (" + mod.cause() + ")")
          .toList();
    }
  }

  private List<ModSource> others() {
    Path own = SafeFiles.realPath(folder);
    return ModSource.installedIn(installed.game().files()).stream()
        .filter(other -> !SafeFiles.realPath(other.folder()).equals(own))
        .toList();
  }

  private static String moved() {
    return "the loader has moved the mod's packages to other ids, so its tags have other numbers in the game";
  }

  private static SortedMap<Integer, List<TagData>> byPackage(List<TagData> entries) {
    return entries.stream()
        .collect(
            Collectors.groupingBy(
                data -> data.tag().packageId(), TreeMap::new, Collectors.toList()));
  }
}
