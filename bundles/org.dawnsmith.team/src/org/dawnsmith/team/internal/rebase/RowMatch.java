package org.dawnsmith.team.internal.rebase;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dawnsmith.model.Values;
import org.dawnsmith.team.internal.rebase.LayoutRows.Trait;

/** Tells which row of a new table an old row has become, and never guesses between two. */
record RowMatch(LayoutRows old, LayoutRows now) {
  /**
   * The rows that are most like an old row.
   *
   * @param candidates in the new table
   * @param peers the old rows that are just as like them, the row itself included
   */
  record Alike(List<Integer> candidates, List<Integer> peers) {
    boolean isSure() {
      return candidates.size() == 1 && peers.size() == 1;
    }
  }

  /** By its own traits, or else by its neighbours. */
  OptionalInt of(int index) {
    Alike alike = alike(index);
    if (alike.isSure()) {
      return OptionalInt.of(alike.candidates.getFirst());
    }
    OptionalInt after = besideNeighbour(index, -1);
    OptionalInt before = besideNeighbour(index, 1);
    if (after.isPresent() && after.equals(before)) {
      return isFreeFor(index, after.getAsInt()) ? after : OptionalInt.empty();
    }
    // One neighbour is enough only to tell equals apart, and only if none of them has gone.
    List<Integer> beside =
        IntStream.concat(after.stream(), before.stream())
            .filter(place -> isFreeFor(index, place))
            .filter(
                place ->
                    alike.candidates.isEmpty()
                        ? standsAsBefore(index, place)
                        : alike.candidates.size() >= alike.peers.size()
                            && alike.candidates.contains(place))
            .boxed()
            .toList();
    return beside.size() == 1 ? OptionalInt.of(beside.getFirst()) : OptionalInt.empty();
  }

  Alike alike(int index) {
    var alike = new Alike(List.of(), List.of());
    var shared = new ArrayList<Trait>();
    boolean hasIdentity = old.rows.get(index).identity() != 0;
    for (Trait trait : Trait.values()) {
      // Another object may have taken the pose of one whose identity is gone.
      boolean tells =
          trait == Trait.BYTES
              || (trait == Trait.IDENTITY
                  ? hasIdentity
                  : !hasIdentity || shared.contains(Trait.IDENTITY));
      List<Integer> candidates =
          tells && !alike.isSure() ? sharing(now, index, trait, shared) : List.of();
      if (!candidates.isEmpty()) {
        alike = new Alike(candidates, sharing(old, index, trait, shared));
        shared.add(trait);
      }
    }
    return alike;
  }

  private List<Integer> sharing(LayoutRows table, int index, Trait trait, List<Trait> earlier) {
    List<Integer> rows = table.with(trait, old.trait(trait, index));
    return earlier.isEmpty()
        ? rows
        : rows.stream()
            .filter(
                row ->
                    earlier.stream()
                        .allMatch(other -> table.trait(other, row).equals(old.trait(other, index))))
            .toList();
  }

  /** Where the row would be if it were still next to that neighbour, if the neighbour is sure. */
  private OptionalInt besideNeighbour(int index, int step) {
    int neighbour = index + step;
    if (neighbour < 0 || neighbour >= old.rows.size()) {
      return OptionalInt.empty();
    }
    Alike alike = alike(neighbour);
    int place = alike.isSure() ? alike.candidates.getFirst() - step : -1;
    return place >= 0 && place < now.rows.size() ? OptionalInt.of(place) : OptionalInt.empty();
  }

  /** Whether a new row has the old one's identity, and is not plainly another old row. */
  private boolean isFreeFor(int index, int place) {
    List<Integer> owners = old.with(Trait.BYTES, now.trait(Trait.BYTES, place));
    return now.rows.get(place).identity() == old.rows.get(index).identity()
        && (owners.isEmpty() || owners.contains(index));
  }

  private boolean standsAsBefore(int index, int place) {
    return ((Values) old.trait(Trait.VALUES, index))
        .agrees((Values) now.trait(Trait.VALUES, place), Values.Field.POSITION);
  }
}
