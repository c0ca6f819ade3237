package org.dawnsmith.occlusion.internal.format;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * A box of space with its cells. A leaf tile has the real ones; a hierarchy tile is a coarse copy
 * of the tiles below it, used from afar.
 *
 * @param clusterCount how many clusters the cells of a leaf tile belong to
 */
public record Tile(
    Box box, int flags, float portalExpansion, int clusterCount, List<Cell> cells, ViewTree view) {
  public static final int LEAF = 1;

  public Tile {
    cells = List.copyOf(cells);
  }

  public boolean isLeaf() {
    return (flags & LEAF) != 0;
  }

  public Grid grid() {
    return new Grid(box);
  }

  /** The view tree's entry at a point. */
  public int entryAt(Vec3 point) {
    return view.isEmpty() ? ViewTree.SOLID : view.entry(view.tree().find(box, point));
  }

  /** The cell at a point, or {@link ViewTree#SOLID}. */
  public int cellAt(Vec3 point) {
    return view.cellOf(entryAt(point));
  }
}
