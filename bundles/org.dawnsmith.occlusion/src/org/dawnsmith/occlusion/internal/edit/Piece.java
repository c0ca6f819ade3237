package org.dawnsmith.occlusion.internal.edit;

import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/** A part of a split cell. */
final class Piece {
  private final DraftCell cell;
  private final VoxelBox box;
  private VoxelBox reach;

  Piece(DraftCell cell, VoxelBox box) {
    this.cell = cell;
    this.box = box;
    reach = box;
  }

  DraftCell cell() {
    return cell;
  }

  VoxelBox box() {
    return box;
  }

  /** Where sight in this piece can start: in its box, or at a portal that leads to it. */
  VoxelBox reach() {
    return reach;
  }

  void enterAt(VoxelBox portal) {
    reach = reach.union(portal);
  }
}
