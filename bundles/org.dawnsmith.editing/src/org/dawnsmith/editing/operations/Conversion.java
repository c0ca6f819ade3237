package org.dawnsmith.editing.operations;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Turns byte deltas that only move objects into object edits, which merge and keep what follows
 * from them up to date. A delta converts whole, and only if compiling its edits gives its bytes
 * back.
 */
public final class Conversion {
  private final SortedMap<Tag, List<ObjectEdit>> converted = new TreeMap<>();
  private final SortedSet<Tag> derived = new TreeSet<>();
  private final SortedSet<Tag> rebuilt = new TreeSet<>();
  private final SortedMap<Tag, String> kept = new TreeMap<>();

  /** The operation, to be performed once. Afterwards this object says what it did. */
  public Operation operation() {
    return new Operation("Convert Deltas", this::convert);
  }

  /** The edits that replaced each delta. */
  public SortedMap<Tag, List<ObjectEdit>> converted() {
    return Collections.unmodifiableSortedMap(converted);
  }

  /** The deltas that were dropped because a rule now writes their tags. */
  public SortedSet<Tag> derived() {
    return Collections.unmodifiableSortedSet(derived);
  }

  /** The tags whose bytes differ from before, because a rule now rebuilds them. */
  public SortedSet<Tag> rebuilt() {
    return Collections.unmodifiableSortedSet(rebuilt);
  }

  /** The deltas that stay, each with the reason. */
  public SortedMap<Tag, String> kept() {
    return Collections.unmodifiableSortedMap(kept);
  }

  private void convert(Draft draft) {
    ProjectState start = draft.state();
    SubMonitor progress =
        SubMonitor.convert(draft.monitor(), 1 + start.manifest().changes().size());
    CompileResult before = compile(start, progress.split(1));
    var inUse = new HashSet<Tag>();
    start
        .manifest()
        .edits()
        .values()
        .forEach(
            edit -> {
              inUse.add(edit.target().source());
              inUse.addAll(before.tagsOf(edit));
            });
    var rowDeltas = new TreeMap<Tag, List<ObjectEdit>>();
    var possiblyDerived = new TreeSet<Tag>();
    for (Change change : start.manifest().changes().values()) {
      try {
        before.orRefuseAbout(change.tag());
        if (inUse.contains(change.tag())) {
          throw new Refusal("an object edit already writes this tag");
        } else if (change.original().size() != change.result().size()) {
          throw new Refusal("it changes the tag's size");
        }
        List<ObjectEdit> edits = RowDeltas.editsOf(start, change.tag());
        if (edits.isEmpty()) {
          possiblyDerived.add(change.tag());
          throw new Refusal("it changes no object's position, rotation, scale or bounds");
        }
        rowDeltas.put(change.tag(), edits);
      } catch (Refusal e) {
        kept.put(change.tag(), e.getMessage());
      }
    }
    rowDeltas.forEach(
        (tag, edits) -> {
          try {
            accept(
                draft, before, tag, edits, possiblyDerived, rowDeltas.keySet(), progress.split(1));
          } catch (Refusal e) {
            kept.put(tag, e.getMessage());
          }
        });
    kept.keySet().removeAll(derived);
  }

  /**
   * Edits and bindings must compile; a delta that does not apply only keeps itself from converting.
   */
  private static CompileResult compile(ProjectState state, IProgressMonitor monitor) {
    CompileResult result = state.editorResult(monitor);
    for (Problem problem : result.problems()) {
      if (!result.baseline().problems().contains(problem)) {
        throw new Refusal(problem);
      }
    }
    return result;
  }

  private void accept(
      Draft draft,
      CompileResult before,
      Tag tag,
      List<ObjectEdit> edits,
      Set<Tag> possiblyDerived,
      Set<Tag> rowDeltas,
      SubMonitor progress) {
    progress.setWorkRemaining(2);
    ProjectState trial = draft.with(draft.manifest().withoutChange(tag).withEdits(edits));
    CompileResult first = compile(trial, progress.split(1));
    List<Tag> produced =
        edits.stream()
            .flatMap(edit -> first.tagsOf(edit).stream())
            .distinct()
            .filter(possiblyDerived::contains)
            .toList();
    Manifest next = trial.manifest();
    for (Tag output : produced) {
      next = next.withoutChange(output);
    }
    CompileResult after = produced.isEmpty() ? first : compile(draft.with(next), progress.split(1));
    List<Tag> differing =
        after.changedSince(before).stream()
            .filter(other -> before.baseline().catalog().find(other).isPresent())
            .toList();
    for (Tag other : differing) {
      if (rowDeltas.contains(other)) {
        throw new Refusal("it also changes bytes that object edits would not give back");
      } else if (after.catalog().entry(other).size() != before.catalog().entry(other).size()) {
        throw new Refusal("as object edits it would change the size of " + other);
      }
    }
    draft.set(next);
    converted.put(tag, edits);
    derived.addAll(produced);
    rebuilt.addAll(differing);
  }
}
