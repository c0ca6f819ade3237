package org.dawnsmith.compiler.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.internal.bindings.BindingStage;
import org.dawnsmith.compiler.internal.rows.RowStage;
import org.dawnsmith.compiler.internal.rules.RuleStage;
import org.dawnsmith.compiler.internal.steps.BaselineMemo;
import org.dawnsmith.compiler.internal.steps.CachedParts;
import org.dawnsmith.compiler.internal.steps.StepsInProgress;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Differences;
import org.dawnsmith.packages.Installation;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One compile of a manifest's object edits and bindings over a baseline. What does not compile is
 * left out and reported, so that the rest of a project can still be shown and edited.
 *
 * <p>Every compile changes an earlier one, if only that of an empty project. The edits that differ
 * go through the stages, and each stage runs only the steps that they, or bytes that an earlier
 * step wrote differently, reach.
 */
public final class Compiler {
  private static volatile boolean cachesForTheEditor;

  private final Compilation earlier;
  private final Manifest manifest;
  private final StepsInProgress working;

  /**
   * How the edits that reach the next stage differ from those that reached it in the earlier
   * compile.
   */
  private final Map<String, Difference<String, ObjectEdit>> changes = new HashMap<>();

  private Compiler(
      Compilation earlier, BaselineMemo memo, Manifest manifest, Optional<CachedParts> cache) {
    this.earlier = earlier;
    this.manifest = manifest;
    working =
        new StepsInProgress(memo, manifest, earlier.purpose().allocation(), earlier.steps(), cache);
  }

  /**
   * Builds always use the user's cache. The editor's compiles gain from it only in a process that
   * makes one or two of them, since a call that is taken from the cache cannot be resumed.
   */
  public static void useCacheForTheEditor(boolean uses) {
    cachesForTheEditor = uses;
  }

  /**
   * @param previous any earlier result, to save the work that has not changed since
   * @throws Refusal only if a rule to skip does not exist; all else is in the result's problems
   */
  public static CompiledProject compile(
      Registry registry,
      Baseline baseline,
      Manifest manifest,
      CompilePurpose purpose,
      @Nullable CompileResult previous,
      IProgressMonitor monitor) {
    checkSkippedRules(registry, purpose);
    Optional<Compilation> last =
        previous instanceof CompiledProject own
                && own.compilation().registry() == registry
                && !metUnreadableFile(own)
            ? Optional.of(own.compilation())
            : Optional.empty();
    Optional<BaselineMemo> carried =
        last.flatMap(compilation -> compilation.memo().carriedTo(baseline));
    BaselineMemo memo = carried.orElseGet(() -> new BaselineMemo(baseline));
    Compilation start =
        last.filter(compilation -> carried.isPresent() && compilation.leadsTo(manifest, purpose))
            .orElseGet(() -> Compilation.empty(registry, memo, purpose));
    Optional<CachedParts> cache =
        (purpose.isBuild() || cachesForTheEditor)
                && baseline.installed() instanceof Installation game
            ? Optional.of(new CachedParts(game, memo, purpose.isBuild()))
            : Optional.empty();
    try {
      return new CompiledProject(new Compiler(start, memo, manifest, cache).run(monitor));
    } finally {
      cache.ifPresent(CachedParts::close);
    }
  }

  /** The file may be readable now, which no difference of manifests would show. */
  private static boolean metUnreadableFile(CompiledProject result) {
    return result.problems().stream().anyMatch(problem -> problem.file() != null);
  }

  private Compilation run(IProgressMonitor monitor) {
    Registry registry = earlier.registry();
    CompilePurpose purpose = earlier.purpose();
    SubMonitor progress = SubMonitor.convert(monitor, "Compiling", 1 + registry.rules().size());
    var differences = Differences.between(earlier.manifest(), manifest);
    List<Difference<String, ObjectEdit>> edits = differences.edits();
    for (ObjectEdit edit : differences.collisionChoices()) {
      changes.put(edit.key(), new Difference<>(edit.key(), edit, edit));
    }
    edits.forEach(edit -> changes.put(edit.key(), edit));
    RowStage rows = earlier.rows().follow(edits, manifest, registry, working, progress.split(1));
    leaveOut(earlier.rows().refused(), rows.refused());
    var refused = new ArrayList<PersistentMap<String, Problem>>();
    PersistentMap<String, ObjectEdit> implied = earlier.implied();
    for (InstalledRule rule : registry.rules()) {
      SubMonitor share = progress.split(1);
      PersistentMap<String, Problem> before = earlier.refused().get(refused.size());
      var stage =
          new RuleStage(rule, refused.size() + 1, working, purpose.isBuild(), manifest, before);
      refused.add(purpose.runs(rule) ? stage.follow(changes.values(), share) : before);
      for (Difference<String, ObjectEdit> row : stage.implied()) {
        implied =
            row.after() instanceof ObjectEdit edit
                ? implied.with(row.key(), edit)
                : implied.without(row.key());
      }
      leaveOut(before, refused.getLast());
    }
    BindingStage bindings =
        bindingsHold()
            ? earlier.bindings()
            : earlier.bindings().redo(manifest, purpose.isBuild(), working);
    return new Compilation(
        registry,
        working.memo(),
        manifest,
        purpose,
        working.finish(),
        rows,
        refused,
        bindings,
        addedAndRemoved(),
        implied);
  }

  /**
   * Keeps from later stages what a stage refuses now, and what it refused in the earlier compile.
   */
  private void leaveOut(PersistentMap<String, Problem> before, PersistentMap<String, Problem> now) {
    if (before.isEmpty() && now.isEmpty()) {
      return;
    }
    for (Difference<String, Problem> verdict : before.differencesTo(now)) {
      // An edit that is not among the changes reached this stage both times.
      changes.computeIfAbsent(
          verdict.key(),
          key -> new Difference<>(key, manifest.edits().get(key), manifest.edits().get(key)));
    }
    changes.replaceAll(
        (key, change) ->
            new Difference<>(
                key,
                before.containsKey(key) ? null : change.before(),
                now.containsKey(key) ? null : change.after()));
  }

  private boolean bindingsHold() {
    return earlier.manifest().bindings().equals(manifest.bindings())
        && earlier.manifest().mod().equals(manifest.mod())
        && working.rewrittenTags().stream().noneMatch(earlier.bindings().tags()::contains);
  }

  private PersistentMap<String, ObjectEdit> addedAndRemoved() {
    PersistentMap<String, ObjectEdit> edits = earlier.addedAndRemoved();
    for (Difference<String, ObjectEdit> change : changes.values()) {
      edits =
          change.after() instanceof ObjectEdit edit && (edit.isAddition() || edit.isRemoval())
              ? edits.with(change.key(), edit)
              : edits.without(change.key());
    }
    return edits;
  }

  private static void checkSkippedRules(Registry registry, CompilePurpose purpose) {
    for (String id : new TreeSet<>(purpose.skippedRules())) {
      List<String> known = registry.rules().stream().map(InstalledRule::id).toList();
      if (!known.contains(id)) {
        throw new Refusal(
            "There is no rule " + id + ". The rules are: " + String.join(", ", known));
      }
    }
  }
}
