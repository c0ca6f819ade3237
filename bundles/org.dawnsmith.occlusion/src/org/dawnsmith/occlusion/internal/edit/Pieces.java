package org.dawnsmith.occlusion.internal.edit;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;

/** What a cell was split into: slabs around the box of closed voxels, and boxes inside it. */
final class Pieces {
  /** The planes of a box divide space into this many zones, with the box itself in the middle. */
  static final int ZONES = 27;

  static final int MIDDLE_ZONE = 13;

  private final VoxelBox closedBox;
  private final List<Piece> all;
  private final List<Piece> byZone;

  /** The first piece keeps the cell's number. */
  Pieces(VoxelBox closedBox, List<Piece> all) {
    this.closedBox = closedBox;
    this.all = List.copyOf(all);
    byZone =
        IntStream.range(0, ZONES)
            .mapToObj(zone -> zone(zone, closedBox, closedBox.grownBy(1)))
            .map(this::nearest)
            .toList();
  }

  /** The part of an extent that is in one zone of a box. */
  static VoxelBox zone(int zone, VoxelBox box, VoxelBox extent) {
    VoxelBox part = extent;
    for (int axis = 0, digits = zone; axis < 3; axis++, digits /= 3) {
      int[] planes = {extent.min(axis), box.min(axis), box.max(axis), extent.max(axis)};
      part = part.withRange(axis, planes[digits % 3], planes[digits % 3 + 1]);
    }
    return part.intersection(extent);
  }

  static int zoneAt(Voxel voxel, VoxelBox box) {
    int zone = 0;
    for (int axis = 2; axis >= 0; axis--) {
      int coordinate = voxel.get(axis);
      zone = zone * 3 + (coordinate < box.min(axis) ? 0 : coordinate < box.max(axis) ? 1 : 2);
    }
    return zone;
  }

  List<Piece> all() {
    return all;
  }

  /** The piece that holds a voxel; where the cell has none, a near one. */
  Piece at(Voxel voxel) {
    int zone = zoneAt(voxel, closedBox);
    return zone == MIDDLE_ZONE ? nearest(VoxelBox.of(voxel)) : byZone.get(zone);
  }

  private Piece nearest(VoxelBox place) {
    return all.stream()
        .filter(piece -> piece.box().overlaps(place))
        .findFirst()
        .orElseGet(
            () ->
                Collections.min(
                    all, Comparator.comparingDouble(piece -> piece.box().distanceTo(place.min()))));
  }
}
