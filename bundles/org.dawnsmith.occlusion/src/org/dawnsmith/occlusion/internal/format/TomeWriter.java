package org.dawnsmith.occlusion.internal.format;

import static org.dawnsmith.occlusion.internal.format.TomeHeader.*;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.dawnsmith.core.Refusal;

/** Writes a tome, deriving its totals, paths, rank tables and checksum. */
public final class TomeWriter {
  private final Tome tome;
  private final BlockLayout blocks = new BlockLayout(LENGTH);
  private final ByteBuffer header = blocks.header();

  private TomeWriter(Tome tome) {
    this.tome = tome;
  }

  /**
   * The bytes of a tome.
   *
   * @throws Refusal if a value does not fit its field
   */
  public static byte[] write(Tome tome) {
    return new TomeWriter(tome).write();
  }

  private byte[] write() {
    header.putInt(0, MAGIC).putFloat(LOD_DISTANCE, tome.lodDistance());
    BlockLayout.put(header.position(BOX), tome.box());
    byte[] settings = tome.settings().getBytes(StandardCharsets.ISO_8859_1);
    header.put(SETTINGS, Arrays.copyOf(settings, SETTINGS_LENGTH));
    writeTileTree();
    writeRuns();
    writeClusters();
    writeGateShapes();
    writeObjects();
    writeTiles();
    blocks.add(GATE_IDS, tome.gates().ids());
    header.putInt(GATE_COUNT, tome.gates().ids().length).putInt(SIZE, blocks.size());

    byte[] bytes = blocks.toArray();
    var checksum = new CRC32C();
    checksum.update(bytes, SIZE, bytes.length - SIZE);
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(CHECKSUM, (int) checksum.getValue());
    return bytes;
  }

  private void writeTileTree() {
    TileTree tiles = tome.tileTree();
    KdTree tree = tiles.tree();
    header.putInt(NODE_COUNT, tree.size() << WIDTH_BITS).putInt(SLOT_COUNT, tree.size());
    header.putInt(SPLIT_COUNT, tree.splits().length).putInt(PATH_WIDTH, tiles.pathWidth());
    header.putInt(LEAF_TILE_COUNT, tiles.leafTileCount());
    blocks.add(TREE, TreeCodec.pack(tree));
    blocks.add(SPLITS, tree.splits());
    blocks.add(PATHS, TreeCodec.slotPaths(tree, tiles.pathWidth()));
    blocks.add(LEVELS, tiles.levels());
    var totals = new int[tree.size() + 1];
    for (int slot = 0; slot < tree.size(); slot++) {
      totals[slot + 1] = totals[slot] + tome.tile(slot).map(tile -> tile.cells().size()).orElse(0);
    }
    blocks.add(CELL_TOTALS, totals);
  }

  private void writeRuns() {
    header.putInt(
        RUN_WIDTHS, widths(tome.objectRuns()) | widths(tome.clusterRuns()) << 2 * WIDTH_BITS);
    header.putInt(OBJECT_RUN_COUNT, tome.objectRuns().runs().size());
    header.putInt(CLUSTER_RUN_COUNT, tome.clusterRuns().runs().size());
    blocks.add(OBJECT_RUNS, tome.objectRuns().pack());
    blocks.add(CLUSTER_RUNS, tome.clusterRuns().pack());
  }

  private static int widths(IdRuns runs) {
    return runs.valueWidth() | runs.countWidth() << WIDTH_BITS;
  }

  private void writeClusters() {
    header.putInt(CLUSTER_COUNT, tome.clusters().size());
    ByteBuffer out = blocks.add(CLUSTERS, tome.clusters().size() * Cluster.SIZE);
    var portals = new ArrayList<Portal>();
    for (Cluster cluster : tome.clusters()) {
      cluster.box().writeTo(out.putInt(portals.size()).putInt(cluster.portals().size()));
      portals.addAll(cluster.portals());
    }
    blocks.add(CLUSTER_PORTALS, portals, Portal.SIZE, Portal::writeTo);
  }

  private void writeGateShapes() {
    Gates gates = tome.gates();
    header.putInt(GATE_VERTEX_COUNT, gates.vertices().size());
    blocks.add(
        GATE_VERTICES,
        gates.vertices(),
        BlockReader.POINT_SIZE,
        (point, out) -> BlockLayout.put(out, point));
    blocks.add(GATE_INDICES, gates.indices());
  }

  private void writeObjects() {
    TomeObjects objects = tome.objects();
    header.putInt(OBJECT_COUNT, objects.boxes().size());
    blocks.add(
        OBJECT_BOXES,
        objects.boxes(),
        BlockReader.BOX_SIZE,
        (box, out) -> BlockLayout.put(out, box));
    blocks.add(ID_STARTS, objects.idStarts());
    blocks.add(USER_IDS, objects.userIds());
  }

  private void writeTiles() {
    ByteBuffer pointers = blocks.add(TILES, tome.tileTree().tree().size() * Integer.BYTES);
    tome.tiles()
        .forEach(
            (slot, tile) -> {
              byte[] bytes = TileCodec.write(tile);
              pointers.putInt(slot * Integer.BYTES, blocks.size());
              blocks.add(bytes.length).put(bytes);
            });
  }
}
