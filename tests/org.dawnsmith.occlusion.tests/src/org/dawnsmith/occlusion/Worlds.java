package org.dawnsmith.occlusion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.format.Cell;
import org.dawnsmith.occlusion.internal.format.Cluster;
import org.dawnsmith.occlusion.internal.format.Gates;
import org.dawnsmith.occlusion.internal.format.Grid;
import org.dawnsmith.occlusion.internal.format.GridBox;
import org.dawnsmith.occlusion.internal.format.IdRuns;
import org.dawnsmith.occlusion.internal.format.KdNode;
import org.dawnsmith.occlusion.internal.format.KdTree;
import org.dawnsmith.occlusion.internal.format.Slice;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.format.TileTree;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.TomeObjects;
import org.dawnsmith.occlusion.internal.format.TomeReader;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.NullProgressMonitor;

/** Tomes and meshes for tests. */
public final class Worlds {
  static final Tag TAG = new Tag(0x80A00020);

  private Worlds() {}

  public static Box box(
      double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    return new Box(Vec3.of(minX, minY, minZ), Vec3.of(maxX, maxY, maxZ));
  }

  static TagData data(byte[] bytes) {
    return TagData.wrap(TAG, bytes);
  }

  public static Tome read(byte[] bytes) {
    return TomeReader.read(data(bytes));
  }

  public static Mesh mesh(Box box) {
    return mesh(box, Pose.IDENTITY);
  }

  /** The twelve triangles of a box. */
  public static Mesh mesh(Box box, Pose pose) {
    return new Mesh(
        "013032457476015054237276026064137175"
            .chars()
            .mapToObj(corner -> pose.apply(box.corner(corner - '0')))
            .toList());
  }

  static Move move(Box from, Box to) {
    return new Move(mesh(from), Optional.of(mesh(to)));
  }

  static TomeEdit edit(byte[] tome, List<Mesh> kept, Move... moves) {
    return Tomes.edit(data(tome), List.of(moves), kept, new NullProgressMonitor());
  }

  /** The tome after an edit that must leave no note. */
  static Tome edited(byte[] tome, List<Mesh> kept, Move... moves) {
    TomeEdit edit = edit(tome, kept, moves);
    assertEquals(Optional.empty(), edit.note());
    return TomeReader.read(edit.tome());
  }

  static Tome withTiles(Tome tome, BiFunction<Integer, Tile, Tile> change) {
    return withTiles(tome, change, tome::gates);
  }

  static Tome withTiles(Tome tome, BiFunction<Integer, Tile, Tile> change, Supplier<Gates> gates) {
    var tiles = new TreeMap<>(tome.tiles());
    tiles.replaceAll(change);
    return new Tome(
        tome.box(),
        tome.lodDistance(),
        tome.settings(),
        tome.tileTree().withTiles(tiles),
        tome.objects(),
        tome.objectRuns(),
        tome.clusters(),
        tome.clusterRuns(),
        gates.get());
  }

  static Tile with(Tile tile, List<Cell> cells, ViewTree view) {
    return new Tile(
        tile.box(), tile.flags(), tile.portalExpansion(), tile.clusterCount(), cells, view);
  }

  /** A 16 m cube with a wall at x = 4..6 between its two cells. */
  static Tome wallTome() {
    return wallTome("3.3.6 T 16.0 SH 1.000");
  }

  static Tome wallTome(String settings) {
    Box box = box(0, 0, 0, 16, 16, 16);
    var grid = new Grid(box);
    IdRuns.Appender runs = IdRuns.NONE.appender();
    Slice objects = runs.append(BitSet.valueOf(new long[] {1}));
    GridBox west = grid.enclose(box(0, 0, 0, 4, 16, 16));
    GridBox east = grid.enclose(box(6, 0, 0, 16, 16, 16));
    var view =
        new KdNode.Split(
            0,
            4,
            new KdNode.Leaf(0),
            new KdNode.Split(0, 6, new KdNode.Leaf(ViewTree.SOLID), new KdNode.Leaf(1)));
    var cells =
        List.of(
            new Cell(List.of(), objects, new Slice(0, 0), west),
            new Cell(List.of(), objects, new Slice(1, 0), east));
    var tile =
        new Tile(
            box, Tile.LEAF, 0.0625f, 2, cells, ViewTree.of(view, box, List.of(), new float[0]));
    var tiles =
        new TileTree(
            KdTree.ofTiles(new KdNode.Leaf(0)),
            1,
            1,
            new float[] {1},
            new TreeMap<>(Map.of(0, tile)));
    return new Tome(
        box,
        16,
        settings,
        tiles,
        new TomeObjects(List.of(box), new int[] {0, 1}, new int[] {1}),
        runs.toRuns(),
        List.of(new Cluster(List.of(), west), new Cluster(List.of(), east)),
        IdRuns.NONE,
        Gates.NONE);
  }
}
