package org.dawnsmith.occlusion.internal.voxels;

import java.util.Comparator;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.dawnsmith.occlusion.internal.format.KdNode;

/** Builds a KD tree that gives each voxel its value. */
public record Subdivision(VoxelGrid grid, ToIntFunction<Voxel> values) {
  /** The tree for a box that is not empty. Splits lie near the middle, which keeps it shallow. */
  public KdNode of(VoxelBox box) {
    if (!box.exceeds(1)) {
      return new KdNode.Leaf(values.applyAsInt(box.min()));
    }
    int axis = Stream.of(0, 1, 2).max(Comparator.comparingInt(box::size)).orElseThrow();
    OptionalInt found = centralChange(box, axis);
    if (found.isEmpty()) {
      // Nothing changes along this axis, so one layer stands for all.
      return of(box.withRange(axis, box.min(axis), box.min(axis) + 1));
    }
    int plane = found.getAsInt();
    return new KdNode.Split(
        axis,
        grid.toWorld(axis, plane),
        of(box.withRange(axis, box.min(axis), plane)),
        of(box.withRange(axis, plane, box.max(axis))));
  }

  /** The plane nearest the middle across which some value changes. */
  private OptionalInt centralChange(VoxelBox box, int axis) {
    int middle = box.min(axis) + box.size(axis) / 2;
    for (int step = 0; step < box.size(axis) - 1; step++) {
      int plane = step % 2 == 0 ? middle - step / 2 : middle + step / 2 + 1;
      Predicate<Voxel> sameBelow =
          voxel -> values.applyAsInt(voxel) == values.applyAsInt(voxel.with(axis, plane - 1));
      if (!box.withRange(axis, plane, plane + 1).allMatch(sameBelow)) {
        return OptionalInt.of(plane);
      }
    }
    return OptionalInt.empty();
  }
}
