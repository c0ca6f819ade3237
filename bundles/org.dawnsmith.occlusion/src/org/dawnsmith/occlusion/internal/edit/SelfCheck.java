package org.dawnsmith.occlusion.internal.edit;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/** Compares an edited tome, as read back from its bytes, with what the edit was meant to do. */
record SelfCheck(TomeDraft draft, Tome result) {
  private static final int NO_CELL = -1;
  private static final int NO_CLUSTER = -2;

  /** Tells the cluster at each point of one tile. */
  private record Clusters(Tile tile, int[] byCell) {
    Clusters(Tome tome, Tile tile) {
      this(
          tile,
          tile.cells().stream()
              .mapToInt(cell -> tome.firstClusterOf(cell).orElse(NO_CLUSTER))
              .toArray());
    }

    int at(Vec3 point) {
      int cell = tile.cellAt(point);
      return cell == ViewTree.SOLID ? NO_CELL : byCell[cell];
    }
  }

  /**
   * Runs the checks.
   *
   * @throws Refusal if one fails
   */
  void run() {
    if (!counts(result).equals(counts(draft.baked().tome()))) {
      throw failure("the number of clusters, gates or objects changed");
    }
    draft.sites().forEach(this::check);
  }

  private void check(EditedTile site) {
    VoxelGrid grid = draft.baked().grid();
    Tile tile = site.tile().baked();
    var before = new Clusters(draft.baked().tome(), tile);
    var after =
        new Clusters(
            result,
            result.tile(site.tile().slot()).orElseThrow(() -> failure("a tile is missing")));
    for (Voxel voxel : site.labels().box()) {
      Vec3 center = grid.center(voxel);
      if (site.closed().contains(voxel)) {
        if (after.at(center) != NO_CELL) {
          throw failure("a closed place still has a cell");
        }
      } else if (!site.opened().contains(voxel)) {
        checkUnchanged(center, before, after);
      } else if (after.at(center) < 0) {
        throw failure("an opened place has no cluster");
      }
    }
    tile.view().tree().boxes(tile.box()).stream()
        .map(Box::center)
        .filter(point -> !site.focus().contains(grid.voxelAt(point)))
        .forEach(point -> checkUnchanged(point, before, after));
  }

  private static void checkUnchanged(Vec3 point, Clusters before, Clusters after) {
    if (after.at(point) != before.at(point)) {
      throw failure("a place that was not edited changed its cluster");
    }
  }

  private static List<Integer> counts(Tome tome) {
    return List.of(
        tome.clusters().size(), tome.gates().ids().length, tome.objects().boxes().size());
  }

  private static Refusal failure(String what) {
    return new Refusal("the edit failed its own check: " + what);
  }
}
