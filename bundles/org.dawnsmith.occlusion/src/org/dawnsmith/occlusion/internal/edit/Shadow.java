package org.dawnsmith.occlusion.internal.edit;

import java.util.stream.IntStream;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;

/** Proves that closed voxels, which lie within some bounds, hide one box from another. */
record Shadow(VoxelSet closed, VoxelBox bounds) {
  /** Keeps a beam that runs exactly along the side of a voxel from counting as in the next. */
  private static final double EPSILON = 1e-9;

  /** Whether some layer between the boxes is closed wherever a segment between them crosses it. */
  boolean hides(VoxelBox first, VoxelBox second) {
    return IntStream.range(0, 3)
        .anyMatch(axis -> separates(axis, first, second) || separates(axis, second, first));
  }

  private boolean separates(int axis, VoxelBox low, VoxelBox high) {
    return IntStream.range(
            Math.max(low.max(axis), bounds.min(axis)), Math.min(high.min(axis), bounds.max(axis)))
        .mapToObj(layer -> crossing(axis, layer, low, high))
        .anyMatch(
            section ->
                !section.isEmpty()
                    && section.intersection(bounds).equals(section)
                    && section.allMatch(closed::contains));
  }

  /** The voxels in which segments between the boxes cross the middle of a layer. */
  private static VoxelBox crossing(int axis, int layer, VoxelBox low, VoxelBox high) {
    double earliest = (layer + 0.5 - low.max(axis)) / (high.max(axis) - low.max(axis));
    double latest = (layer + 0.5 - low.min(axis)) / (high.min(axis) - low.min(axis));
    VoxelBox section = low;
    for (int side = 0; side < 3; side++) {
      double min =
          Math.min(
              between(low.min(side), high.min(side), earliest),
              between(low.min(side), high.min(side), latest));
      double max =
          Math.max(
              between(low.max(side), high.max(side), earliest),
              between(low.max(side), high.max(side), latest));
      section =
          section.withRange(side, (int) Math.floor(min + EPSILON), (int) Math.ceil(max - EPSILON));
    }
    return section.withRange(axis, layer, layer + 1);
  }

  private static double between(int from, int to, double fraction) {
    return from + (to - from) * fraction;
  }
}
