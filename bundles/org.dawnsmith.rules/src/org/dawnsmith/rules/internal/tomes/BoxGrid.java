package org.dawnsmith.rules.internal.tomes;

import java.util.Comparator;
import java.util.List;
import org.dawnsmith.core.geometry.Box;

/** Tells whether a box touches any of many others, without a look at the distant ones. */
final class BoxGrid {
  private static final int LEAF_SIZE = 8;

  private final Box bounds;
  private final List<Box> boxes;
  private final List<BoxGrid> halves;

  BoxGrid(List<Box> all) {
    bounds = all.stream().reduce(Box.EMPTY, Box::union);
    if (all.size() <= LEAF_SIZE) {
      boxes = all;
      halves = List.of();
    } else {
      int axis = bounds.size().x() > bounds.size().y() ? 0 : 1;
      List<Box> sorted =
          all.stream().sorted(Comparator.comparingDouble(box -> box.min().get(axis))).toList();
      boxes = List.of();
      halves =
          List.of(
              new BoxGrid(sorted.subList(0, all.size() / 2)),
              new BoxGrid(sorted.subList(all.size() / 2, all.size())));
    }
  }

  boolean touch(Box box) {
    if (!bounds.touches(box)) {
      return false;
    }
    return halves.isEmpty()
        ? boxes.stream().anyMatch(box::touches)
        : halves.getFirst().touch(box) || halves.getLast().touch(box);
  }
}
