package org.dawnsmith.occlusion.internal.edit;

import java.util.Comparator;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;

/** Step 1: gives each voxel near the change the cell, of the unedited tile, that it belongs to. */
final class VoxelLabels {
  private static final int NONE = ViewTree.SOLID;

  private final VoxelBox box;
  private final int[] cells;

  VoxelLabels(Baked baked, DraftTile tile, VoxelBox box, VoxelSet opened, VoxelSet closed) {
    this.box = box;
    cells = new int[box.volume()];
    for (Voxel voxel : box) {
      cells[box.indexOf(voxel)] =
          closed.contains(voxel) ? NONE : tile.baked().cellAt(baked.grid().center(voxel));
    }
    spread(cells, opened::contains);
    if (opened.stream().anyMatch(voxel -> at(voxel) == NONE)) {
      int[] throughSolid = cells.clone();
      spread(throughSolid, voxel -> !closed.contains(voxel));
      opened.stream()
          .forEach(
              voxel -> {
                int reached = throughSolid[box.indexOf(voxel)];
                cells[box.indexOf(voxel)] = reached == NONE ? nearestCell(tile, voxel) : reached;
              });
    }
  }

  /** The voxels that have been looked at. */
  VoxelBox box() {
    return box;
  }

  /** The cell of a voxel of the box, or {@link ViewTree#SOLID}. */
  int at(Voxel voxel) {
    return cells[box.indexOf(voxel)];
  }

  private void spread(int[] labels, Predicate<Voxel> through) {
    VoxelSet.of(box, voxel -> labels[box.indexOf(voxel)] != NONE)
        .spread(
            (voxel, face) -> {
              Voxel next = voxel.next(face);
              boolean joins = through.test(next);
              if (joins) {
                labels[box.indexOf(next)] = labels[box.indexOf(voxel)];
              }
              return joins;
            });
  }

  private static int nearestCell(DraftTile tile, Voxel voxel) {
    return tile.cells().stream()
        .min(Comparator.comparingDouble(cell -> tile.boxOf(cell).distanceTo(voxel)))
        .orElseThrow(() -> new Refusal("tile " + tile.slot() + " has no cell for the opened space"))
        .id()
        .cell();
  }
}
