package org.dawnsmith.mods.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.internal.baked.DeltaCheck;
import org.dawnsmith.editing.internal.baked.ImpossiblePoses;
import org.dawnsmith.editing.internal.plugins.PluginValidator;
import org.dawnsmith.editing.internal.readback.OwnBytes;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.Sources;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.mods.internal.build.BuildPlan;
import org.dawnsmith.mods.internal.build.UnbuiltContent;
import org.dawnsmith.mods.internal.loader.PackageChecks;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** What a project must pass before anything is written. */
public final class Preflight {
  static final String NO_DETAILS =
      "The project has no mod details. It can be built, but needs a mod id, a version and a name to be installed or packaged";
  static final String NOTHING =
      "The mod would be empty: the project changes no tag of the game, adds none, and has no Lua in scripts/ or sdk/";

  private Preflight() {}

  /** Refuses with the first error, if there is one. */
  public static void require(List<Problem> problems) {
    for (Problem problem : problems) {
      if (problem.isError()) {
        throw new Refusal(problem);
      }
    }
  }

  /** The problems of the project's history, manifest and folders. They need no game. */
  public static List<Problem> ofSources(ProjectState project, IProgressMonitor monitor) {
    var problems = new ArrayList<Problem>();
    for (Contribution check : Extensions.of(HistoryCheck.POINT)) {
      problems.addAll(
          check.call(() -> check.create(HistoryCheck.class).problems(project, monitor)));
    }
    problems.addAll(ofFiles(project));
    return problems;
  }

  /** The part of {@link #ofSources} that is quick enough to follow every edit. */
  static List<Problem> ofFiles(ProjectState project) {
    var problems = new ArrayList<>(UnmergedFiles.problems(project.folder()));
    problems.addAll(new PluginNeeds(project).problems());
    problems.addAll(Validators.check(project.manifest()));
    PluginValidator.installed().forEach(validator -> problems.addAll(validator.problems(project)));
    problems.addAll(project.registry().problems());
    problems.addAll(UnbuiltContent.in(project.folder()));
    project.manifest().assets().forEach(asset -> ofAsset(asset).ifPresent(problems::add));
    return problems;
  }

  /** The mod details, which must be there and fit for the loader. */
  public static Scripts scripts(ProjectState project) {
    return new Scripts(
        project.folder(), project.gameFiles(), project.manifest().mod(), new Sources());
  }

  public static ModDetails details(ProjectState project) {
    ModDetails mod = project.manifest().mod().orElseThrow(() -> new Refusal(NO_DETAILS));
    require(mod.problems());
    return mod;
  }

  /** Whether the project has anything that a package could hold. */
  static boolean hasNativeContent(Manifest manifest) {
    return !manifest.changes().isEmpty()
        || !manifest.edits().isEmpty()
        || !manifest.bindings().isEmpty()
        || !manifest.looseFiles().tagFiles().isEmpty()
        || manifest.assets().stream().anyMatch(asset -> asset.tag().isPresent());
  }

  /**
   * Compiles and plans the build; empty if it would write no package.
   *
   * @throws Refusal if the result would not load
   */
  public static Optional<BuildPlan> plan(
      ProjectState project, Set<String> skippedRules, IProgressMonitor monitor) {
    if (!hasNativeContent(project.manifest())) {
      return Optional.empty();
    }
    Optional<BuildPlan> plan;
    try {
      SubMonitor progress = SubMonitor.convert(monitor, 1);
      plan = planWithErrors(project, skippedRules, progress.split(1));
      plan.ifPresent(packages -> require(packages.errors()));
      require(OwnBytes.rowFaultsIn(project));
      require(ImpossiblePoses.in(project));
      require(DeltaCheck.problems(project, progress.split(0)));
    } catch (Refusal refusal) {
      // Saved bytes that cannot be read explain it better than whatever stumbled over them.
      require(OwnBytes.faultsIn(project, tag -> true));
      throw refusal;
    }
    plan.ifPresent(packages -> recordPlugins(project, packages));
    plan.ifPresent(packages -> recordNumbers(project, packages));
    return plan;
  }

  /**
   * The numbers that a mod ships must outlive its build, or the next file added could shift them.
   */
  private static void recordNumbers(ProjectState project, BuildPlan plan) {
    Path file = project.folder().resolve(LooseFiles.ALLOCATION);
    if (project
            .manifest()
            .looseFiles()
            .allocation()
            .filter(numbers -> !SafeFiles.holds(file, out -> out.write(numbers.bytes())))
            .isPresent()
        && Project.open(project.folder(), project.chosenGame(), project.registry())
            .perform(LooseTags.recordNumbers(), new NullProgressMonitor())) {
      plan.warn(
          Problem.warning(
              LooseFiles.ALLOCATION + " now holds the numbers of new loose tags; commit it"));
    }
  }

  /**
   * Edits may be older than a plugin that takes them. A mod is then made only once the project says
   * so, or a teammate without the plugin would get another one and never know.
   */
  private static void recordPlugins(ProjectState project, BuildPlan plan) {
    Set<String> unrecorded = new PluginNeeds(project).unrecorded().keySet();
    if (unrecorded.isEmpty()) {
      return;
    }
    String plugins = String.join(", ", unrecorded);
    boolean isNew;
    try {
      isNew =
          Project.open(project.folder(), project.chosenGame(), project.registry())
              .perform(PluginNeeds.recordMissing(), new NullProgressMonitor());
    } catch (Refusal e) {
      throw new Refusal(
          Problem.error(
              "The build uses "
                  + plugins
                  + ", and the project cannot record that: "
                  + e.getMessage()),
          e);
    }
    if (isNew) {
      plan.warn(
          Problem.warning(
              "The build uses "
                  + plugins
                  + ", so "
                  + ProjectFolder.SUPPLEMENT
                  + " now records that need; commit it"));
    }
  }

  /** As {@link #plan}, for a caller that reports the plan's errors itself and writes nothing. */
  static Optional<BuildPlan> planWithErrors(
      ProjectState project, Set<String> skippedRules, IProgressMonitor monitor) {
    if (!hasNativeContent(project.manifest())) {
      return Optional.empty();
    }
    SubMonitor progress = SubMonitor.convert(monitor, 3);
    CompileResult result = project.buildResult(skippedRules, progress.split(2)).orRefuse();
    return Optional.of(new BuildPlan(project, result, progress.split(1)))
        .filter(plan -> plan.packageCount() > 0);
  }

  /** What the loader refuses of an asset, although a project may hold it. */
  private static Optional<Problem> ofAsset(Asset asset) {
    if (!(asset.entry() instanceof Asset.NativeEntry entry)) {
      return Optional.empty();
    }
    Optional<String> cause =
        entry.packageId() > Asset.NativeEntry.LAST_PACKAGE
            ? Optional.of(
                "is in package "
                    + Numbers.hex(entry.packageId()).substring(4)
                    + ", and a mod's packages end at 0CFF")
            : PackageChecks.faultOfName(entry.name() instanceof String name ? name : "");
    return cause.map(
        text ->
            Problem.error("the asset " + Texts.quote(asset.name()) + " " + text)
                .about(entry.tag().toString()));
  }
}
