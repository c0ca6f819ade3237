package org.dawnsmith.mods.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.internal.ProjectState;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.build.BuildPlan;
import org.dawnsmith.mods.internal.build.BuildWriter;
import org.dawnsmith.mods.internal.build.OutputPaths;
import org.dawnsmith.mods.internal.install.LuaFiles;
import org.dawnsmith.mods.internal.install.ModFile;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.mods.internal.loader.Neighbours;
import org.dawnsmith.packages.Installation;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A mod that has passed every check for being installed or packed, and is not written yet.
 *
 * @param plan empty for a mod of only Lua
 * @param sources the mod's files that need no build
 */
public record Release(
    ModDetails details,
    Optional<BuildPlan> plan,
    SortedMap<String, ModFile> sources,
    List<Problem> warnings) {
  /**
   * @param files all of the mod's, by their path in its folder
   */
  public record Built(SortedMap<String, ModFile> files, Optional<Receipt> receipt) {}

  public static Release plan(ProjectState project, IProgressMonitor monitor) {
    ModDetails details = Preflight.details(project);
    LuaFiles lua = LuaFiles.in(project.folder());
    var problems = new ArrayList<>(Preflight.ofSources(project));
    problems.addAll(lua.problems());
    problems.addAll(lua.contentProblems(Preflight.scripts(project), Progress.none()));
    Preflight.require(problems);
    Optional<BuildPlan> plan = Preflight.plan(project, Set.of(), monitor);
    if (plan.isEmpty() && lua.files().isEmpty()) {
      throw new Refusal(Preflight.NOTHING);
    }
    plan.ifPresent(
        packages -> {
          Preflight.require(packages.startupChanges());
          problems.addAll(packages.warnings());
        });
    return new Release(
        details,
        plan,
        ModLayout.ofSources(details, plan.map(BuildPlan::boundSites).orElse(List.of()), lua),
        problems);
  }

  /** Writes the packages, if there are any, into a folder that the caller clears on failure. */
  public Built build(Path folder, SafeFiles disk, IProgressMonitor monitor) {
    var files = new TreeMap<>(sources);
    return new Built(
        files,
        plan.map(
            packages -> {
              Installation game = packages.changes().game();
              Receipt receipt =
                  BuildWriter.write(
                      packages, OutputPaths.requireFolder(folder, game.files()), disk, monitor);
              files.putAll(ModLayout.ofBuild(receipt, game));
              return receipt;
            }));
  }

  /** What the loader would refuse once this mod is among those of a game. */
  public List<Problem> clashesIn(ModsFolder mods) {
    return clashes(details, plan, mods);
  }

  static List<Problem> clashes(ModDetails details, Optional<BuildPlan> plan, ModsFolder mods) {
    var own =
        new Neighbours.Mod(
            mods.target(details.id()),
            details,
            plan.map(BuildPlan::newPackageIds).orElseGet(TreeSet::new),
            plan.map(BuildPlan::packageCount).orElse(0),
            Set.of());
    return Neighbours.warnings(
        own,
        plan.map(packages -> packages.changes().edited().keySet()).orElse(Set.of()),
        mods.mods());
  }
}
