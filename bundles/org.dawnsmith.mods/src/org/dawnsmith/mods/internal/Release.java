package org.dawnsmith.mods.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.build.BuildPlan;
import org.dawnsmith.mods.internal.build.BuildWriter;
import org.dawnsmith.mods.internal.build.OutputPaths;
import org.dawnsmith.mods.internal.install.LuaFiles;
import org.dawnsmith.mods.internal.install.ModFile;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.mods.internal.loader.LoaderScratch;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.packages.Installation;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A mod that has passed every check for being installed or packed, and is not written yet.
 *
 * @param plan empty for a mod of only Lua
 * @param sources the mod's files that need no build
 */
public record Release(
    ProjectState project,
    ModDetails details,
    Optional<BuildPlan> plan,
    SortedMap<String, ModFile> sources,
    List<Problem> warnings) {
  /**
   * @param files all of the mod's, by their path in its folder
   */
  public record Built(SortedMap<String, ModFile> files, Optional<Receipt> receipt) {
    public List<String> notes() {
      return receipt.map(built -> built.contents().objectEditNotes()).orElse(List.of());
    }
  }

  public static Release plan(ProjectState project, IProgressMonitor monitor) {
    ModDetails details = Preflight.details(project);
    LuaFiles lua = LuaFiles.of(project);
    var problems = new ArrayList<>(Preflight.ofSources(project, monitor));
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
          Preflight.require(packages.copiedDestination().stream().toList());
          problems.addAll(packages.warnings());
        });
    PlanOutline outline = PlanOutline.of(plan);
    var release = new Release(project, details, plan, sourcesOf(details, outline, lua), problems);
    var own = new RefMap(details.id(), outline.newPackageIds(), List.of(), List.of());
    ModLayout.withScripts(own, release.sources)
        .scriptObstacle()
        .ifPresent(cause -> problems.add(Problem.warning(RefMap.unmovable(cause))));
    return release;
  }

  private static SortedMap<String, ModFile> sourcesOf(
      ModDetails details, PlanOutline outline, LuaFiles lua) {
    return ModLayout.ofSources(details, outline.boundSites(), outline.newPackageIds(), lua);
  }

  /** Writes the packages, if there are any, into a folder that the caller clears on failure. */
  public Built build(Path folder, SafeFiles disk, IProgressMonitor monitor) {
    if (plan.isEmpty()) {
      return new Built(sources, Optional.empty());
    }
    Installation game = project.game();
    Receipt receipt =
        BuildWriter.write(
            plan.get(), OutputPaths.requireFolder(folder, game.files()), disk, monitor);
    var files = new TreeMap<>(sources);
    files.putAll(ModLayout.ofBuild(receipt, game));
    ModLayout.refMap(receipt, sources)
        .ifPresent(map -> files.put(RefMap.FILE_NAME, ModFile.of(map.toBytes())));
    return new Built(files, Optional.of(receipt));
  }

  /** What the loader will refuse, move or override once the built mod is among the game's. */
  public List<Problem> clashes(Built built) {
    try (var scratch = new LoaderScratch()) {
      return Arrival.of(project, details.id()).warnings(built, scratch);
    } catch (Refusal e) {
      return List.of(notCompared(e));
    }
  }

  /**
   * As {@link #clashes(Built)}, for a check.
   *
   * @param plan asked for only if other mods have packages
   */
  static List<Problem> clashes(
      ProjectState project,
      ModDetails details,
      PlanOutline outline,
      Supplier<Optional<BuildPlan>> plan) {
    Arrival arrival = Arrival.of(project, details.id());
    // A script that breaks a rule of the loader has been reported, and may not be readable.
    LuaFiles lua = LuaFiles.of(project);
    lua.problems().forEach(problem -> lua.files().values().remove(problem.file()));
    SortedMap<String, ModFile> sources = sourcesOf(details, outline, lua);
    try (var scratch = new LoaderScratch()) {
      boolean needsFiles = outline.isInstallable() && arrival.needsFiles(outline.packageCount());
      var release =
          new Release(
              project, details, needsFiles ? plan.get() : Optional.empty(), sources, List.of());
      return arrival.warnings(
          release.build(scratch.newPath(""), SafeFiles.LOCAL, Progress.none()), scratch);
    } catch (Refusal e) {
      return List.of(notCompared(e));
    }
  }

  private static Problem notCompared(Refusal cause) {
    return Problem.warning(
        "The mod was not compared with the installed ones: " + cause.problem().message());
  }
}
