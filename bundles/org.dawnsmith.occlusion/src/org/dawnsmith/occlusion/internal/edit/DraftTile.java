package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.internal.format.Cell;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.GridBox;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/** A tile while it is edited. */
final class DraftTile {
  private static final int MAX_CELLS = 2047;

  private final int slot;
  private final Tile baked;
  private final VoxelGrid voxels;
  private final VoxelBox box;
  private final List<DraftCell> cells = new ArrayList<>();
  private ViewTree view;

  DraftTile(int slot, Tile baked, VoxelGrid voxels) {
    this.slot = slot;
    this.baked = baked;
    this.voxels = voxels;
    box = voxels.covering(baked.box());
    view = baked.view();
    for (Cell cell : baked.cells()) {
      var id = new CellId(slot, cells.size());
      cells.add(new DraftCell(id, id, cell));
    }
  }

  int slot() {
    return slot;
  }

  Tile baked() {
    return baked;
  }

  VoxelBox box() {
    return box;
  }

  List<DraftCell> cells() {
    return cells;
  }

  void setView(ViewTree newView) {
    view = newView;
  }

  VoxelBox boxOf(DraftCell cell) {
    return voxels.covering(baked.grid(), cell.box());
  }

  GridBox enclose(VoxelBox inner) {
    return baked.grid().enclose(voxels.toWorld(inner));
  }

  /** The portal by which sight that leads through a face enters a layer of voxels. */
  Portal portalInto(VoxelBox layer, Face face, int flags, CellId target) {
    return baked.grid().portal(voxels.toWorld(layer.beyond(face.opposite())), face, flags, target);
  }

  DraftCell addPiece(DraftCell whole) {
    if (cells.size() >= MAX_CELLS) {
      throw new Refusal("tile " + slot + " would have more than " + MAX_CELLS + " cells");
    }
    DraftCell piece = whole.newPiece(new CellId(slot, cells.size()));
    cells.add(piece);
    return piece;
  }

  /** The finished tile. Pieces inherit their clusters, so the count of those stays right. */
  Tile toTile() {
    return new Tile(
        baked.box(),
        baked.flags(),
        baked.portalExpansion(),
        baked.clusterCount(),
        cells.stream().map(DraftCell::toCell).toList(),
        view);
  }
}
