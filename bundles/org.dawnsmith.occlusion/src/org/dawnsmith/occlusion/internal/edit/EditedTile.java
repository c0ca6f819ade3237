package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelPatch;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;

/** A leaf tile in which voxels open or close, and what the steps have worked out about it. */
final class EditedTile {
  private final DraftTile tile;
  private final VoxelSet opened;
  private final VoxelSet closed;
  private final VoxelBox openedBox;
  private final VoxelBox closedBox;
  private final List<VoxelBox> closedBoxes = new ArrayList<>();
  private final List<VoxelBox> gaps = new ArrayList<>();
  private final VoxelLabels labels;
  private final Set<DraftCell> widened = new LinkedHashSet<>();
  private final SortedMap<Integer, Pieces> splits = new TreeMap<>();

  /** The sets may reach beyond the tile. A voxel that is in both kinds is closed. */
  EditedTile(Baked baked, DraftTile tile, List<VoxelSet> opening, List<VoxelSet> closing) {
    this.tile = tile;
    closed = unionIn(tile.box(), closing);
    VoxelSet vacated = unionIn(tile.box(), opening);
    opened =
        VoxelSet.of(vacated.box(), voxel -> vacated.contains(voxel) && !closed.contains(voxel));
    openedBox = opened.bounds();
    closedBox = closed.bounds();
    VoxelPatch.cover(closedBox, voxel -> Optional.of(closed.contains(voxel)))
        .forEach(patch -> (patch.label() ? closedBoxes : gaps).add(patch.box()));
    labels = new VoxelLabels(baked, tile, focus().intersection(tile.box()), opened, closed);
  }

  DraftTile tile() {
    return tile;
  }

  VoxelSet opened() {
    return opened;
  }

  VoxelSet closed() {
    return closed;
  }

  VoxelBox openedBox() {
    return openedBox;
  }

  VoxelBox closedBox() {
    return closedBox;
  }

  /** The closed voxels, as boxes. */
  List<VoxelBox> closedBoxes() {
    return closedBoxes;
  }

  /** The other voxels of {@link #closedBox}, as boxes. */
  List<VoxelBox> gaps() {
    return gaps;
  }

  /**
   * The changed voxels and a layer around them. Farther out, voxels are like those in the layer.
   */
  VoxelBox focus() {
    return openedBox.union(closedBox).grownBy(1);
  }

  VoxelLabels labels() {
    return labels;
  }

  /** The cells that were widened to take in the opened box. */
  Set<DraftCell> widened() {
    return widened;
  }

  /** The pieces of each cell that was split, by its number. */
  SortedMap<Integer, Pieces> splits() {
    return splits;
  }

  /** The number that a cell of the unedited tile has at a voxel, now that cells are split. */
  int pieceAt(int cell, Voxel voxel) {
    return splits.get(cell) instanceof Pieces pieces ? pieces.at(voxel).cell().id().cell() : cell;
  }

  private static VoxelSet unionIn(VoxelBox limit, List<VoxelSet> sets) {
    VoxelBox box =
        sets.stream()
            .map(VoxelSet::box)
            .filter(limit::overlaps)
            .reduce(VoxelBox.NONE, VoxelBox::union);
    var union = new VoxelSet(box.intersection(limit));
    sets.forEach(union::addAll);
    return union;
  }
}
