package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelPatch;

/**
 * What a cell was split into: boxes that between them hold, once, each voxel of its extent that is
 * not closed.
 *
 * @param extent the box around the cell and all portals that lead into or out of it
 * @param all the first keeps the cell's number
 */
record Pieces(VoxelBox extent, List<Piece> all) {
  /** The piece that holds a voxel; where the cell has none, a near one. */
  Piece at(Voxel voxel) {
    Voxel inside = extent.clamp(voxel);
    for (Piece piece : all) {
      if (piece.box().contains(inside)) {
        return piece;
      }
    }
    return Collections.min(
        all, Comparator.comparingDouble(piece -> piece.box().distanceTo(inside)));
  }

  /** Divides a box among the pieces. What lies beyond the extent goes to those at its border. */
  List<VoxelPatch<Piece>> divide(VoxelBox box) {
    VoxelBox inside = extent.clamp(box);
    var parts = new ArrayList<VoxelPatch<Piece>>();
    for (Piece piece : all) {
      if (piece.box().overlaps(inside)) {
        VoxelBox part = piece.box().intersection(inside);
        for (int axis = 0; axis < 3; axis++) {
          part =
              part.withRange(
                  axis,
                  part.min(axis) == inside.min(axis) ? box.min(axis) : part.min(axis),
                  part.max(axis) == inside.max(axis) ? box.max(axis) : part.max(axis));
        }
        parts.add(new VoxelPatch<>(part, piece));
      }
    }
    return parts;
  }
}
