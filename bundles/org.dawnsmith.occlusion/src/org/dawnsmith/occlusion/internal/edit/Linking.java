package org.dawnsmith.occlusion.internal.edit;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.voxels.Patch;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/** Step 6: adds the portals between the pieces of split cells and what they border. */
record Linking(Draft draft, Site site) {
  void run() {
    for (Pieces pieces : site.splits().values()) {
      List<Piece> slabs = pieces.all().stream().filter(piece -> !isInner(piece)).toList();
      for (Piece piece : pieces.all()) {
        for (Face face : Face.ALL) {
          if (isInner(piece)) {
            linkInner(piece, face);
          } else {
            linkSlab(piece, face, slabs);
          }
        }
      }
    }
  }

  private boolean isInner(Piece piece) {
    return piece.box().overlaps(site.closedBox());
  }

  private void linkSlab(Piece slab, Face face, List<Piece> slabs) {
    for (Piece other : slabs) {
      VoxelBox shared = slab.box().beyond(face).intersection(other.box());
      if (!shared.isEmpty()) {
        draft.connect(slab.cell().id(), face, shared, other.cell().id());
      }
    }
  }

  private void linkInner(Piece piece, Face face) {
    CellId inner = piece.cell().id();
    Face back = face.opposite();
    VoxelBox layer = piece.box().beyond(face);
    for (Patch<CellId> out :
        Patch.cover(layer, voxel -> cellAt(voxel).filter(cell -> passed(voxel.next(back), face)))) {
      draft.connect(inner, face, out.box(), out.label());
    }
    for (Patch<CellId> in :
        Patch.cover(layer, voxel -> cellAt(voxel).filter(cell -> passed(voxel, back)))) {
      draft.connect(in.label(), back, in.box().beyond(back), inner);
    }
  }

  /** Whether sight went from a voxel to its neighbour before the split, and neither is closed. */
  private boolean passed(Voxel voxel, Face face) {
    Voxel next = voxel.next(face);
    return draft.labelAt(voxel).isPresent()
        && draft.labelAt(next).isPresent()
        && (draft.isOpened(voxel) || draft.isOpened(next) || draft.baked().passes(voxel, face));
  }

  private Optional<CellId> cellAt(Voxel voxel) {
    return draft
        .labelAt(voxel)
        .map(
            label ->
                draft
                    .site(label.slot())
                    .map(its -> new CellId(label.slot(), its.pieceAt(label.cell(), voxel)))
                    .orElse(label));
  }
}
