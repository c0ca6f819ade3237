package org.dawnsmith.mods.internal.update;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.mods.internal.Release;
import org.dawnsmith.mods.internal.install.Installer;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.mods.internal.loader.LoaderScratch;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Tells whether an installed mod is what an install would write now, but for its scripts. It
 * compares what the packages serve, so it needs no record, and holds after an update too.
 */
public final class InstallComparison {
  private InstallComparison() {}

  /**
   * A phrase for each difference. It builds, but writes nothing into the project or the game.
   *
   * @param mod the folder of the project's installed mod
   * @throws Refusal if the project does not build
   */
  public static List<String> differences(ProjectState project, Path mod, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Comparing the installed mod", 4);
    Release release = Release.plan(project, progress.split(2));
    var installer =
        new Installer(new ModsFolder(project.game().files()), project.folder(), SafeFiles.LOCAL);
    try (var scratch = new LoaderScratch()) {
      Release.Built built = release.build(scratch.newPath(""), SafeFiles.LOCAL, progress.split(1));
      InstallNeeded.ifAny(
          installer.differencesReadAtStart(
              release.details().id(), built.files(), progress.split(1)));
      ServedEntries build = ServedEntries.of(project.game(), ModLayout.packagesOf(built.receipt()));
      ServedEntries installed =
          InstallNeeded.ifRefused(
              () -> ServedEntries.of(project.game(), ModPackages.in(mod).all()));
      InstallNeeded.ifAny(InstallNeeded.ifRefused(() -> installed.unpatchable(build)));
      return InstallNeeded.ifRefused(() -> installed.outdatedBy(build)).stream()
          .map(entry -> "tag " + entry.tag() + " has changed")
          .toList();
    } catch (InstallNeeded different) {
      return different.reasons();
    }
  }
}
