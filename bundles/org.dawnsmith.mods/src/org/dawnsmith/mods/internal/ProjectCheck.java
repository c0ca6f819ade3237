package org.dawnsmith.mods.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.internal.baked.DeltaCheck;
import org.dawnsmith.editing.internal.baked.ImpossiblePoses;
import org.dawnsmith.editing.internal.plugins.PluginValidator;
import org.dawnsmith.editing.internal.readback.OwnBytes;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.CheckReport;
import org.dawnsmith.mods.internal.build.BuildPlan;
import org.dawnsmith.mods.internal.install.GameProcesses;
import org.dawnsmith.mods.internal.install.Installer;
import org.dawnsmith.mods.internal.install.LiveState;
import org.dawnsmith.mods.internal.install.LuaFiles;
import org.dawnsmith.mods.internal.install.ModLayout;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * One run of all the checks, which goes on past each problem as far as it can. What stops only an
 * install, and is no fault, is a warning.
 */
public final class ProjectCheck {
  private final ProjectState project;
  private final boolean isQuick;
  private final Set<Problem> problems = new LinkedHashSet<>();
  private final List<String> skipped = new ArrayList<>();
  private PlanOutline outline = PlanOutline.NONE;

  /** Made late, if at all, where the verdict on the packages came from the cache. */
  private Supplier<Optional<BuildPlan>> plan = Optional::empty;

  public ProjectCheck(ProjectState project, boolean isQuick) {
    this.project = project;
    this.isQuick = isQuick;
  }

  public CheckReport run(IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Checking", 4);
    boolean mayBuild = Preflight.hasNativeContent(project.manifest());
    attempt(
        () ->
            problems.addAll(
                isQuick
                    ? Preflight.ofFiles(project)
                    : Preflight.ofSources(project, progress.split(0))));
    new PluginNeeds(project).unrecorded().keySet().forEach(this::warnOfUnrecorded);
    if (!project.hasGame()) {
      for (PluginValidator validator : PluginValidator.installed()) {
        if (validator.readsGame()) {
          skipped.add(
              "what the " + validator.contribution() + " asks of the game, as there is none");
        }
      }
      skipped.add(
          "whether deltas, edits and bindings fit the game, the rules, the packages, and other installed mods, as there is no game");
    } else if (isQuick) {
      attempt(() -> addResult(project.editorResult(progress.split(3)), progress.split(0)));
      skipped.add("the build-only rules, the packages and other installed mods, to be quick");
    } else if (mayBuild && attempt(() -> checkPackages(progress.split(3)))) {
      mayBuild = outline.packageCount() > 0 || !skipped.isEmpty();
    }
    addUnreported(project.problemsWithoutGame());
    checkLua(mayBuild, progress.split(1));
    project
        .manifest()
        .mod()
        .ifPresentOrElse(
            this::checkInstall, () -> problems.add(Problem.warning(Preflight.NO_DETAILS)));
    return new CheckReport(List.copyOf(problems), List.copyOf(skipped));
  }

  private void checkPackages(SubMonitor progress) {
    try (var cache = ResultCache.of(project.game())) {
      Optional<String> key = hasErrors() ? Optional.empty() : PassedPackages.keyOf(project, cache);
      if (key.flatMap(cache::find).orElse(null) instanceof CacheReader earlier) {
        var passed = PassedPackages.read(earlier, project.manifest());
        problems.addAll(passed.warnings());
        outline = passed.outline();
        plan = () -> Preflight.planWithErrors(project, Set.of(), progress);
        return;
      }
      int others = problems.size();
      buildPackages(progress);
      if (key.isPresent() && !hasErrors()) {
        var passed = new PassedPackages(problems.stream().skip(others).toList(), outline);
        cache.put(key.get(), passed.written(project.manifest()));
      }
    }
  }

  private void buildPackages(SubMonitor progress) {
    progress.setWorkRemaining(3);
    addResult(project.buildResult(Set.of(), progress.split(2)), progress.split(0));
    addUnreported(OwnBytes.faultsIn(project, tag -> true));
    if (hasErrors()) {
      skipped.add(
          "the packages, their root manifests and their dependency records, because of the errors");
      return;
    }
    Optional<BuildPlan> built = Preflight.planWithErrors(project, Set.of(), progress.split(1));
    plan = () -> built;
    outline = PlanOutline.of(built);
    built.ifPresent(
        packages -> {
          problems.addAll(packages.errors());
          problems.addAll(packages.warnings());
          packages.startupChanges().forEach(this::warn);
        });
  }

  private boolean hasErrors() {
    return problems.stream().anyMatch(Problem::isError);
  }

  private void addResult(CompileResult result, IProgressMonitor monitor) {
    addUnreported(result.problems());
    addUnreported(ImpossiblePoses.in(project));
    problems.addAll(result.warnings());
    addUnreported(DeltaCheck.problems(project, monitor));
  }

  private void checkLua(boolean mayBuild, IProgressMonitor monitor) {
    attempt(
        () -> {
          LuaFiles lua = LuaFiles.of(project);
          problems.addAll(lua.problems());
          Scripts scripts = Preflight.scripts(project);
          problems.addAll(lua.contentProblems(scripts, monitor));
          problems.addAll(lua.testProblems(scripts));
          if (!lua.files().isEmpty() && !scripts.searchPath().hasSdk()) {
            skipped.add(
                "the scripts' SDK keys, slot types and generated modules, as there is no generated SDK");
          }
          if (!mayBuild && lua.files().isEmpty()) {
            problems.add(Problem.warning(Preflight.NOTHING));
          }
          ModLayout.ownedScripts(lua);
        });
  }

  private void checkInstall(ModDetails mod) {
    problems.addAll(mod.problems());
    if (!isQuick && project.hasGame() && mod.problems().isEmpty()) {
      attempt(
          () -> {
            var mods = new ModsFolder(project.game().files());
            problems.addAll(Release.clashes(project, mod, outline, plan));
            GameProcesses.problem(mods.game(), "install").ifPresent(this::warn);
            new Installer(mods, project.folder(), SafeFiles.LOCAL)
                .obstacle(mod.id())
                .ifPresent(this::warn);
            LiveState.warningOf(mods.path().resolve(mod.id()))
                .map(Problem::warning)
                .ifPresent(this::warn);
          });
    }
  }

  /** Several checks can find one fault; the first to name its KEY or TAG speaks for it. */
  private void addUnreported(List<Problem> found) {
    Set<String> reported =
        problems.stream()
            .filter(Problem::isError)
            .map(Problem::key)
            .filter(Objects::nonNull)
            .collect(Collectors.toCollection(HashSet::new));
    found.stream().filter(problem -> !reported.contains(problem.key())).forEach(problems::add);
  }

  private void warnOfUnrecorded(String plugin) {
    problems.add(
        Problem.warning(
            "The plugin %s takes part in the mod, and the project does not record that yet. The next save or build does, as does \"dawnsmith plugin need %s\""
                .formatted(plugin, plugin)));
  }

  private void warn(Problem problem) {
    problems.add(problem.asWarning());
  }

  /** Whether the check ran to its end; its refusal is one more problem. */
  private boolean attempt(Runnable check) {
    try {
      check.run();
      return true;
    } catch (Refusal e) {
      problems.add(e.problem());
      return false;
    }
  }
}
