package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Cluster;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.Grid;
import org.dawnsmith.occlusion.internal.format.GridBox;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/** The clusters while they are edited. They gain room and portals, and keep their numbers. */
final class DraftClusters {
  private final Baked baked;
  private final Grid grid;
  private final List<Cluster> clusters;

  DraftClusters(Baked baked) {
    this.baked = baked;
    grid = new Grid(baked.tome().box());
    clusters = new ArrayList<>(baked.tome().clusters());
  }

  /** Makes the clusters of a cell reach over a box. */
  void widen(DraftCell cell, VoxelBox box) {
    GridBox added = grid.enclose(baked.grid().toWorld(box));
    for (int number : numbers(cell)) {
      Cluster cluster = clusters.get(number);
      clusters.set(number, new Cluster(cluster.portals(), cluster.box().union(added)));
    }
  }

  /** Joins the clusters of two cells both ways, where a face leads into a layer of voxels. */
  void join(DraftCell near, Face face, VoxelBox layer, DraftCell far) {
    for (int first : numbers(near)) {
      for (int second : numbers(far)) {
        connect(first, layer.beyond(face.opposite()), face, second);
        connect(second, layer, face.opposite(), first);
      }
    }
  }

  List<Cluster> toList() {
    return clusters;
  }

  private void connect(int source, VoxelBox behind, Face face, int target) {
    Cluster cluster = clusters.get(source);
    if (source != target
        && cluster.portals().stream()
            .noneMatch(portal -> portal.isPlain() && portal.target().slot() == target)) {
      var portals = new ArrayList<>(cluster.portals());
      portals.add(
          grid.portal(baked.grid().toWorld(behind), face, Portal.PLAIN, CellId.ofCluster(target)));
      clusters.set(source, new Cluster(portals, cluster.box()));
    }
  }

  private int[] numbers(DraftCell cell) {
    return baked.tome().clustersOf(cell.clusters()).toArray();
  }
}
