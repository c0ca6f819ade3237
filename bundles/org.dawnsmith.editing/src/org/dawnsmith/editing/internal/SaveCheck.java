package org.dawnsmith.editing.internal;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Validators;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Refuses a change that does not compile, or that breaks what compiled before. What was broken
 * already blocks nothing, and dropping a change needs no game, so a project can always be repaired.
 */
final class SaveCheck {
  private SaveCheck() {}

  static void run(ProjectState before, ProjectState after, IProgressMonitor monitor) {
    Validators.firstError(before.manifest(), after.manifest())
        .ifPresent(
            problem -> {
              throw new Refusal(problem);
            });
    Set<String> touched = touched(before.manifest(), after.manifest());
    if (touched.isEmpty()
        && !(after.hasGame() && dropsWhatIsBound(before.manifest(), after.manifest()))) {
      return;
    }
    SubMonitor progress = SubMonitor.convert(monitor, 2);
    List<Problem> problems = after.editorResult(progress.split(1)).problems();
    if (problems.isEmpty()) {
      return;
    }
    // A rule may refuse many edits for one cause; the user asked about the ones that changed.
    refuseFirst(problems, touched::contains);
    Set<String> brokenBefore =
        before.editorResult(progress.split(1)).problems().stream()
            .map(Problem::key)
            .collect(Collectors.toSet());
    refuseFirst(problems, Predicate.not(brokenBefore::contains));
  }

  private static void refuseFirst(List<Problem> problems, Predicate<String> keys) {
    for (Problem problem : problems) {
      if (problem.key() instanceof String key && keys.test(key)) {
        throw new Refusal(problem);
      }
    }
  }

  /** The KEY or TAG of all that is new or different, as problems name them. */
  private static Set<String> touched(Manifest before, Manifest after) {
    var touched = new HashSet<String>();
    added(before.edits().values(), after.edits().values()).forEach(edit -> touched.add(edit.key()));
    added(before.changes().values(), after.changes().values())
        .forEach(change -> touched.add(change.tag().toString()));
    added(before.assets(), after.assets())
        .forEach(asset -> asset.tag().ifPresent(tag -> touched.add(tag.toString())));
    added(before.bindings(), after.bindings())
        .forEach(binding -> touched.add(binding.tag().toString()));
    return touched;
  }

  private static boolean dropsWhatIsBound(Manifest before, Manifest after) {
    return after.bindings().stream()
        .anyMatch(
            binding ->
                before.changes().containsKey(binding.tag())
                    && !after.changes().containsKey(binding.tag()));
  }

  private static <T> Stream<T> added(Collection<T> before, Collection<T> after) {
    return before == after
        ? Stream.empty()
        : after.stream().filter(Predicate.not(new HashSet<>(before)::contains));
  }
}
