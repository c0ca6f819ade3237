package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.occlusion.internal.format.Cell;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.GridBox;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/**
 * Finds the cells of hierarchy tiles that stand for a cell of a leaf tile. From afar the game uses
 * those, so a portal into another tile needs a twin for each.
 */
final class Twins {
  private record Shape(Face face, GridBox extent) {
    Shape(Portal portal) {
      this(portal.face(), portal.extent());
    }
  }

  private record Query(CellId target, int sourceSlot) {}

  private final Baked baked;
  private final Map<CellId, Set<CellId>> known = new HashMap<>();
  private final Map<Query, List<CellId>> answers = new HashMap<>();

  Twins(Baked baked) {
    this.baked = baked;
    baked.tome().tiles().values().stream()
        .filter(Tile::isLeaf)
        .flatMap(tile -> tile.cells().stream())
        .forEach(this::learnFrom);
  }

  /** The stand-ins for a cell in each hierarchy tile that holds it and not the source's tile. */
  List<CellId> of(CellId target, int sourceSlot) {
    return target.slot() == sourceSlot
        ? List.of()
        : answers.computeIfAbsent(new Query(target, sourceSlot), this::find);
  }

  private void learnFrom(Cell cell) {
    Map<Shape, List<Portal>> coarse =
        cell.portals().stream()
            .filter(portal -> portal.isHierarchy() && !portal.isGate() && !portal.isOutside())
            .collect(Collectors.groupingBy(Shape::new));
    for (Portal portal : cell.portals()) {
      if (portal.isPlain()) {
        coarse
            .getOrDefault(new Shape(portal), List.of())
            .forEach(
                twin ->
                    known
                        .computeIfAbsent(portal.target(), target -> new HashSet<>())
                        .add(twin.target()));
      }
    }
  }

  private List<CellId> find(Query query) {
    VoxelBox source = voxels(tile(query.sourceSlot()));
    VoxelBox target = voxels(tile(query.target().slot()));
    var found = new ArrayList<CellId>();
    baked
        .tome()
        .tiles()
        .forEach(
            (slot, tile) -> {
              if (!tile.isLeaf()
                  && voxels(tile).overlaps(target)
                  && !voxels(tile).overlaps(source)) {
                found.addAll(standIns(query.target(), slot));
              }
            });
    return found;
  }

  /** Those that baked twins lead to; if sight never came in from there, all that overlap. */
  private List<CellId> standIns(CellId target, int slot) {
    List<CellId> all =
        IntStream.range(0, tile(slot).cells().size())
            .mapToObj(cell -> new CellId(slot, cell))
            .toList();
    List<CellId> proven =
        all.stream().filter(known.getOrDefault(target, Set.of())::contains).toList();
    return proven.isEmpty()
        ? all.stream().filter(cell -> voxels(cell).overlaps(voxels(target))).toList()
        : proven;
  }

  private Tile tile(int slot) {
    return baked.tome().tile(slot).orElseThrow();
  }

  private VoxelBox voxels(Tile tile) {
    return baked.grid().covering(tile.box());
  }

  private VoxelBox voxels(CellId cell) {
    return baked.grid().covering(tile(cell.slot()).grid(), baked.tome().cell(cell).box());
  }
}
