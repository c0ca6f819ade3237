package org.dawnsmith.team.internal.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.merge.Item.Kind;

/**
 * Keeps apart the copies and placements that two branches have given the same number. Numbers count
 * through a whole table, since Studio builds only one of two copies that share one.
 */
final class NewObjects {
  private final Facts base;
  private final Facts ours;
  private final Facts theirs;
  private final Consumer<String> notes;
  private final Map<Tag, Long> highest = new HashMap<>();

  private record Slot(Tag table, long identity) {
    Slot(ObjectEdit edit) {
      this(edit.target().source(), edit.target().identity());
    }
  }

  NewObjects(Facts base, Facts ours, Facts theirs, Consumer<String> notes) {
    this.base = base;
    this.ours = ours;
    this.theirs = theirs;
    this.notes = notes;
    Stream.of(base, ours, theirs)
        .flatMap(NewObjects::additions)
        .forEach(
            edit ->
                highest.merge(
                    edit.target().source(),
                    edit.target().identity(),
                    (a, b) -> Long.compareUnsigned(a, b) > 0 ? a : b));
  }

  /** Renumbers in the three versions, until one key means one object in all of them. */
  void separate() {
    followRenumbering(ours, theirs);
    followRenumbering(theirs, ours);
    Map<Slot, ObjectEdit> theirNew = new HashMap<>();
    newIn(theirs)
        .filter(edit -> !ours.agrees(theirs, item(edit)))
        .forEach(edit -> theirNew.put(new Slot(edit), edit));
    for (ObjectEdit our : newIn(ours).filter(edit -> !ours.agrees(theirs, item(edit))).toList()) {
      if (theirNew.remove(new Slot(our)) instanceof ObjectEdit their) {
        // Chosen by content, so that the result does not depend on who merges.
        boolean oursStays = Versions.first(our, their) == our;
        moveAside(oursStays ? theirs : ours, oursStays ? their : our);
      }
    }
  }

  /** An earlier merge may have renumbered an object that the other branch has gone on editing. */
  private void followRenumbering(Facts side, Facts other) {
    Map<ObjectEdit, List<ObjectEdit>> byContent =
        newIn(side).collect(Collectors.groupingBy(edit -> numbered(edit, 0)));
    for (ObjectEdit old : additions(base).toList()) {
      List<ObjectEdit> twins = byContent.getOrDefault(numbered(old, 0), List.of());
      Item item = item(old);
      if (twins.size() == 1
          && !side.agrees(base, item)
          && !other.agrees(base, item)
          && !side.agrees(other, item)) {
        ObjectEdit renumbered = twins.getFirst();
        byContent.remove(numbered(old, 0));
        if (other.get(item(renumbered)) instanceof ObjectEdit inTheWay) {
          moveAside(other, inTheWay);
        }
        renumber(base, old, renumbered.target().identity());
        if (other.get(item) instanceof ObjectEdit edited) {
          renumber(other, edited, renumbered.target().identity());
        }
      }
    }
  }

  private void moveAside(Facts facts, ObjectEdit edit) {
    ObjectEdit moved = renumber(facts, edit, highest.merge(edit.target().source(), 1L, Long::sum));
    notes.accept(
        "Both sides added an object with the number of "
            + edit.key()
            + "; "
            + (facts == ours ? "ours" : "theirs")
            + " is now "
            + moved.key());
  }

  private static ObjectEdit renumber(Facts facts, ObjectEdit edit, long identity) {
    ObjectEdit moved = numbered(edit, identity);
    facts.set(item(edit), null);
    facts.set(item(moved), moved);
    return moved;
  }

  private static ObjectEdit numbered(ObjectEdit edit, long identity) {
    RowRef row = edit.target();
    return new ObjectEdit(
        edit.kind(),
        new RowRef(row.key(), row.length(), row.index(), identity, row.sha256()),
        edit.name(),
        edit.values(),
        edit.model());
  }

  private Stream<ObjectEdit> newIn(Facts side) {
    return additions(side).filter(edit -> base.get(item(edit)) == null);
  }

  private static Stream<ObjectEdit> additions(Facts facts) {
    return facts.all(Kind.EDIT, ObjectEdit.class).stream().filter(ObjectEdit::isAddition);
  }

  private static Item item(ObjectEdit edit) {
    return new Item(Kind.EDIT, edit.key());
  }
}
