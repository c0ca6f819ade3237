package org.dawnsmith.occlusion.internal.format;

import static org.dawnsmith.occlusion.internal.format.TomeHeader.*;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagData;

/** Reads a tome, and accepts it only if all of it is understood. */
public final class TomeReader {
  private static final int CLUSTER_BOX = 8;

  private final TagData data;
  private final BlockReader in;

  private TomeReader(TagData data) {
    this.data = data;
    in = new BlockReader(data, 0, data.length());
  }

  /** Whether the bytes start as a tome of the one format that is known. */
  public static boolean recognizes(TagData data) {
    return data.has(0, Integer.BYTES) && data.i32(0) == MAGIC;
  }

  /**
   * The tome in a tag. Everything it names exists, and writing it gives the same bytes, which
   * covers every field that is derived or must be zero.
   *
   * @throws Refusal otherwise
   */
  public static Tome read(TagData data) {
    Tome tome = new TomeReader(data).read();
    requireSame(data, TomeWriter.write(tome));
    TomeReferences.findFault(tome)
        .ifPresent(
            fault -> {
              throw new Refusal("Tag " + data.tag() + ": " + fault);
            });
    return tome;
  }

  private static void requireSame(TagData data, byte[] written) {
    byte[] stored = data.toArray();
    int difference =
        Arrays.mismatch(stored, LOD_DISTANCE, stored.length, written, LOD_DISTANCE, written.length);
    if (difference >= 0) {
      throw data.malformed(
          LOD_DISTANCE + difference, "the tome differs here from the known layout");
    }
    if (!Arrays.equals(stored, written)) {
      throw data.malformed(CHECKSUM, "the checksum is wrong");
    }
  }

  private Tome read() {
    in.require(recognizes(data), 0, "this is not a tome of format 18");
    in.require(
        data.length() >= LENGTH && in.i32(SIZE) == data.length(), SIZE, "the tome's size is wrong");
    String settings =
        new String(data.bytes(SETTINGS, SETTINGS_LENGTH), StandardCharsets.ISO_8859_1)
            .split("\0", 2)[0];
    TileTree tiles = readTileTree();
    List<Cluster> clusters = readClusters();
    int widths = in.i32(RUN_WIDTHS);
    return new Tome(
        in.volume(BOX),
        in.f32(LOD_DISTANCE),
        settings,
        tiles,
        readObjects(),
        readRuns(OBJECT_RUNS, in.u32(OBJECT_RUN_COUNT), widths),
        clusters,
        readRuns(CLUSTER_RUNS, in.u32(CLUSTER_RUN_COUNT), widths >>> 2 * WIDTH_BITS),
        readGates(tiles, clusters));
  }

  private TileTree readTileTree() {
    int slots = in.i32(NODE_COUNT) >>> WIDTH_BITS;
    KdTree tree = in.tree(TREE, slots, in.floats(SPLITS, slots));
    int pathWidth = in.i32(PATH_WIDTH);
    in.require(
        pathWidth >= tree.depth() && pathWidth <= Integer.SIZE,
        PATH_WIDTH,
        "the slot paths do not fit the tile tree");
    int[] pointers = in.ints(TILES, slots);
    var tiles = new TreeMap<Integer, Tile>();
    int end = LENGTH;
    for (int slot = 0; slot < slots; slot++) {
      if (pointers[slot] != 0) {
        in.require(pointers[slot] >= end, TILES, "the tiles overlap or are out of order");
        BlockReader tile = TileCodec.open(data, pointers[slot]);
        tiles.put(slot, TileCodec.read(tile));
        end = tile.start() + tile.length();
      }
    }
    return new TileTree(tree, pathWidth, in.i32(LEAF_TILE_COUNT), in.floats(LEVELS, slots), tiles);
  }

  private TomeObjects readObjects() {
    long count = in.u32(OBJECT_COUNT);
    List<Box> boxes = in.rows(OBJECT_BOXES, count, BlockReader.BOX_SIZE).mapToObj(in::box).toList();
    if (in.i32(ID_STARTS) == 0) {
      return new TomeObjects(
          boxes, new int[0], in.ints(USER_IDS, in.i32(USER_IDS) == 0 ? 0 : count));
    }
    int[] starts = in.ints(ID_STARTS, count + 1);
    boolean ascending =
        IntStream.range(0, boxes.size()).allMatch(object -> starts[object] <= starts[object + 1]);
    in.require(
        starts[0] == 0 && ascending, ID_STARTS, "the starts of the user ids are out of order");
    return new TomeObjects(boxes, starts, in.ints(USER_IDS, starts[boxes.size()]));
  }

  private IdRuns readRuns(int field, long count, int widths) {
    int valueWidth = widths & WIDTH_MASK;
    int countWidth = widths >>> WIDTH_BITS & WIDTH_MASK;
    in.require(count == 0 || countWidth > 0, RUN_WIDTHS, "the runs have no width");
    var bits = new Bits(in.ints(field, Bits.wordCount(count * (valueWidth + countWidth))));
    var runs = new ArrayList<IdRuns.Run>();
    while (runs.size() < count) {
      runs.add(new IdRuns.Run(bits.read(valueWidth), bits.read(countWidth)));
    }
    return new IdRuns(runs, valueWidth, countWidth);
  }

  private List<Cluster> readClusters() {
    int[] rows = in.rows(CLUSTERS, in.u32(CLUSTER_COUNT), Cluster.SIZE).toArray();
    List<List<Portal>> portals = in.portals(CLUSTER_PORTALS, rows);
    return IntStream.range(0, rows.length)
        .mapToObj(index -> new Cluster(portals.get(index), in.gridBox(rows[index] + CLUSTER_BOX)))
        .toList();
  }

  private Gates readGates(TileTree tiles, List<Cluster> clusters) {
    // No field counts the indices: they end where the furthest gate portal does.
    long indices =
        Stream.concat(
                tiles.tiles().values().stream()
                    .flatMap(tile -> tile.cells().stream())
                    .map(Cell::portals),
                clusters.stream().map(Cluster::portals))
            .flatMap(List::stream)
            .filter(Portal::isGate)
            .mapToLong(gate -> gate.gateIndices().end())
            .max()
            .orElse(0);
    List<Vec3> vertices =
        in.rows(GATE_VERTICES, in.u32(GATE_VERTEX_COUNT), BlockReader.POINT_SIZE)
            .mapToObj(in::point)
            .toList();
    return new Gates(
        in.ints(GATE_IDS, in.u32(GATE_COUNT)), vertices, in.ints(GATE_INDICES, indices));
  }
}
