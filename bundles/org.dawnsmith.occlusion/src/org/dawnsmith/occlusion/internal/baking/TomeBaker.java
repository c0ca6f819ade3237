package org.dawnsmith.occlusion.internal.baking;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.occlusion.internal.format.TomeObjects;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/**
 * Bakes a tome for a world of boxes. The cells of leaf tiles are boxes, so sight is exact to a
 * voxel. Connected cells of a tile form a cluster, and every inner node of the tile tree gets a
 * hierarchy tile.
 */
public final class TomeBaker {
  private final Box box;
  private final float tileSize;
  private final float voxelSize;
  private final List<Box> solids = new ArrayList<>();
  private final List<Box> objects = new ArrayList<>();
  private final List<int[]> userIds = new ArrayList<>();

  /**
   * A baker for an empty world. The edges of the box and the tile size are whole numbers of voxels,
   * and the voxel size has at most three decimals.
   */
  public TomeBaker(Box box, float tileSize, float voxelSize) {
    this.box = box;
    this.tileSize = tileSize;
    this.voxelSize = voxelSize;
  }

  /** Blocks sight through the voxels whose centres the box holds. */
  public TomeBaker solid(Box solid) {
    solids.add(solid);
    return this;
  }

  /** Adds the next object; they are numbered from 0. */
  public TomeBaker object(Box bounds, int... ids) {
    objects.add(bounds);
    userIds.add(ids.clone());
    return this;
  }

  /** The bytes of the tome. */
  public byte[] bake() {
    var grid = new VoxelGrid(box.min(), Math.round(voxelSize * 1000) / 1000.0);
    int tileVoxels = Math.round(tileSize / voxelSize);
    if (tileVoxels < 1 || !grid.isAligned(box) || grid.covering(box).isEmpty()) {
      throw new IllegalArgumentException("The box and the tiles must be whole numbers of voxels");
    }
    var starts = new int[objects.size() + 1];
    for (int object = 0; object < objects.size(); object++) {
      starts[object + 1] = starts[object] + userIds.get(object).length;
    }
    var table =
        new TomeObjects(objects, starts, userIds.stream().flatMapToInt(IntStream::of).toArray());
    String settings = String.format(Locale.ROOT, "3.3.6 T %.1f SH %.3f", tileSize, grid.size());
    var space = new EmptySpace(grid, box, tileVoxels, solids);
    return TomeWriter.write(new TomeAssembly(grid, box, space, table).toTome(tileSize, settings));
  }
}
