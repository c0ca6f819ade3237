package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.internal.revisions.Revision;

/** One call of the {@link TrunkRule}: writes again the shapes whose trunks' edits come or go. */
final class MovedTrunks {
  private final Revision<State> revision;
  private final SortedSet<Tag> changed = new TreeSet<>();
  private final boolean hadMovedInstances;
  private PersistentMap<Tag, PersistentMap<String, List<TrunkMove>>> moves;
  private PersistentMap<RowKey, Tag> holders;

  /**
   * What one call leaves to the next.
   *
   * @param moves by shape, and then by the key of the edit that makes them
   * @param holders the shape of each instance that holds a moved trunk, or did so
   * @param movesInstances whether a compound was written, which cannot be revised shape by shape
   */
  record State(
      PersistentMap<Tag, PersistentMap<String, List<TrunkMove>>> moves,
      PersistentMap<RowKey, Tag> holders,
      boolean movesInstances) {
    static final State NONE = new State(PersistentMap.empty(), PersistentMap.empty(), false);
  }

  MovedTrunks(Revision<State> revision) {
    this.revision = revision;
    State before = revision.state().orElse(State.NONE);
    moves = before.moves;
    holders = before.holders;
    hadMovedInstances = before.movesInstances;
  }

  State run() {
    revision.expect(
        change -> change.keepsPlacementsOf(Classes.DECORATOR_PAYLOAD, Classes.COLLISION_PAYLOAD));
    revision.removed().forEach(this::remove);
    revision.added().forEach(this::add);
    revision.require(!hadMovedInstances || changed.isEmpty());
    boolean movesInstances = hadMovedInstances;
    var boxes = new ArrayList<TrunkBox>();
    for (Tag shape : changed) {
      List<TrunkMove> ofShape = TrunkMove.strongest(movesOf(shape).values());
      if (ofShape.isEmpty()) {
        revision.withdraw(shape);
      } else {
        Optional<TrunkBox> box =
            new TrunkShape(ofShape, revision.edits(), revision.context()).write();
        box.ifPresent(boxes::add);
        movesInstances |= box.isEmpty();
      }
    }
    TrunkBox.refit(boxes, revision.context());
    return new State(moves, holders, movesInstances);
  }

  private void remove(ObjectEdit edit) {
    noteHolder(edit);
    String key = edit.key();
    for (var ofShape : moves.entrySet()) {
      if (ofShape.getValue().containsKey(key)) {
        moves = moves.with(ofShape.getKey(), ofShape.getValue().without(key));
        changed.add(ofShape.getKey());
      }
    }
  }

  private void add(ObjectEdit edit) {
    revision.context().checkCanceled();
    noteHolder(edit);
    for (var ofShape : TrunkMove.byShape(edit, revision.context()).entrySet()) {
      Tag shape = ofShape.getKey();
      moves = moves.with(shape, movesOf(shape).with(edit.key(), ofShape.getValue()));
      ofShape.getValue().forEach(move -> holders = holders.with(move.trunk().instanceKey(), shape));
      changed.add(shape);
    }
  }

  /** A moved trunk stays with its tree when the instance that holds it is edited. */
  private void noteHolder(ObjectEdit edit) {
    if (holders.get(edit.target().key()) instanceof Tag shape) {
      changed.add(shape);
    }
  }

  private PersistentMap<String, List<TrunkMove>> movesOf(Tag shape) {
    return moves.getOrDefault(shape, PersistentMap.empty());
  }
}
