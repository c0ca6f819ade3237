package org.dawnsmith.occlusion.internal.edit;

import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/** Step 6: adds a portal wherever two pieces of a split cell meet. */
record Linking(TomeDraft draft, EditedTile site) {
  void run() {
    for (Pieces pieces : site.splits().values()) {
      for (Piece piece : pieces.all()) {
        Face.ALL.forEach(face -> link(piece, face, pieces));
      }
    }
  }

  private void link(Piece piece, Face face, Pieces pieces) {
    VoxelBox layer = piece.box().beyond(face);
    for (Piece other : pieces.all()) {
      if (layer.overlaps(other.box())) {
        draft.connect(piece.cell().id(), face, layer.intersection(other.box()), other.cell().id());
      }
    }
  }
}
