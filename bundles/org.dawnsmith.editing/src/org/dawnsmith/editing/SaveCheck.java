package org.dawnsmith.editing;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.internal.baked.ImpossiblePoses;
import org.dawnsmith.editing.internal.loose.LooseBuild;
import org.dawnsmith.editing.internal.loose.LooseCheck;
import org.dawnsmith.editing.internal.plugins.PluginValidator;
import org.dawnsmith.editing.internal.readback.OwnBytes;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Differences;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Refuses a change that cannot be read or does not compile, or that breaks what compiled before.
 * What was broken already blocks nothing, and dropping a change needs no game, so a project can
 * always be repaired.
 */
final class SaveCheck {
  private SaveCheck() {}

  static void run(ProjectState before, ProjectState after, IProgressMonitor monitor) {
    Validators.firstError(before.manifest(), after.manifest())
        .ifPresent(
            problem -> {
              throw new Refusal(problem);
            });
    var differences = Differences.between(before.manifest(), after.manifest());
    Set<String> touched = touched(differences);
    for (PluginValidator validator : PluginValidator.installed()) {
      if (validator.newError(before, after, touched).orElse(null) instanceof Problem error) {
        throw new Refusal(error);
      }
    }
    LooseCheck.run(before, after);
    if (touched.isEmpty() && !(after.hasGame() && dropsWhatIsBound(differences))) {
      return;
    }
    if (!differences.changes().isEmpty()
        || !differences.assets().isEmpty()
        || !differences.looseFiles().isEmpty()) {
      for (Problem fault : OwnBytes.faultsIn(after, tag -> hasNewBytes(before, after, tag))) {
        throw new Refusal(fault);
      }
      for (Problem fault :
          ImpossiblePoses.newIn(before, after, tag -> hasNewBytes(before, after, tag))) {
        throw new Refusal(fault);
      }
    }
    SubMonitor progress = SubMonitor.convert(monitor, 2);
    CompileResult result = after.editorResult(progress.split(1));
    if (result.problems().isEmpty()) {
      return;
    }
    // A rule may refuse many edits for one cause; the user asked about the ones that changed.
    refuseFirst(result, touched::contains);
    Set<String> brokenBefore =
        before.editorResult(progress.split(1)).problems().stream()
            .map(Problem::key)
            .collect(Collectors.toSet());
    refuseFirst(result, Predicate.not(brokenBefore::contains));
  }

  private static boolean hasNewBytes(ProjectState before, ProjectState after, Tag tag) {
    return !contentOf(before.manifest(), tag).equals(contentOf(after.manifest(), tag))
        || !before.manifest().looseFiles().at(tag).equals(after.manifest().looseFiles().at(tag));
  }

  private static Optional<Fingerprint> contentOf(Manifest manifest, Tag tag) {
    return Optional.ofNullable(manifest.changes().get(tag))
        .map(Change::result)
        .or(() -> manifest.asset(tag).map(Asset::content));
  }

  private static void refuseFirst(CompileResult result, Predicate<String> keys) {
    for (Problem problem : result.problems()) {
      if (problem.key() instanceof String key && keys.test(key)) {
        throw CollisionRefusal.of(problem, result);
      }
    }
  }

  /** The KEY or TAG of all that is new or different, as problems name them. */
  private static Set<String> touched(Differences differences) {
    var touched = new HashSet<String>();
    Differences.forEachNew(differences.edits(), (key, edit) -> touched.add(edit.key()));
    differences.collisionChoices().forEach(edit -> touched.add(edit.key()));
    Differences.forEachNew(
        differences.changes(), (key, change) -> touched.add(change.tag().toString()));
    Differences.forEachNew(
        differences.assets(),
        (key, asset) -> asset.tag().ifPresent(tag -> touched.add(tag.toString())));
    Differences.forEachNew(
        differences.bindings(), (key, binding) -> touched.add(binding.tag().toString()));
    LooseFiles loose = differences.after().looseFiles();
    Differences.forEachNew(
        differences.looseFiles(), (key, file) -> touched.add(LooseBuild.keyOf(loose, file)));
    return touched;
  }

  private static boolean dropsWhatIsBound(Differences differences) {
    return differences.changes().stream()
        .filter(change -> change.after() == null)
        .anyMatch(
            change ->
                differences.after().bindings().stream()
                    .map(ConfigBinding::tag)
                    .anyMatch(change.key()::equals));
  }
}
