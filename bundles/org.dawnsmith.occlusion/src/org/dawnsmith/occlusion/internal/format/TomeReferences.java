package org.dawnsmith.occlusion.internal.format;

import java.util.Optional;
import java.util.stream.IntStream;

/** Checks that every number in a tome names something that it has. */
final class TomeReferences {
  private final Tome tome;

  private TomeReferences(Tome tome) {
    this.tome = tome;
  }

  static Optional<String> findFault(Tome tome) {
    var references = new TomeReferences(tome);
    return references
        .tableFault()
        .or(
            () ->
                tome.tiles().entrySet().stream()
                    .flatMap(
                        slot ->
                            references
                                .tileFault(slot.getValue())
                                .map(fault -> "in tile " + slot.getKey() + ", " + fault)
                                .stream())
                    .findFirst());
  }

  private Optional<String> tableFault() {
    if (!staysBelow(tome.objectRuns(), tome.objects().boxes().size())) {
      return Optional.of("a run names an object that does not exist");
    }
    if (!staysBelow(tome.clusterRuns(), tome.clusters().size())) {
      return Optional.of("a run names a cluster that does not exist");
    }
    if (!tome.clusters().stream()
        .flatMap(cluster -> cluster.portals().stream())
        .allMatch(portal -> portal.isOutside() || isCluster(portal.target().slot()))) {
      return Optional.of("a portal leads to a cluster that does not exist");
    }
    return Optional.empty();
  }

  private Optional<String> tileFault(Tile tile) {
    ViewTree view = tile.view();
    IntStream children =
        view.bsp().stream().flatMapToInt(node -> IntStream.of(node.front(), node.back()));
    if (!IntStream.concat(IntStream.of(view.entries()), children)
        .allMatch(entry -> isEntry(tile, entry))) {
      return Optional.of("the view tree names a cell or BSP node that does not exist");
    }
    return tile.cells().stream().flatMap(cell -> cellFault(tile, cell).stream()).findFirst();
  }

  private Optional<String> cellFault(Tile tile, Cell cell) {
    if (!tome.objectRuns().holds(cell.objects())) {
      return Optional.of("a cell's objects leave the runs");
    }
    Slice clusters = cell.clusters();
    if (clusters.count() == 0
        ? tile.isLeaf() && !isCluster(clusters.first())
        : !tome.clusterRuns().holds(clusters)) {
      return Optional.of("a cell is in a cluster that does not exist");
    }
    if (!cell.portals().stream()
        .allMatch(portal -> portal.isOutside() || isCell(portal.target()))) {
      return Optional.of("a portal leads to a cell that does not exist");
    }
    if (!cell.portals().stream().filter(Portal::isGate).allMatch(this::hasBox)) {
      return Optional.of("a gate has no box");
    }
    return Optional.empty();
  }

  private static boolean staysBelow(IdRuns runs, int limit) {
    return runs.runs().stream().allMatch(run -> (long) run.value() + run.count() <= limit);
  }

  private static boolean isEntry(Tile tile, int entry) {
    return ViewTree.isGroup(entry)
        ? ViewTree.nodeOf(entry) < tile.view().bsp().size()
        : entry < tile.cells().size();
  }

  private boolean isCluster(int cluster) {
    return cluster >= 0 && cluster < tome.clusters().size();
  }

  private boolean isCell(CellId id) {
    return tome.tile(id.slot()).filter(tile -> id.cell() < tile.cells().size()).isPresent();
  }

  private boolean hasBox(Portal gate) {
    Slice vertices = gate.gateVertices();
    return vertices.count() >= 2
        && vertices.end() <= tome.gates().vertices().size()
        && tome.gates().box(gate).isFinite();
  }
}
