package org.dawnsmith.occlusion.internal.edit;

import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.Grid;
import org.dawnsmith.occlusion.internal.format.GridBox;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/** The tome as it was, seen voxel by voxel. */
final class Baked {
  private final Tome tome;
  private final VoxelGrid grid;
  private final VoxelBox bounds;

  Baked(Tome tome) {
    this.tome = tome;
    grid =
        new VoxelGrid(
            tome.box().min(),
            tome.voxelSize()
                .orElseThrow(() -> new Refusal("its bake settings give no voxel size (SH)")));
    bounds = grid.covering(tome.box());
  }

  Tome tome() {
    return tome;
  }

  VoxelGrid grid() {
    return grid;
  }

  VoxelBox bounds() {
    return bounds;
  }

  /** The slot at a voxel, or the nearest if the voxel is outside the tome. */
  int slotAt(Voxel voxel) {
    return tome.tileTree().tree().find(tome.box(), grid.center(voxel));
  }

  Optional<CellId> cellAt(Voxel voxel) {
    return tome.cellAt(grid.center(voxel));
  }

  /** Whether sight passed from a voxel to its neighbour: within a cell, or by a plain portal. */
  boolean passes(Voxel voxel, Face face) {
    Optional<CellId> from = cellAt(voxel);
    Optional<CellId> to = cellAt(voxel.next(face));
    if (from.isEmpty() || to.isEmpty()) {
      return false;
    }
    Grid tileGrid = tome.tile(from.get().slot()).orElseThrow().grid();
    return from.equals(to)
        || tome.cell(from.get()).portals().stream()
            .anyMatch(
                portal ->
                    portal.isPlain()
                        && portal.face() == face
                        && portal.target().equals(to.get())
                        && covers(portal, tileGrid, voxel));
  }

  /**
   * Whether a portal lies on the middle of the voxel's face, give or take half a voxel in depth.
   */
  private boolean covers(Portal portal, Grid tileGrid, Voxel voxel) {
    GridBox extent = portal.extent();
    return IntStream.range(0, 3)
        .allMatch(
            axis -> {
              boolean across = axis == portal.face().axis();
              double point =
                  grid.toWorld(
                      axis, voxel.get(axis) + 0.5 + (across ? portal.face().sign() * 0.5 : 0));
              double slack = tileGrid.unit(axis) + (across ? grid.size() / 2 : 0);
              return point >= tileGrid.toWorld(axis, extent.min(axis)) - slack
                  && point <= tileGrid.toWorld(axis, extent.max(axis)) + slack;
            });
  }
}
