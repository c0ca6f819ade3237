package org.dawnsmith.compiler.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.compiler.internal.steps.Partition;
import org.dawnsmith.compiler.internal.steps.RuleStep;
import org.dawnsmith.compiler.internal.steps.StepPosition;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Tag;

/** What takes a walk over all steps of a compile to say, which editing never needs. */
record StepSummary(List<GeneratedEntry> generated, List<Problem> notes) {
  static StepSummary of(Compilation compilation) {
    var generated = new ArrayList<GeneratedEntry>();
    var notes = new ArrayList<Problem>();
    int stage = 0;
    for (InstalledRule rule : compilation.registry().rules()) {
      stage++;
      if (compilation.purpose().skippedRules().contains(rule.id())) {
        notes.add(
            Problem.warning(
                rule.id() + " was skipped on request, so what it writes stays as installed."));
      }
      for (Partition partition :
          compilation
              .steps()
              .partitions()
              .subMap(new StepPosition(stage, ""), new StepPosition(stage + 1, ""))
              .values()) {
        generated.addAll(partition.step().generated());
        partition.step().notes().forEach(some -> some.forEach(notes::add));
      }
    }
    generated.sort(Comparator.comparing(GeneratedEntry::tag));
    return new StepSummary(List.copyOf(generated), List.copyOf(notes));
  }

  /**
   * The tags that rules wrote for each edit key. A resumed call does not say, so then the project
   * is compiled afresh.
   */
  static Map<String, Set<Tag>> tagsByEdit(Compilation compilation) {
    var tags = new HashMap<String, Set<Tag>>();
    for (Partition partition : compilation.steps().partitions().values()) {
      if (partition.step().causes().isEmpty()) {
        return tagsByEdit(
            Compiler.compile(
                    compilation.registry(),
                    compilation.baseline(),
                    compilation.manifest(),
                    compilation.purpose(),
                    null,
                    Progress.none())
                .compilation());
      }
      for (RuleStep.Cause cause : partition.step().causes().get()) {
        cause
            .edits()
            .forEach(
                edit -> tags.computeIfAbsent(edit.key(), key -> new HashSet<>()).add(cause.tag()));
      }
    }
    return tags;
  }
}
