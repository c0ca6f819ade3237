package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/**
 * Step 3: cuts the cells that the closed voxels lie in, since nothing in one cell hides anything.
 *
 * <p>A baked cell need not be convex, nor its portals on its border. So the pieces fill the whole
 * box around the cell and its portals: a straight line between two points of that box stays in it,
 * and so passes from piece to piece unless it meets a closed voxel. A portal then needs to belong
 * only to the piece that it lies on.
 */
final class Splitting {
  private final TomeDraft draft;

  /** The cells that may have to be split, and the box around each and its portals. */
  private final Map<CellId, VoxelBox> extents = new LinkedHashMap<>();

  Splitting(TomeDraft draft) {
    this.draft = draft;
  }

  void run() {
    for (EditedTile site : draft.sites()) {
      for (int number : cellsNearClosed(site)) {
        DraftCell cell = site.tile().cells().get(number);
        extents.put(cell.id(), site.tile().boxOf(cell));
      }
    }
    for (DraftTile tile : draft.tiles()) {
      tile.cells().forEach(cell -> takeInPortals(tile, cell));
    }
    extents.forEach((cell, extent) -> split(draft.site(cell.slot()).orElseThrow(), cell, extent));
  }

  private SortedSet<Integer> cellsNearClosed(EditedTile site) {
    var found = new TreeSet<Integer>();
    Tile tile = site.tile().baked();
    List<Box> boxes = tile.view().tree().boxes(tile.box());
    for (int node = 0; node < boxes.size(); node++) {
      if (tile.view().tree().isLeaf(node)
          && draft.baked().grid().covering(boxes.get(node)).overlaps(site.closedBox())) {
        IntStream.of(tile.view().cells(tile.view().entry(node))).forEach(found::add);
      }
    }
    if (site.openedBox().overlaps(site.closedBox())) {
      // These cells now reach over closed voxels, even where the tome had solid there.
      site.widened().forEach(cell -> found.add(cell.id().cell()));
    }
    return found;
  }

  private void takeInPortals(DraftTile tile, DraftCell source) {
    boolean splitsSource = extents.containsKey(source.id());
    for (Portal portal : source.portals()) {
      if (splitsSource) {
        extents.merge(
            source.id(), new PortalCutter(draft, tile, portal).sourceSide(), VoxelBox::union);
      }
      if (!portal.isOutside() && extents.containsKey(portal.target())) {
        extents.merge(
            portal.target(), new PortalCutter(draft, tile, portal).targetSide(), VoxelBox::union);
      }
    }
  }

  private void split(EditedTile site, CellId id, VoxelBox around) {
    DraftTile tile = site.tile();
    VoxelBox extent = around.intersection(tile.box());
    if (site.closedBoxes().stream().noneMatch(extent::overlaps)) {
      return;
    }
    var boxes = new ArrayList<>(extent.minus(site.closedBox()));
    site.gaps().stream().filter(extent::overlaps).map(extent::intersection).forEach(boxes::add);
    DraftCell whole = draft.cell(id);
    var pieces = new ArrayList<Piece>();
    for (VoxelBox box : boxes) {
      DraftCell cell = pieces.isEmpty() ? whole : tile.addPiece(whole);
      cell.setBox(tile.enclose(box));
      pieces.add(new Piece(cell, box));
    }
    if (pieces.isEmpty()) {
      // A cell that is wholly closed stays, so that the others keep their numbers.
      pieces.add(new Piece(whole, extent));
    }
    site.splits().put(id.cell(), new Pieces(extent, pieces));
  }
}
