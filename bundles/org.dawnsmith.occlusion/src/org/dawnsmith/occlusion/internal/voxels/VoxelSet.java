package org.dawnsmith.occlusion.internal.voxels;

import java.util.BitSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.occlusion.internal.format.Face;

/** Some of the voxels of a box. */
public final class VoxelSet {
  private static final Face[] FACES = Face.values();

  private final VoxelBox box;
  private final BitSet members;

  public VoxelSet(VoxelBox box) {
    this.box = box;
    members = new BitSet(box.volume());
  }

  /** The voxels of a box that pass a test. */
  public static VoxelSet of(VoxelBox box, Predicate<Voxel> test) {
    var set = new VoxelSet(box);
    for (Voxel voxel : box) {
      if (test.test(voxel)) {
        set.add(voxel);
      }
    }
    return set;
  }

  /** The box that the members lie in. */
  public VoxelBox box() {
    return box;
  }

  public boolean contains(Voxel voxel) {
    return box.contains(voxel) && members.get(box.indexOf(voxel));
  }

  /** Adds a voxel, unless it is outside the box. Tells whether the set grew. */
  public boolean add(Voxel voxel) {
    if (!box.contains(voxel) || members.get(box.indexOf(voxel))) {
      return false;
    }
    members.set(box.indexOf(voxel));
    return true;
  }

  public void addAll(VoxelSet other) {
    for (Voxel voxel : box.intersection(other.box)) {
      if (other.contains(voxel)) {
        add(voxel);
      }
    }
  }

  public Stream<Voxel> stream() {
    return members.stream().mapToObj(box::voxel);
  }

  /** The smallest box around the members. */
  public VoxelBox bounds() {
    return stream().map(VoxelBox::of).reduce(VoxelBox.NONE, VoxelBox::union);
  }

  /**
   * Grows breadth first, one face neighbour at a time.
   *
   * @param step is offered a member and the face beyond which a voxel is not yet one; that voxel
   *     joins if it answers yes
   */
  public void spread(BiPredicate<Voxel, Face> step) {
    int[] strides = {1, box.size(0), box.size(0) * box.size(1)};
    int[] wave = members.stream().toArray();
    while (wave.length > 0) {
      IntStream.Builder joined = IntStream.builder();
      for (int index : wave) {
        Voxel voxel = box.voxel(index);
        for (Face face : FACES) {
          int next = index + face.sign() * strides[face.axis()];
          boolean isAtBorder = voxel.get(face.axis()) + (face.isHigh() ? 1 : 0) == box.plane(face);
          if (!isAtBorder && !members.get(next) && step.test(voxel, face)) {
            members.set(next);
            joined.add(next);
          }
        }
      }
      wave = joined.build().toArray();
    }
  }
}
