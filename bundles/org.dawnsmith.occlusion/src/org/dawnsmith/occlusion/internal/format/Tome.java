package org.dawnsmith.occlusion.internal.format;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * The baked visibility of a bubble: cells of empty space, the portals between them, and the objects
 * that each cell touches. Nobody changes the arrays that its parts hold.
 *
 * @param settings the text in which the baker recorded its parameters
 */
public record Tome(
    Box box,
    float lodDistance,
    String settings,
    TileTree tileTree,
    TomeObjects objects,
    IdRuns objectRuns,
    List<Cluster> clusters,
    IdRuns clusterRuns,
    Gates gates) {
  private static final Pattern VOXEL_SIZE =
      Pattern.compile("(?:^|\\s)SH\\s+(\\d*\\.?\\d+(?:[eE][-+]?\\d+)?)(?:\\s|$)");

  public Tome {
    clusters = List.copyOf(clusters);
  }

  /** The tiles by slot. */
  public SortedMap<Integer, Tile> tiles() {
    return tileTree.tiles();
  }

  public Optional<Tile> tile(int slot) {
    return Optional.ofNullable(tiles().get(slot));
  }

  public Cell cell(CellId id) {
    return tile(id.slot()).orElseThrow().cells().get(id.cell());
  }

  /** The cell at a point; none in solid matter or outside the tiles. */
  public Optional<CellId> cellAt(Vec3 point) {
    if (!box.contains(point)) {
      return Optional.empty();
    }
    int slot = tileTree.tree().find(box, point);
    int cell = tiles().get(slot) instanceof Tile tile ? tile.cellAt(point) : ViewTree.SOLID;
    return cell == ViewTree.SOLID ? Optional.empty() : Optional.of(new CellId(slot, cell));
  }

  public OptionalInt clusterAt(Vec3 point) {
    return cellAt(point).map(id -> firstClusterOf(cell(id))).orElse(OptionalInt.empty());
  }

  /** The cluster that the points of a cell count as in. */
  public OptionalInt firstClusterOf(Cell cell) {
    Slice slice = cell.clusters();
    return slice.count() == 0 ? OptionalInt.of(slice.first()) : clustersOf(slice).findFirst();
  }

  /** The clusters that a cell's {@link Cell#clusters} stand for. */
  public IntStream clustersOf(Slice slice) {
    return slice.count() == 0 ? IntStream.of(slice.first()) : clusterRuns.ids(slice).stream();
  }

  /** The edge of the voxels that the tome was baked from, if its settings give one. */
  public OptionalDouble voxelSize() {
    return VOXEL_SIZE
        .matcher(settings)
        .results()
        .mapToDouble(match -> Double.parseDouble(match.group(1)))
        .filter(size -> size > 0 && Double.isFinite(size))
        .findFirst();
  }
}
