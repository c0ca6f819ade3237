package org.dawnsmith.occlusion;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.occlusion.internal.format.Cell;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.GridBox;
import org.dawnsmith.occlusion.internal.format.IdRuns;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Slice;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.dawnsmith.occlusion.internal.format.ViewTree;

/**
 * Joins cells of a baked tome, as a real baker does. They are then not convex, their boxes overlap,
 * and portals lie inside those boxes. Whatever could be seen still can.
 */
final class Concave {
  private final Tome tome;
  private final IdRuns.Appender runs;
  private final Map<CellId, CellId> joined = new HashMap<>();

  private Concave(Tome tome) {
    this.tome = tome;
    runs = tome.objectRuns().appender();
  }

  static byte[] join(byte[] bytes, Random random) {
    var concave = new Concave(Worlds.read(bytes));
    concave
        .tome
        .tiles()
        .forEach(
            (slot, tile) -> {
              var firstOfCluster = new HashMap<Slice, CellId>();
              for (int cell = 0; tile.isLeaf() && cell < tile.cells().size(); cell++) {
                var id = new CellId(slot, cell);
                if (random.nextInt(3) > 0) {
                  concave.joined.put(
                      id,
                      firstOfCluster.computeIfAbsent(
                          tile.cells().get(cell).clusters(), first -> id));
                }
              }
            });
    Tome tome = Worlds.withTiles(concave.tome, concave::change);
    return TomeWriter.write(
        new Tome(
            tome.box(),
            tome.lodDistance(),
            tome.settings(),
            tome.tileTree(),
            tome.objects(),
            concave.runs.toRuns(),
            tome.clusters(),
            tome.clusterRuns(),
            tome.gates()));
  }

  private CellId into(CellId cell) {
    return joined.getOrDefault(cell, cell);
  }

  private Tile change(int slot, Tile tile) {
    List<Cell> cells =
        IntStream.range(0, tile.cells().size())
            .mapToObj(cell -> cell(new CellId(slot, cell), tile))
            .toList();
    ViewTree view = tile.view();
    int[] entries =
        IntStream.of(view.entries()).map(cell -> into(new CellId(slot, cell)).cell()).toArray();
    return Worlds.with(
        tile, cells, new ViewTree(view.tree(), view.width(), entries, view.bsp(), view.planes()));
  }

  /** A cell that has joined another stays behind, with nothing in it and no way in. */
  private Cell cell(CellId id, Tile tile) {
    var portals = new ArrayList<Portal>();
    var objects = new BitSet();
    GridBox box = tome.cell(id).box();
    for (int number = 0; number < tile.cells().size(); number++) {
      if (into(new CellId(id.slot(), number)).equals(id)) {
        Cell member = tile.cells().get(number);
        member
            .portals()
            .forEach(
                portal ->
                    portals.add(
                        portal.isOutside() ? portal : portal.withTarget(into(portal.target()))));
        objects.or(runs.ids(member.objects()));
        box = box.union(member.box());
      }
    }
    portals.removeIf(portal -> !portal.isOutside() && portal.target().equals(id));
    portals.sort(Comparator.comparing(Portal::isHierarchy));
    return new Cell(portals, runs.append(objects), tome.cell(id).clusters(), box);
  }
}
