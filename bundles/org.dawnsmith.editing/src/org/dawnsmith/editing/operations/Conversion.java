package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.internal.baked.BakedObjects;
import org.dawnsmith.editing.internal.baked.MovesAsEdits;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Turns byte deltas that only move objects into object edits, which merge and keep what follows
 * from them up to date. A delta converts whole, and only if compiling its edits gives its bytes
 * back. From any other it takes the moves that bounds and collision must follow.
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
    for (Tag tag : List.copyOf(kept.keySet())) {
      Manifest untouched = draft.manifest();
      try {
        takeMoves(draft, tag);
      } catch (Refusal e) {
        draft.set(untouched);
        kept.put(tag, e.getMessage());
      }
    }
    kept.keySet().retainAll(draft.manifest().changes().keySet());
  }

  /** An edit whose collision cannot follow refuses the save, which then offers that it stays. */
  private void takeMoves(Draft draft, Tag tag) {
    List<ObjectEdit> edits =
        MovesAsEdits.convert(draft, tag).stream()
            .flatMap(key -> Stream.ofNullable(draft.manifest().edits().get(key)))
            .toList();
    if (edits.isEmpty()) {
      return;
    }
    CompileResult result = draft.state().editorResult(draft.monitor());
    for (Problem problem : result.problems()) {
      if (problem.key() instanceof String key
          && key.startsWith(tag.toString())
          && !result.stuckCollision().containsKey(key)) {
        throw new Refusal(problem);
      }
    }
    converted.put(tag, edits);
    kept.put(tag, "the rest of it moves no object that has bounds or collision");
    for (Tag output : outputsOf(edits, result, draft.manifest().changes().keySet())) {
      ProjectState without = draft.with(draft.manifest().withoutChange(output));
      Catalog rewritten = without.editorResult(draft.monitor()).catalog();
      if (!output.equals(tag) && losesNothing(output, result.catalog(), rewritten)) {
        draft.set(without.manifest());
        derived.add(output);
      }
    }
  }

  private static List<Tag> outputsOf(List<ObjectEdit> edits, CompileResult result, Set<Tag> among) {
    return edits.stream()
        .flatMap(edit -> result.tagsOf(edit).stream())
        .distinct()
        .filter(among::contains)
        .toList();
  }

  /** Whether two versions of a tag are the same, but for how a compound's boxes are fitted. */
  private static boolean losesNothing(Tag tag, Catalog before, Catalog after) {
    if (!(Compound.find(after, tag).orElse(null) instanceof Compound now)) {
      return before.read(tag).equals(after.read(tag));
    }
    Compound was = now.in(before);
    if (before.read(tag).length() != after.read(tag).length() || !was.keepsInstancesOf(now)) {
      return false;
    }
    TagData fitted = after.read(tag);
    TagEditor refitted = before.read(tag).edit();
    var ranges = new ArrayList<>(now.boxTree());
    for (int index = 0; index < now.instanceCount(); index++) {
      if (was.pose(index).matches(now.pose(index))) {
        ranges.add(new ByteRange(now.rows().offset(index), Compound.POSE.length()));
      }
    }
    ranges.forEach(
        range -> refitted.put(range.offset(), fitted.bytes(range.offset(), range.length())));
    return refitted.toData(tag).equals(fitted);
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
    List<Tag> produced = outputsOf(edits, first, possiblyDerived);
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
      } else if (produced.contains(other)
          && new BakedObjects(trial).isCollision(other)
          && !losesNothing(other, first.catalog(), after.catalog())) {
        throw new Refusal("the delta of " + other + " changes other collision too");
      }
    }
    draft.set(next);
    converted.put(tag, edits);
    derived.addAll(produced);
    rebuilt.addAll(differing);
  }
}
