package org.dawnsmith.mods;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.internal.OutputFiles;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.internal.Preflight;
import org.dawnsmith.mods.internal.ProjectCheck;
import org.dawnsmith.mods.internal.Release;
import org.dawnsmith.mods.internal.build.BuildPlan;
import org.dawnsmith.mods.internal.build.BuildWriter;
import org.dawnsmith.mods.internal.build.OldBuilds;
import org.dawnsmith.mods.internal.build.OutputPaths;
import org.dawnsmith.mods.internal.install.Archive;
import org.dawnsmith.mods.internal.install.GameProcesses;
import org.dawnsmith.mods.internal.install.Installer;
import org.dawnsmith.mods.internal.install.LiveState;
import org.dawnsmith.mods.internal.install.LuaFiles;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.mods.internal.install.Scratch;
import org.dawnsmith.mods.internal.update.ModUpdate;
import org.dawnsmith.mods.internal.update.ModUpdater;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Makes a project's mod and delivers it. A {@link Refusal} or a cancel leaves every folder as it
 * was.
 */
public final class Mods {
  /** Writes to this machine's disks. */
  public static final Mods LOCAL = new Mods(SafeFiles.LOCAL);

  private final SafeFiles files;

  /**
   * @param files through which every write goes
   * @noreference It is for tests that make a disk fail.
   */
  public Mods(SafeFiles files) {
    this.files = files;
  }

  /** Every problem that a build or an install would meet. It writes nothing, and needs no game. */
  public CheckReport check(ProjectState project, IProgressMonitor monitor) {
    return new ProjectCheck(project, false).run(monitor);
  }

  /**
   * The part of {@link #check} that is quick enough to follow every edit. It leaves out the
   * project's history, the build-only rules, the packages and the other installed mods.
   */
  public CheckReport checkQuickly(ProjectState project, IProgressMonitor monitor) {
    return new ProjectCheck(project, true).run(monitor);
  }

  /** Writes the packages, their merge data and the receipt. It needs no mod details. */
  public Receipt build(ProjectState project, BuildOptions options, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Building", 2);
    Preflight.require(Preflight.ofSources(project, progress.split(0)));
    Path folder =
        OutputPaths.requireFolder(
            options.folder() instanceof Path chosen
                ? chosen
                : OutputPaths.newBuildOf(project.folder()),
            project.game().files());
    BuildPlan plan =
        Preflight.plan(project, options.skippedRules(), progress.split(1))
            .orElseThrow(
                () ->
                    new Refusal(
                        "There is nothing to build: the project changes no tag of the game and adds none. Lua needs no build, only an install"));
    new PluginNeeds(project).problems().forEach(plan::warn); // Its errors have been refused.
    try (var output = new Scratch(folder, files)) {
      Receipt receipt = BuildWriter.write(plan, folder, files, progress.split(1));
      output.keep();
      OldBuilds.prune(project.folder(), output.path(), files);
      return receipt;
    }
  }

  /** Builds, unless the project has only Lua, and replaces the mod's folder in the game. */
  public Delivery install(ProjectState project, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Installing", 4);
    String id = Preflight.details(project).id();
    var mods = new ModsFolder(project.game().files());
    GameProcesses.requireClosed(mods.game(), "install");
    var installer = new Installer(mods, project.folder(), files);
    installer.requireRoom(id);
    Release release = Release.plan(project, progress.split(2));
    var warnings = new ArrayList<>(release.warnings());
    try (var output = new Scratch(OutputPaths.newBuildOf(project.folder()), files)) {
      Release.Built built = release.build(output.path(), files, progress.split(1));
      var content = new TreeMap<>(built.files());
      content.put(
          LiveState.FILE_NAME,
          LiveState.describing(project.game(), ModLayout.packagesOf(built.receipt()), 0));
      // A build can take long enough for someone to start the game.
      GameProcesses.requireClosed(mods.game(), "install");
      warnings.addAll(installer.install(id, content, progress.split(1)));
      output.keep();
      warnings.addAll(release.clashes(built));
      OldBuilds.prune(project.folder(), output.path(), files);
      return new Delivery(
          release.details(),
          mods.target(id),
          List.copyOf(built.files().keySet()),
          built.receipt(),
          warnings,
          built.notes());
    }
  }

  /**
   * Puts the project's scripts into its installed mod, all or none, while the game may run. It
   * builds first, to see whether anything else differs.
   */
  public ScriptUpdate updateScripts(ProjectState project, IProgressMonitor monitor) {
    ModUpdater.Messenger none = changes -> Optional.of("packages have changed");
    return switch (new ModUpdater(project, "", files).update(none, monitor)) {
      case ModUpdate.Written written -> written.scripts();
      case ModUpdate.FullInstall needed -> new ScriptUpdate.NeedsInstall(needed.reasons());
    };
  }

  /** The paths of a project's Lua files, which they also have in its mod. */
  public static List<String> luaOf(Path projectFolder) {
    return List.copyOf(LuaFiles.in(projectFolder).files().keySet());
  }

  /** Removes the project's mod from the game. */
  public Removal uninstall(ProjectState project) {
    String id =
        project
            .manifest()
            .mod()
            .orElseThrow(
                () -> new Refusal("The project has no mod details, so it has no installed mod"))
            .id();
    var mods = new ModsFolder(project.game().files());
    GameProcesses.requireClosed(mods.game(), "uninstall");
    return new Installer(mods, project.folder(), files).uninstall(id);
  }

  /**
   * Writes the mod as an archive for players. A mod of only Lua needs no game.
   *
   * @param out the archive, or an existing folder for {@code <id>-<version>.zip}; null for the
   *     project's {@code build}
   */
  public Delivery pack(ProjectState project, @Nullable Path out, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Packaging", 4);
    ModDetails mod = Preflight.details(project);
    Path file = OutputPaths.archive(project.folder(), out, mod);
    if (project.hasGame()) {
      OutputPaths.requireOutside(file, project.game().files());
    }
    OutputFiles.requireWritable(file, project.gameFiles());
    Release release = Release.plan(project, progress.split(2));
    try (var archive = new Scratch(file, files);
        var output = new Scratch(OutputPaths.newBuildOf(project.folder()), files)) {
      Release.Built built = release.build(output.path(), files, progress.split(1));
      Archive.write(file, mod.id(), built.files(), files, progress.split(1));
      archive.keep();
      Leftovers.beside(file).forEach(files::discard);
      OldBuilds.prune(project.folder(), output.path(), files);
      // The receipt goes with the build's folder.
      return new Delivery(
          mod,
          file,
          List.copyOf(built.files().keySet()),
          Optional.empty(),
          release.warnings(),
          built.notes());
    }
  }
}
