package org.dawnsmith.rules.internal.collision;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.rules.internal.revisions.Revision;

/** One call of the collision rule: turns the edits that come and go into claims on instances. */
final class PackageMoves {
  private final Revision<State> revision;
  private final RuleContext context;
  private final PackageScene scene;
  private final State before;
  private final SortedMap<Tag, CompoundMoves> changed = new TreeMap<>();
  private PersistentMap<String, String> notes;

  /**
   * What one call leaves to the next.
   *
   * @param compounds those in which something is moved
   * @param notes by the key of the edit that each is about
   */
  record State(
      PersistentMap<Tag, CompoundMoves.State> compounds, PersistentMap<String, String> notes) {}

  PackageMoves(Revision<State> revision) {
    this.revision = revision;
    context = revision.context();
    scene = PackageScene.of(revision.edits().getFirst().target().source().packageId(), context);
    before =
        revision.state().orElseGet(() -> new State(PersistentMap.empty(), PersistentMap.empty()));
    notes = before.notes;
  }

  State run() {
    revision.expect(
        change ->
            change.isOfInstances(revision.rowsOf(change.tag())::contains)
                || change.isOfPlacements(row -> !scene.uses(change.tag(), row)));
    revision.removed().forEach(this::remove);
    revision.added().forEach(this::add);
    var compounds = before.compounds;
    for (var entry : changed.entrySet()) {
      CompoundMoves.State compound = entry.getValue().settle();
      if (compound.claims().isEmpty()) {
        compounds = compounds.without(entry.getKey());
        revision.withdraw(entry.getKey());
      } else {
        compounds = compounds.with(entry.getKey(), compound);
        context.write(compound.moved().data(), revision.causes(compound::causes));
      }
    }
    context.notes(notes);
    return new State(compounds, notes);
  }

  private void remove(ObjectEdit edit) {
    note(edit, Optional.empty());
    if (isStatic(edit)) {
      for (Ties.Tie tie : Ties.of(edit, scene, context).all()) {
        movesOf(tie.body().compound().tag(), edit).remove(tie.instance(), edit);
      }
    } else {
      movesOf(edit.target().source(), edit).remove(edit.target().index(), edit);
    }
  }

  private void add(ObjectEdit edit) {
    context.checkCanceled();
    if (isStatic(edit)) {
      Ties ties = Ties.of(edit, scene, context);
      note(edit, ties.note());
      for (Ties.Tie tie : ties.all()) {
        CompoundMoves moves = movesOf(tie.body().compound().tag(), edit);
        InstancePose pose =
            ties.follow(tie, moves.baselinePose(tie.instance()), edit, context.current());
        moves.add(tie.instance(), new PoseClaim(edit, pose, tie.sharers()));
      }
    } else {
      CompoundMoves moves = movesOf(edit.target().source(), edit);
      moves.add(
          edit.target().index(), PoseClaim.direct(edit, moves.baselinePose(edit.target().index())));
    }
  }

  private void note(ObjectEdit edit, Optional<String> text) {
    if (text.isPresent()) {
      notes = notes.with(edit.key(), text.get());
    } else if (!notes.isEmpty()) {
      notes = notes.without(edit.key());
    }
  }

  private CompoundMoves movesOf(Tag compound, ObjectEdit edit) {
    return changed.computeIfAbsent(
        compound,
        first ->
            new CompoundMoves(
                before.compounds.get(compound) instanceof CompoundMoves.State kept
                    ? kept
                    : CompoundMoves.unmoved(compound, scene, edit, context),
                context));
  }

  private static boolean isStatic(ObjectEdit edit) {
    return edit.target().layout().equals(LayoutIds.STATIC_INSTANCE);
  }
}
