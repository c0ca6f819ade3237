package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.occlusion.internal.format.BspNode;
import org.dawnsmith.occlusion.internal.format.KdNode;
import org.dawnsmith.occlusion.internal.format.KdTree;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.dawnsmith.occlusion.internal.voxels.Subdivision;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/**
 * Step 7: subdivides the leaves of a tile's view tree until each maps to its new cell or to solid.
 */
final class ViewRefinement {
  private record GroupInZone(int group, int zone) {}

  private final VoxelGrid grid;
  private final EditedTile site;
  private final ViewTree view;
  private final List<BspNode> bsp;
  private final Map<GroupInZone, Integer> clones = new HashMap<>();

  /** The piece that each changed voxel is in, looked up once as subdividing asks many times. */
  private final int[] relabelled;

  ViewRefinement(TomeDraft draft, EditedTile site) {
    this.site = site;
    grid = draft.baked().grid();
    view = site.tile().baked().view();
    bsp = new ArrayList<>(view.bsp());
    VoxelBox box = site.labels().box();
    relabelled = new int[box.volume()];
    Consumer<Voxel> relabel =
        voxel -> relabelled[box.indexOf(voxel)] = site.pieceAt(site.labels().at(voxel), voxel);
    site.opened().stream().forEach(relabel);
    site.closedBox().forEach(relabel);
  }

  void run() {
    KdTree tree = view.tree();
    Box tileBox = site.tile().baked().box();
    List<Box> boxes = tree.boxes(tileBox);
    var nodes =
        new ArrayList<KdNode>(Collections.nCopies(tree.size(), new KdNode.Leaf(ViewTree.SOLID)));
    boolean changed = false;
    for (int node = tree.size() - 1; node >= 0; node--) {
      if (tree.isLeaf(node)) {
        nodes.set(node, refine(view.entry(node), boxes.get(node)));
        changed |= !nodes.get(node).equals(new KdNode.Leaf(view.entry(node)));
      } else {
        int low = tree.low(node);
        nodes.set(
            node,
            new KdNode.Split(
                tree.axis(node),
                tree.split(node, boxes.get(node)),
                nodes.get(low),
                nodes.get(low + 1)));
      }
    }
    if (changed) {
      site.tile().setView(ViewTree.of(nodes.getFirst(), tileBox, bsp, view.planes()));
    }
  }

  private KdNode refine(int entry, Box leaf) {
    // A leaf thinner than rounding covers no voxel, but still has a middle.
    VoxelBox voxels = grid.covering(leaf);
    VoxelBox relevant =
        site.focus().clamp(voxels.isEmpty() ? VoxelBox.of(grid.voxelAt(leaf.center())) : voxels);
    return new Subdivision(grid, voxel -> entryAt(entry, voxel)).of(relevant);
  }

  private int entryAt(int baked, Voxel voxel) {
    if (site.opened().contains(voxel) || site.closedBox().contains(voxel)) {
      return relabelled[site.labels().box().indexOf(voxel)];
    }
    if (ViewTree.isGroup(baked)) {
      return clones.computeIfAbsent(
          new GroupInZone(baked, zoneAt(voxel, site.closedBox())), key -> cloneGroup(baked, voxel));
    }
    return site.pieceAt(baked, voxel);
  }

  /** Which of the 27 zones that the planes of a box make holds a voxel. No slab ends inside one. */
  private static int zoneAt(Voxel voxel, VoxelBox box) {
    int zone = 0;
    for (int axis = 2; axis >= 0; axis--) {
      int coordinate = voxel.get(axis);
      zone = zone * 3 + (coordinate < box.min(axis) ? 0 : coordinate < box.max(axis) ? 1 : 2);
    }
    return zone;
  }

  /** A copy of a BSP group that names the pieces at a voxel, unless the group already does. */
  private int cloneGroup(int group, Voxel voxel) {
    if (IntStream.of(view.cells(group)).allMatch(cell -> site.pieceAt(cell, voxel) == cell)) {
      return group;
    }
    var copies = new LinkedHashMap<Integer, Integer>();
    view.nodesBelow(group).forEach(node -> copies.put(node, bsp.size() + copies.size()));
    IntUnaryOperator renamed =
        entry ->
            ViewTree.isGroup(entry)
                ? ViewTree.group(copies.get(ViewTree.nodeOf(entry)))
                : site.pieceAt(entry, voxel);
    for (int node : copies.keySet()) {
      BspNode original = view.bsp().get(node);
      bsp.add(
          new BspNode(
              original.plane(),
              renamed.applyAsInt(original.front()),
              renamed.applyAsInt(original.back())));
    }
    return renamed.applyAsInt(group);
  }
}
