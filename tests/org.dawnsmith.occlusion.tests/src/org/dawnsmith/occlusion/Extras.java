package org.dawnsmith.occlusion;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.format.BspNode;
import org.dawnsmith.occlusion.internal.format.Cell;
import org.dawnsmith.occlusion.internal.format.Gates;
import org.dawnsmith.occlusion.internal.format.KdNode;
import org.dawnsmith.occlusion.internal.format.KdTree;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.dawnsmith.occlusion.internal.format.ViewTree;

/** Gives a baked tome what the baker makes none of: gates and BSP groups. */
final class Extras {
  private final Random random;
  private final List<Vec3> vertices = new ArrayList<>();

  private Extras(Random random) {
    this.random = random;
  }

  /** Sight and point lookups stay as they are. */
  static byte[] addTo(byte[] tome, Random random) {
    var extras = new Extras(random);
    return TomeWriter.write(
        Worlds.withTiles(
            Worlds.read(tome),
            (slot, tile) -> tile.isLeaf() ? extras.change(tile) : tile,
            extras::gates));
  }

  private Gates gates() {
    int count = vertices.size() / 2;
    return new Gates(
        IntStream.range(100, 100 + count).toArray(), vertices, IntStream.range(0, count).toArray());
  }

  private Tile change(Tile tile) {
    List<Cell> cells =
        tile.cells().stream()
            .map(
                cell ->
                    new Cell(
                        cell.portals().stream().map(portal -> maybeGate(tile, portal)).toList(),
                        cell.objects(),
                        cell.clusters(),
                        cell.box()))
            .toList();
    var bsp = new ArrayList<BspNode>();
    KdNode root = withGroups(tile, 0, tile.view().tree().boxes(tile.box()), bsp);
    return Worlds.with(tile, cells, ViewTree.of(root, tile.box(), bsp, new float[] {1, 0, 0, -1}));
  }

  private Portal maybeGate(Tile tile, Portal portal) {
    if (!portal.isPlain() || random.nextInt(12) != 0) {
      return portal;
    }
    Box box = tile.grid().toWorld(portal.extent());
    int gate = vertices.size() / 2;
    vertices.addAll(List.of(box.min(), box.max()));
    return new Portal(
        portal.link() | Portal.GATE,
        portal.cell(),
        portal.plane(),
        gate << 12 | 1,
        2 * gate << 12 | 2);
  }

  private KdNode withGroups(Tile tile, int node, List<Box> boxes, List<BspNode> bsp) {
    KdTree tree = tile.view().tree();
    if (!tree.isLeaf(node)) {
      return new KdNode.Split(
          tree.axis(node),
          tree.split(node, boxes.get(node)),
          withGroups(tile, tree.low(node), boxes, bsp),
          withGroups(tile, tree.low(node) + 1, boxes, bsp));
    }
    int cell = tile.view().entry(node);
    if (cell == ViewTree.SOLID || random.nextInt(4) != 0) {
      return new KdNode.Leaf(cell);
    }
    bsp.add(new BspNode(0, random.nextInt(tile.cells().size()), cell));
    bsp.add(new BspNode(0, ViewTree.group(bsp.size() - 1), ViewTree.SOLID));
    return new KdNode.Leaf(ViewTree.group(bsp.size() - 1));
  }
}
