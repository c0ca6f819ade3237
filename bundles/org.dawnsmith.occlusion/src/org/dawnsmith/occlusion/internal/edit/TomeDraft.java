package org.dawnsmith.occlusion.internal.edit;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.IdRuns;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tile;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;

/** A tome while it is edited. */
final class TomeDraft {
  private final Baked baked;
  private final SortedMap<Integer, DraftTile> tiles = new TreeMap<>();
  private final SortedMap<Integer, EditedTile> sites = new TreeMap<>();
  private final Map<DraftTile, List<EditedTile>> closingNear = new HashMap<>();
  private final IdRuns.Appender objectRuns;
  private final DraftClusters clusters;
  private final Twins twins;

  TomeDraft(Baked baked, List<VoxelSet> opened, List<VoxelSet> closed) {
    this.baked = baked;
    objectRuns = baked.tome().objectRuns().appender();
    clusters = new DraftClusters(baked);
    twins = new Twins(baked);
    baked
        .tome()
        .tiles()
        .forEach((slot, tile) -> tiles.put(slot, new DraftTile(slot, tile, baked.grid())));
    List<VoxelBox> changes =
        Stream.concat(opened.stream(), closed.stream()).map(VoxelSet::box).toList();
    for (DraftTile tile : tiles.values()) {
      if (tile.baked().isLeaf() && changes.stream().anyMatch(tile.box()::overlaps)) {
        requireEditable(tile);
        sites.put(tile.slot(), new EditedTile(baked, tile, opened, closed));
      }
    }
    sites.values().removeIf(site -> site.focus().isEmpty());
  }

  Baked baked() {
    return baked;
  }

  Collection<DraftTile> tiles() {
    return tiles.values();
  }

  Collection<EditedTile> sites() {
    return sites.values();
  }

  Optional<EditedTile> site(int slot) {
    return Optional.ofNullable(sites.get(slot));
  }

  /** The sites whose closed voxels a portal of a tile may touch. */
  List<EditedTile> closingNear(DraftTile tile) {
    return closingNear.computeIfAbsent(
        tile,
        first ->
            sites.values().stream()
                .filter(site -> site.closedBox().overlaps(tile.box().grownBy(1)))
                .toList());
  }

  DraftClusters clusters() {
    return clusters;
  }

  DraftCell cell(CellId id) {
    return tileOf(id).cells().get(id.cell());
  }

  /** The unsplit cell that a voxel belongs to, and the rest of its BSP group. */
  List<CellId> cellsAt(Voxel voxel) {
    int slot = baked.slotAt(voxel);
    if (!(tiles.get(slot) instanceof DraftTile tile) || !baked.bounds().contains(voxel)) {
      return List.of();
    }
    ViewTree view = tile.baked().view();
    int entry = tile.baked().entryAt(baked.grid().center(voxel));
    int label =
        sites.get(slot) instanceof EditedTile site && site.labels().box().contains(voxel)
            ? site.labels().at(voxel)
            : view.cellOf(entry);
    if (label == ViewTree.SOLID) {
      return List.of();
    }
    return label == entry || entry == ViewTree.SOLID
        ? List.of(new CellId(slot, label))
        : IntStream.concat(IntStream.of(label), IntStream.of(view.cells(entry)))
            .distinct()
            .mapToObj(cell -> new CellId(slot, cell))
            .toList();
  }

  /** Makes cells reach over a box of their tile, and list the objects there. */
  void widen(Collection<DraftCell> cells, VoxelBox box) {
    BitSet objects = baked.tome().objects().touching(baked.grid().toWorld(box));
    for (DraftCell cell : cells) {
      cell.gain(objects, objectRuns);
      cell.setBox(cell.box().union(tileOf(cell.id()).enclose(box)));
    }
  }

  /** Adds a plain portal through a face into a layer of voxels, with its hierarchy twins. */
  void connect(CellId source, Face face, VoxelBox layer, CellId target) {
    DraftTile tile = tileOf(source);
    cell(source).add(tile.portalInto(layer, face, Portal.PLAIN, target));
    for (CellId twin : twins.of(cell(target).origin(), source.slot())) {
      cell(source).add(tile.portalInto(layer, face, Portal.HIERARCHY, twin));
    }
  }

  Tome toTome() {
    Tome old = baked.tome();
    var finished = new TreeMap<Integer, Tile>();
    tiles.forEach((slot, tile) -> finished.put(slot, tile.toTile()));
    return new Tome(
        old.box(),
        old.lodDistance(),
        old.settings(),
        old.tileTree().withTiles(finished),
        old.objects(),
        objectRuns.toRuns(),
        clusters.toList(),
        old.clusterRuns(),
        old.gates());
  }

  private DraftTile tileOf(CellId id) {
    return Objects.requireNonNull(tiles.get(id.slot()));
  }

  private void requireEditable(DraftTile tile) {
    if (!baked.grid().isAligned(tile.baked().box())) {
      throw new Refusal("tile " + tile.slot() + " is off the voxel grid");
    }
    if (tile.baked().view().isEmpty()) {
      throw new Refusal("leaf tile " + tile.slot() + " has no view tree");
    }
  }
}
