package org.dawnsmith.occlusion.internal.format;

import static org.dawnsmith.occlusion.internal.format.TileHeader.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.TagData;

/** Reads and writes one tile. */
final class TileCodec {
  private static final int FLAG_BITS = 8;
  private static final int PLANE_FLOATS = 4;
  private static final int CELL_OBJECTS = 8;
  private static final int CELL_CLUSTERS = 16;
  private static final int CELL_BOX = 24;

  private TileCodec() {}

  /** A reader confined to the tile that starts there. */
  static BlockReader open(TagData data, int start) {
    var in = new BlockReader(data, start, data.i32(start + SIZE_AND_FLAGS) >>> FLAG_BITS);
    in.require(
        in.length() >= LENGTH && data.has(start, in.length()),
        SIZE_AND_FLAGS,
        "the tile's size is wrong");
    return in;
  }

  static Tile read(BlockReader in) {
    int counts = in.i32(CLUSTER_AND_CELL_COUNT);
    int[] rows = in.rows(CELLS, counts & 0xFFFF, Cell.SIZE).toArray();
    List<List<Portal>> portals = in.portals(PORTALS, rows);
    var cells = new ArrayList<Cell>();
    for (int row : rows) {
      cells.add(
          new Cell(
              portals.get(cells.size()),
              in.slice(row + CELL_OBJECTS),
              in.slice(row + CELL_CLUSTERS),
              in.gridBox(row + CELL_BOX)));
    }
    return new Tile(
        in.volume(BOX),
        in.i32(SIZE_AND_FLAGS) & 0xFF,
        in.f32(PORTAL_EXPANSION),
        counts >>> 16,
        cells,
        readView(in));
  }

  private static ViewTree readView(BlockReader in) {
    int nodes = in.i32(NODE_COUNT_AND_WIDTH) >>> TomeHeader.WIDTH_BITS;
    int width = in.i32(NODE_COUNT_AND_WIDTH) & TomeHeader.WIDTH_MASK;
    in.require(nodes == 0 || width > 0, NODE_COUNT_AND_WIDTH, "the cell map has no width");
    KdTree tree =
        nodes == 0 ? KdTree.NONE : in.tree(TREE, nodes, in.floats(SPLITS, in.u32(SPLIT_COUNT)));
    int[] map = in.ints(CELL_MAP, Bits.wordCount((long) tree.leafCount() * width));
    List<BspNode> bsp =
        in.rows(BSP_NODES, in.u32(BSP_NODE_COUNT), BspNode.SIZE)
            .mapToObj(row -> BspNode.unpack(in.i32(row), in.i32(row + 4)))
            .toList();
    float[] planes = in.floats(PLANES, in.u32(PLANE_COUNT) * PLANE_FLOATS);
    return new ViewTree(
        tree, width, ViewTree.unpackEntries(map, tree.leafCount(), width), bsp, planes);
  }

  static byte[] write(Tile tile) {
    var blocks = new BlockLayout(LENGTH);
    writeCells(tile.cells(), blocks);
    writeView(tile.view(), blocks);
    ByteBuffer header = blocks.header();
    BlockLayout.put(header.position(BOX), tile.box());
    header.putInt(
        SIZE_AND_FLAGS,
        BlockLayout.fit(blocks.size(), 32 - FLAG_BITS, "a tile's size") << FLAG_BITS
            | tile.flags());
    header.putFloat(PORTAL_EXPANSION, tile.portalExpansion());
    header.putInt(
        CLUSTER_AND_CELL_COUNT,
        tile.clusterCount() << 16
            | BlockLayout.fit(tile.cells().size(), 16, "a tile's cell count"));
    return blocks.toArray();
  }

  private static void writeCells(List<Cell> cells, BlockLayout blocks) {
    ByteBuffer out = blocks.add(CELLS, cells.size() * Cell.SIZE);
    var portals = new ArrayList<Portal>();
    for (Cell cell : cells) {
      out.putInt(portals.size()).putInt(cell.portals().size());
      out.putInt(cell.objects().first()).putInt(cell.objects().count());
      out.putInt(cell.clusters().first()).putInt(cell.clusters().count());
      cell.box().writeTo(out);
      portals.addAll(cell.portals());
    }
    blocks.add(PORTALS, portals, Portal.SIZE, Portal::writeTo);
  }

  private static void writeView(ViewTree view, BlockLayout blocks) {
    KdTree tree = view.tree();
    ByteBuffer header = blocks.header();
    header.putInt(NODE_COUNT_AND_WIDTH, tree.size() << TomeHeader.WIDTH_BITS | view.width());
    header.putInt(SPLIT_COUNT, tree.splits().length).putInt(BSP_NODE_COUNT, view.bsp().size());
    header.putInt(PLANE_COUNT, view.planes().length / PLANE_FLOATS);
    blocks.add(PLANES, view.planes());
    blocks.add(TREE, TreeCodec.pack(tree));
    blocks.add(SPLITS, tree.splits());
    blocks.add(CELL_MAP, view.packEntries());
    blocks.add(BSP_NODES, view.bsp(), BspNode.SIZE, BspNode::writeTo);
  }
}
