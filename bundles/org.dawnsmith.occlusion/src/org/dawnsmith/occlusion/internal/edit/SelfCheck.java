package org.dawnsmith.occlusion.internal.edit;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/** Compares an edited tome, as read back from its bytes, with what the edit was meant to do. */
record SelfCheck(Draft draft, Tome result) {
  /**
   * Runs the checks.
   *
   * @throws Refusal if one fails
   */
  void run() {
    if (!counts(result).equals(counts(draft.baked().tome()))) {
      throw failure("the number of clusters, gates or objects changed");
    }
    VoxelGrid grid = draft.baked().grid();
    for (Site site : draft.sites()) {
      site.labels().box().forEach(voxel -> checkVoxel(site, voxel));
      Tile tile = site.tile().baked();
      tile.view().tree().boxes(tile.box()).stream()
          .map(Box::center)
          .filter(point -> !site.focus().contains(grid.voxelAt(point)))
          .forEach(this::checkUnchanged);
    }
  }

  private void checkVoxel(Site site, Voxel voxel) {
    Vec3 center = draft.baked().grid().center(voxel);
    if (site.closed().contains(voxel)) {
      if (result.cellAt(center).isPresent()) {
        throw failure("a closed place still has a cell");
      }
    } else if (!site.opened().contains(voxel)) {
      checkUnchanged(center);
    } else if (result.clusterAt(center).isEmpty()) {
      throw failure("an opened place has no cluster");
    }
  }

  private void checkUnchanged(Vec3 point) {
    if (!result.clusterAt(point).equals(draft.baked().tome().clusterAt(point))) {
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
