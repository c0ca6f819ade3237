package org.dawnsmith.occlusion.internal.edit;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/**
 * Cuts the rectangle of one portal along voxels, always dropping what touches a closed one. A gate
 * is never cut: each piece that it touches gets all of it.
 */
final class PortalCutter {
  /**
   * How far from the plane a portal's two sides are looked up: in metres, and at most in voxels.
   */
  private static final double DEPTH = 0.25;

  /** A part of the portal, and the piece that it lies on. */
  record Part(Portal portal, Piece piece) {}

  private final TomeDraft draft;
  private final DraftTile tile;
  private final Portal portal;
  private final int axis;

  /** The voxels that the portal lies in. A rectangle between two layers has no thickness. */
  private final VoxelBox place;

  /** The voxels just past the portal, and those just before it. */
  private final VoxelBox ahead;

  private final VoxelBox behind;

  PortalCutter(TomeDraft draft, DraftTile tile, Portal portal) {
    this.draft = draft;
    this.tile = tile;
    this.portal = portal;
    VoxelGrid voxels = draft.baked().grid();
    if (portal.isGate()) {
      axis = 0;
      place = voxels.touching(draft.baked().tome().gates().box(portal));
      ahead = place;
      behind = place;
    } else {
      axis = portal.face().axis();
      VoxelBox flat = voxels.covering(tile.baked().grid(), portal.extent());
      double plane = voxels.toVoxels(axis, tile.baked().grid().toWorld(axis, portal.plane()));
      double step = portal.face().sign() * Math.min(DEPTH, DEPTH / voxels.size());
      place = flat.union(VoxelBox.of(flat.min())).withRange(axis, flat.min(axis), flat.max(axis));
      ahead = layer(plane + step);
      behind = layer(plane - step);
    }
  }

  /** The voxels in which sight reaches the portal. */
  VoxelBox sourceSide() {
    return place.isEmpty() ? behind : place;
  }

  /** The voxels in which sight leaves the portal. */
  VoxelBox targetSide() {
    return place.isEmpty() ? ahead : place;
  }

  List<Part> bySource(Pieces pieces) {
    return divide(sourceSide(), pieces);
  }

  List<Part> byTarget(Pieces pieces) {
    return divide(targetSide(), pieces);
  }

  /** The portal less its closed area. Not for gates. */
  List<Portal> trim() {
    List<VoxelBox> open = open(ahead);
    return open.equals(List.of(ahead)) ? List.of(portal) : open.stream().map(this::clipTo).toList();
  }

  private List<Part> divide(VoxelBox side, Pieces pieces) {
    if (portal.isGate()) {
      List<Part> parts =
          pieces.divide(side).stream().map(part -> new Part(portal, part.label())).toList();
      // The game counts on its gates, so even one that is wholly closed stays.
      return parts.isEmpty() ? List.of(new Part(portal, pieces.at(side.min()))) : parts;
    }
    var parts = new ArrayList<Part>();
    for (VoxelBox open : open(side)) {
      pieces.divide(open).forEach(part -> parts.add(new Part(clipTo(part.box()), part.label())));
    }
    return parts;
  }

  /** The parts of a layer beside the portal where neither side of the portal is closed. */
  private List<VoxelBox> open(VoxelBox layer) {
    VoxelBox sides = ahead.union(behind);
    List<VoxelBox> open = List.of(layer);
    for (EditedTile site : draft.closingNear(tile)) {
      if (site.closedBox().overlaps(sides)) {
        for (VoxelBox closed : site.closedBoxes()) {
          if (closed.overlaps(sides)) {
            open = without(open, closed.withRange(axis, layer.min(axis), layer.max(axis)));
          }
        }
      }
    }
    return open;
  }

  private static List<VoxelBox> without(List<VoxelBox> boxes, VoxelBox hole) {
    var rest = new ArrayList<VoxelBox>();
    boxes.forEach(box -> rest.addAll(box.minus(hole)));
    return rest;
  }

  private VoxelBox layer(double coordinate) {
    int layer = (int) Math.floor(coordinate);
    return place.withRange(axis, layer, layer + 1);
  }

  /** The portal's own edges stay exactly where they were; only cuts are rounded. */
  private Portal clipTo(VoxelBox part) {
    VoxelBox padded = part;
    for (Face side : Face.ALL) {
      if (part.plane(side) == ahead.plane(side)) {
        padded = padded.union(padded.beyond(side));
      }
    }
    return portal.withExtent(portal.extent().intersection(tile.enclose(padded)));
  }
}
