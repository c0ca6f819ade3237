package org.dawnsmith.occlusion.internal.voxels;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.dawnsmith.occlusion.internal.format.Face;

/** A box of voxels that all have one label. */
public record VoxelPatch<T>(VoxelBox box, T label) {
  /** Covers the labelled voxels of a box with few patches, none overlapping another. */
  public static <T> List<VoxelPatch<T>> cover(VoxelBox box, Function<Voxel, Optional<T>> labels) {
    var patches = new ArrayList<VoxelPatch<T>>();
    var covered = new BitSet(box.volume());
    for (int index = 0; index < box.volume(); index = covered.nextClearBit(index + 1)) {
      Voxel seed = box.voxel(index);
      Optional<T> label = labels.apply(seed);
      if (label.isPresent()) {
        VoxelBox grown =
            grow(
                seed,
                box,
                voxel -> !covered.get(box.indexOf(voxel)) && labels.apply(voxel).equals(label));
        for (Voxel voxel : grown) {
          covered.set(box.indexOf(voxel));
        }
        patches.add(new VoxelPatch<>(grown, label.get()));
      }
    }
    return patches;
  }

  private static VoxelBox grow(Voxel seed, VoxelBox limit, Predicate<Voxel> joins) {
    VoxelBox box = VoxelBox.of(seed);
    for (int axis = 0; axis < 3; axis++) {
      Face face = Face.of(axis, true);
      while (box.max(axis) < limit.max(axis) && box.beyond(face).allMatch(joins)) {
        box = box.union(box.beyond(face));
      }
    }
    return box;
  }
}
