package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/** Step 8: repeats the change, coarsely, in the hierarchy tiles that the game uses from afar. */
record Hierarchy(TomeDraft draft) {
  /** The part of an opened box that is in a hierarchy tile, and the cells in or beside it. */
  private record Gap(DraftTile tile, VoxelBox box, List<DraftCell> cells) {}

  void run() {
    List<Gap> gaps = openedBoxes().stream().flatMap(this::gaps).toList();
    gaps.forEach(gap -> draft.widen(gap.cells(), gap.box()));
    gaps.forEach(gap -> Face.ALL.forEach(face -> leadOut(gap, face)));
    for (DraftTile tile : draft.tiles()) {
      if (draft.sites().stream().anyMatch(site -> site.closedBox().overlaps(tile.box()))) {
        tile.cells().forEach(cell -> trim(tile, cell));
      }
    }
  }

  /** The opened boxes of the leaf tiles, joined where they meet. Distant moves stay apart. */
  private List<VoxelBox> openedBoxes() {
    var joined = new ArrayList<VoxelBox>();
    for (EditedTile site : draft.sites()) {
      VoxelBox box = site.openedBox();
      if (!box.isEmpty()) {
        List<VoxelBox> met = joined.stream().filter(box.grownBy(1)::overlaps).toList();
        joined.removeAll(met);
        joined.add(met.stream().reduce(box, VoxelBox::union));
      }
    }
    return joined;
  }

  private Stream<Gap> gaps(VoxelBox opened) {
    return draft.tiles().stream()
        .filter(tile -> !tile.baked().isLeaf() && tile.box().overlaps(opened))
        .map(
            tile ->
                new Gap(tile, opened.intersection(tile.box()), cellsIn(tile, opened.grownBy(1))));
  }

  /** Beyond the tile's border, any level of detail that does not hold the tile may be in use. */
  private void leadOut(Gap gap, Face face) {
    VoxelBox layer = gap.box().beyond(face);
    for (DraftTile other : draft.tiles()) {
      if (other.box().overlaps(layer)
          && (other == gap.tile() || !other.box().overlaps(gap.tile().box()))) {
        for (DraftCell target : cellsIn(other, layer)) {
          Portal portal =
              gap.tile()
                  .portalInto(
                      layer.intersection(other.boxOf(target)), face, Portal.HIERARCHY, target.id());
          gap.cells().stream()
              .filter(source -> source != target)
              .forEach(source -> source.add(portal));
        }
      }
    }
  }

  private void trim(DraftTile tile, DraftCell cell) {
    boolean coarse = !tile.baked().isLeaf();
    for (Portal portal :
        cell.take(each -> (coarse || each.isHierarchy()) && !each.isGate() && !each.isOutside())) {
      new PortalCutter(draft, tile, portal).trim().forEach(cell::add);
    }
  }

  private static List<DraftCell> cellsIn(DraftTile tile, VoxelBox box) {
    return tile.cells().stream().filter(cell -> tile.boxOf(cell).overlaps(box)).toList();
  }
}
