package org.dawnsmith.occlusion.internal.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelPatch;

/**
 * Step 2: lets sight through the box around a tile's opened voxels. Every cell in or beside the box
 * takes all of it in, and gets portals to whatever lies beyond its faces.
 */
record Opening(TomeDraft draft, EditedTile site) {
  void run() {
    VoxelBox box = site.openedBox();
    if (box.isEmpty()) {
      return;
    }
    for (Voxel voxel : box.grownBy(1).intersection(site.tile().box())) {
      draft.cellsAt(voxel).forEach(id -> site.widened().add(draft.cell(id)));
    }
    draft.widen(site.widened(), box);
    site.widened().forEach(cell -> draft.clusters().widen(cell, box));
    for (Face face : Face.ALL) {
      forEachCell(
          box.beyond(face),
          (layer, outer) -> {
            leadOut(face, layer, outer);
            if (outer.slot() != site.tile().slot()) {
              leadIn(face.opposite(), layer, outer);
            }
          });
    }
  }

  private void leadOut(Face face, VoxelBox layer, CellId outer) {
    for (DraftCell inner : site.widened()) {
      if (!inner.id().equals(outer)) {
        draft.connect(inner.id(), face, layer, outer);
        draft.clusters().join(inner, face, layer, draft.cell(outer));
      }
    }
  }

  /** A cell of another tile cannot reach over the box, so it needs a way in. */
  private void leadIn(Face face, VoxelBox from, CellId outer) {
    forEachCell(from.beyond(face), (layer, inner) -> draft.connect(outer, face, layer, inner));
  }

  /** Visits the cells in a layer of voxels, each with the rectangles that it has there. */
  private void forEachCell(VoxelBox layer, BiConsumer<VoxelBox, CellId> visitor) {
    for (VoxelPatch<List<CellId>> patch :
        VoxelPatch.cover(layer, voxel -> Optional.of(draft.cellsAt(voxel)))) {
      patch.label().forEach(cell -> visitor.accept(patch.box(), cell));
    }
  }
}
