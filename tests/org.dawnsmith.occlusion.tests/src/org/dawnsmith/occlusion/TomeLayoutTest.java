package org.dawnsmith.occlusion;

import static org.dawnsmith.occlusion.Worlds.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.occlusion.internal.format.BspNode;
import org.dawnsmith.occlusion.internal.format.KdNode;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads what the writer wrote word by word, without the reader. */
class TomeLayoutTest {
  private static int tileAt(TagData tome, int slot) {
    return tome.i32(tome.i32(0xA0) + 4 * slot);
  }

  private static List<Integer> words(TagData tome, int at, int count) {
    return IntStream.range(0, count).mapToObj(word -> tome.i32(at + 4 * word)).toList();
  }

  private static KdNode randomTree(Random random, int leaves) {
    if (leaves == 1) {
      return new KdNode.Leaf(random.nextInt(-1, 2));
    }
    int low = random.nextInt(1, leaves);
    return new KdNode.Split(
        random.nextInt(3),
        random.nextFloat(16),
        randomTree(random, low),
        randomTree(random, leaves - low));
  }

  private static byte[] withView(KdNode root, List<BspNode> bsp) {
    return TomeWriter.write(
        withTiles(
            wallTome(),
            (slot, tile) ->
                with(tile, tile.cells(), ViewTree.of(root, tile.box(), bsp, new float[4]))));
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 200, 70_000})
  void theRankTablesAddUpToTheInnerNodesBeforeEachWord(int leaves) {
    byte[] bytes = withView(randomTree(new Random(leaves), leaves), List.of());
    TagData tome = data(bytes);
    int nodes = 2 * leaves - 1;
    int codes = tileAt(tome, 0) + tome.i32(tileAt(tome, 0) + 0x1C);
    int top = codes + Math.ceilDiv(nodes, 16) * 4;
    int middle = top + nodes / 65536 * 4;
    int bottom = middle + Math.ceilDiv(nodes / 256 - nodes / 65536, 2) * 4;

    int inner = 0;
    for (int p = 0; p < nodes; p++) {
      if (p % 16 == 0) {
        int rank =
            (p < 65536 ? 0 : tome.i32(top + 4 * (p / 65536 - 1)))
                + (p % 65536 < 256 ? 0 : tome.u16(middle + 2 * (p / 256 - p / 65536 - 1)))
                + (p % 256 == 0 ? 0 : tome.u8(bottom + p / 16 - p / 256 - 1));
        assertEquals(inner, rank, "before node " + p);
      }
      inner += (tome.i32(codes + p / 16 * 4) >> p % 16 * 2 & 3) == 3 ? 0 : 1;
    }
    assertEquals(leaves - 1, inner);
    assertArrayEquals(bytes, TomeWriter.write(read(bytes)));
  }

  @Test
  void splitsAtTheMiddleAreLeftOutAtTheEnd() {
    var halves = new KdNode.Split(1, 8, new KdNode.Leaf(0), new KdNode.Leaf(1));
    byte[] bytes =
        withView(new KdNode.Split(0, 3, new KdNode.Leaf(ViewTree.SOLID), halves), List.of());

    assertEquals(1, data(bytes).i32(tileAt(data(bytes), 0) + 0x24));
    assertEquals(OptionalInt.of(0), read(bytes).clusterAt(new Vec3(5, 7.9f, 1)));
    assertEquals(OptionalInt.of(1), read(bytes).clusterAt(new Vec3(5, 8, 1)));
  }

  @Test
  void aPointInAGroupTakesLeavesFirstThenTheFrontSubtree() {
    var bsp =
        List.of(
            new BspNode(0, ViewTree.group(1), ViewTree.group(2)),
            new BspNode(0, 1, ViewTree.SOLID),
            new BspNode(0, 1, 0));
    byte[] bytes =
        withView(
            new KdNode.Split(
                0, 3, new KdNode.Leaf(ViewTree.group(0)), new KdNode.Leaf(ViewTree.group(2))),
            bsp);
    TagData tome = data(bytes);
    int tile = tileAt(tome, 0);

    assertEquals(
        List.of(0, 0x00010002, 0xC0000000, 0x0001FFFF, 0xC0000000, 0x00010000),
        words(tome, tile + tome.i32(tile + 0x40), 6));
    assertEquals(0b110_100, tome.i32(tile + tome.i32(tile + 0x20)));
    assertEquals(OptionalInt.of(1), read(bytes).clusterAt(new Vec3(1, 1, 1)));
    assertEquals(OptionalInt.of(0), read(bytes).clusterAt(new Vec3(9, 1, 1)));
  }

  @Test
  void slotPathsAndPortalsAreWhereTheGameLooksForThem() {
    // Slot 1 is the tile at y < 8; slot 2 holds slots 3 and 4. A block leaves 2 m open at the top.
    TagData tome =
        data(new TomeBaker(box(0, 0, 0, 8, 24, 8), 8, 1).solid(box(0, 8, 0, 8, 9, 6)).bake());
    int tile = tileAt(tome, 1);
    List<List<Integer>> portals =
        IntStream.range(0, tome.i32(tile + tome.i32(tile + 0x38) + 4))
            .mapToObj(portal -> words(tome, tile + tome.i32(tile + 0x3C) + 16 * portal, 4))
            .filter(portal -> portal.getFirst() >>> 29 == 3)
            .toList();

    assertEquals(3, tome.i32(0x94));
    assertEquals(0b001_101_010_110_100, tome.i32(tome.i32(0x98)));
    assertEquals(
        List.of(
            List.of(0x60000003, 0x0001FFFF, 0xBFFFFFFF, 0x0000FFFF),
            List.of(0x64000002, 0x0000FFFF, 0xBFFFFFFF, 0x0000FFFF)),
        portals.stream().filter(portal -> portal.get(1) >>> 16 <= 1).distinct().toList());
  }

  @Test
  void storedWidthsThatAreWiderThanNeededAreKept() {
    byte[] bytes =
        TomeWriter.write(
            withTiles(
                wallTome(),
                (slot, tile) ->
                    with(
                        tile,
                        tile.cells(),
                        new ViewTree(
                            tile.view().tree(),
                            9,
                            tile.view().entries(),
                            List.of(),
                            new float[0]))));

    assertEquals(9, read(bytes).tiles().get(0).view().width());
    assertEquals(OptionalInt.of(1), read(bytes).clusterAt(new Vec3(9, 1, 1)));
  }
}
