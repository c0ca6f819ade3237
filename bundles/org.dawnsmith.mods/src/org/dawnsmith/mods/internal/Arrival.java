package org.dawnsmith.mods.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.mods.internal.loader.LoaderScratch;
import org.dawnsmith.mods.internal.loader.ModLoad;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.mods.internal.loader.ModSource;
import org.dawnsmith.mods.internal.loader.OtherMods;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.packages.GameFiles;

/**
 * Runs the loader on a game's mods as they will be once a project's is installed among them.
 *
 * @param target the mod's folder in the game
 * @param others the mods that stay
 */
record Arrival(ProjectState project, String id, Path target, List<ModSource> others) {
  static Arrival of(ProjectState project, String id) {
    GameFiles game = project.game().files();
    Path target = new ModsFolder(game).target(id);
    Path replaced = SafeFiles.realPath(target);
    List<ModSource> others =
        ModSource.installedIn(game).stream()
            .filter(other -> !SafeFiles.realPath(other.folder()).equals(replaced))
            .toList();
    return new Arrival(project, id, target, others);
  }

  /**
   * Packages can meet only other packages, so the mod's are not written or read again unless there
   * are some, or they are too many by themselves.
   */
  boolean needsFiles(int count) {
    try {
      return count > ModLoad.MAX_PACKAGE_FILES
          || others.stream().anyMatch(other -> !other.packages().get().all().isEmpty());
    } catch (Refusal unlistable) {
      return true;
    }
  }

  List<Problem> warnings(Release.Built mod, LoaderScratch scratch) {
    var sources = new ArrayList<>(others);
    Optional<ModPackages> packages =
        mod.receipt()
            .filter(receipt -> needsFiles(receipt.packages().size()))
            .map(this::packagesOf);
    sources.add(
        new ModSource(
            target,
            packages.isPresent(),
            () -> bytesOf(mod, ModManifest.FILE_NAME),
            () -> packages.orElse(ModPackages.NONE),
            () -> bytesOf(mod, RefMap.FILE_NAME)));
    return OtherMods.warnings(
        project, id, ModLoad.of(project.game(), sources, Set.of(), scratch.newPath("")));
  }

  private static Optional<byte[]> bytesOf(Release.Built mod, String path) {
    return Optional.ofNullable(mod.files().get(path)).map(ModLayout::bytesOf);
  }

  private ModPackages packagesOf(Receipt receipt) {
    var packages = new ModPackages(new ArrayList<>(), new ArrayList<>());
    for (Receipt.PackageInfo info : receipt.packages()) {
      boolean isPatch = project.game().packageName(info.packageId()).isPresent();
      (isPatch ? packages.patches() : packages.newPackages()).add(info.path());
    }
    return packages;
  }
}
