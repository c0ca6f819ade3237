package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Vec3;

/** Items by where they stand, seen from above. */
final class GroundGrid<T> {
  /** In metres. */
  private static final float CELL = 4;

  private final Map<Cell, List<T>> cells = new HashMap<>();

  private record Cell(int x, int y) {
    static Cell of(Vec3 point) {
      return new Cell((int) Math.floor(point.x() / CELL), (int) Math.floor(point.y() / CELL));
    }
  }

  void add(Vec3 point, T item) {
    cells.computeIfAbsent(Cell.of(point), first -> new ArrayList<>(1)).add(item);
  }

  /** At least those within four metres of a point. */
  List<T> around(Vec3 point) {
    Cell middle = Cell.of(point);
    var found = new ArrayList<T>();
    for (int cell = 0; cell < 9; cell++) {
      found.addAll(
          cells.getOrDefault(
              new Cell(middle.x + cell % 3 - 1, middle.y + cell / 3 - 1), List.of()));
    }
    return found;
  }
}
