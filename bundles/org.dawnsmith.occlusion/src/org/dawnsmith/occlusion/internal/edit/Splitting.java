package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.voxels.Patch;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/**
 * Step 3: cuts the cells that the closed voxels lie in, since nothing in one cell hides anything.
 */
record Splitting(Draft draft, Site site) {
  void run() {
    VoxelBox closedBox = site.closedBox();
    List<Patch<Integer>> inner =
        Patch.cover(closedBox, voxel -> draft.labelAt(voxel).map(CellId::cell));
    var found = new TreeSet<Integer>();
    inner.forEach(patch -> found.add(patch.label()));
    for (Voxel voxel : closedBox) {
      draft.baked().groupAt(voxel).forEach(cell -> found.add(cell.cell()));
    }
    if (site.openedBox().overlaps(closedBox)) {
      // These cells now reach over closed voxels, even where the tome had solid there.
      site.widened().forEach(cell -> found.add(cell.id().cell()));
    }
    for (int cell : found) {
      split(
          site.tile().cells().get(cell),
          inner.stream().filter(patch -> patch.label() == cell).map(Patch::box).toList());
    }
  }

  private void split(DraftCell whole, List<VoxelBox> inner) {
    DraftTile tile = site.tile();
    VoxelBox extent = tile.boxOf(whole);
    Stream<VoxelBox> slabs =
        IntStream.range(0, Pieces.ZONES)
            .filter(zone -> zone != Pieces.MIDDLE_ZONE)
            .mapToObj(zone -> Pieces.zone(zone, site.closedBox(), extent))
            .filter(slab -> !slab.isEmpty());
    var pieces = new ArrayList<Piece>();
    for (VoxelBox box : Stream.concat(slabs, inner.stream()).toList()) {
      DraftCell cell = pieces.isEmpty() ? whole : tile.addPiece(whole);
      cell.setBox(tile.enclose(box));
      pieces.add(new Piece(cell, box));
    }
    if (pieces.isEmpty()) {
      // A cell that is wholly closed stays, so that the others keep their numbers.
      pieces.add(new Piece(whole, extent));
    }
    site.splits().put(whole.id().cell(), new Pieces(site.closedBox(), pieces));
  }
}
