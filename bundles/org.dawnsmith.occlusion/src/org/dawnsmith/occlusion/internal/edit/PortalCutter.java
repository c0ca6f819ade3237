package org.dawnsmith.occlusion.internal.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.voxels.Patch;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelGrid;

/** Cuts the rectangle of one portal along voxels, always dropping what touches a closed one. */
final class PortalCutter {
  private static final int MAX_FACES = 16_000_000;

  /**
   * How far from the plane a portal's two sides are looked up: in metres, and at most in voxels.
   */
  private static final double DEPTH = 0.25;

  /** A part of the portal, and the label that all of it has. */
  record Part<T>(Portal portal, T label) {}

  private final Draft draft;
  private final DraftTile tile;
  private final Portal portal;
  private final int axis;
  private final int behind;

  /** The voxels just past the portal. */
  private final VoxelBox ahead;

  PortalCutter(Draft draft, DraftTile tile, Portal portal) {
    this.draft = draft;
    this.tile = tile;
    this.portal = portal;
    axis = portal.face().axis();
    VoxelGrid voxels = draft.baked().grid();
    double plane = voxels.toVoxels(axis, tile.baked().grid().toWorld(axis, portal.plane()));
    double step = portal.face().sign() * Math.min(DEPTH, DEPTH / voxels.size());
    behind = (int) Math.floor(plane - step);
    int layer = (int) Math.floor(plane + step);
    VoxelBox flat = place(draft, tile, portal);
    ahead = flat.union(VoxelBox.of(flat.min())).withRange(axis, layer, layer + 1);
  }

  /** The voxels that a portal lies in. A rectangle between two layers has no thickness. */
  static VoxelBox place(Draft draft, DraftTile tile, Portal portal) {
    VoxelGrid voxels = draft.baked().grid();
    return portal.isGate()
        ? voxels.touching(draft.baked().tome().gates().box(portal))
        : voxels.covering(tile.baked().grid(), portal.extent());
  }

  /** The voxel at the middle of a gate. */
  static Voxel middle(Draft draft, Portal gate) {
    return draft.baked().grid().voxelAt(draft.baked().tome().gates().box(gate).center());
  }

  /** The portal less its closed area, in as few parts as that allows. */
  List<Portal> trim() {
    VoxelBox sides = ahead.union(ahead.withRange(axis, behind, behind + 1));
    if (draft.sites().stream().noneMatch(site -> site.closedBox().overlaps(sides))) {
      return List.of(portal);
    }
    return byVoxelAhead(voxel -> portal).stream().map(Part::portal).toList();
  }

  <T> List<Part<T>> byVoxelBehind(Function<Voxel, T> labels) {
    return byVoxelAhead(voxel -> labels.apply(voxel.with(axis, behind)));
  }

  <T> List<Part<T>> byVoxelAhead(Function<Voxel, T> labels) {
    if (ahead.exceeds(MAX_FACES)) {
      throw new Refusal(
          "a portal of tile " + tile.slot() + " spans more than " + MAX_FACES + " voxel faces");
    }
    return Patch.<T>cover(
            ahead,
            voxel -> touchesClosed(voxel) ? Optional.empty() : Optional.of(labels.apply(voxel)))
        .stream()
        .map(patch -> new Part<>(clipTo(patch.box()), patch.label()))
        .toList();
  }

  private boolean touchesClosed(Voxel voxel) {
    return draft.isClosed(voxel) || draft.isClosed(voxel.with(axis, behind));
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
