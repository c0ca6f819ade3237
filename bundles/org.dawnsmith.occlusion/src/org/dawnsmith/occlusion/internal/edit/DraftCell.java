package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.dawnsmith.occlusion.internal.format.Cell;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.GridBox;
import org.dawnsmith.occlusion.internal.format.IdRuns;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Slice;

/** A cell while it is edited. */
final class DraftCell {
  private final CellId id;
  private final CellId origin;
  private final Cell baked;
  private final List<Portal> portals;
  private Slice objects;
  private GridBox box;

  DraftCell(CellId id, CellId origin, Cell baked) {
    this.id = id;
    this.origin = origin;
    this.baked = baked;
    portals = new ArrayList<>(baked.portals());
    objects = baked.objects();
    box = baked.box();
  }

  CellId id() {
    return id;
  }

  /** The cell of the unedited tome that this one is, or is a piece of. */
  CellId origin() {
    return origin;
  }

  Slice clusters() {
    return baked.clusters();
  }

  GridBox box() {
    return box;
  }

  void setBox(GridBox newBox) {
    box = newBox;
  }

  /** A new piece of this cell, with its objects and clusters and no portals. */
  DraftCell newPiece(CellId pieceId) {
    return new DraftCell(pieceId, origin, new Cell(List.of(), objects, clusters(), box));
  }

  void gain(BitSet gained, IdRuns.Appender runs) {
    BitSet all = runs.ids(objects);
    int before = all.cardinality();
    all.or(gained);
    if (all.cardinality() > before) {
      objects = runs.append(all);
    }
  }

  List<Portal> portals() {
    return portals;
  }

  void add(Portal portal) {
    portals.add(portal);
  }

  /** Removes the portals that pass a test, and returns them. */
  List<Portal> take(Predicate<Portal> test) {
    List<Portal> taken = portals.stream().filter(test).toList();
    portals.removeIf(test);
    return taken;
  }

  /** The finished cell. If its portals changed, repeats go and hierarchy portals come last. */
  Cell toCell() {
    boolean same = Set.copyOf(portals).equals(Set.copyOf(baked.portals()));
    return new Cell(
        same
            ? baked.portals()
            : portals.stream()
                .distinct()
                .sorted(Comparator.comparing(Portal::isHierarchy))
                .toList(),
        objects,
        clusters(),
        box);
  }
}
