package org.dawnsmith.occlusion.internal.voxels;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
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

  private record Run(int from, int to) {}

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

  /** These voxels, and those that they seal off from the border of the box. */
  public VoxelSet withEnclosed() {
    int width = box.size(0);
    int depth = box.size(1);
    int height = box.size(2);
    var closed = new VoxelSet(box);
    closed.members.set(0, box.volume());
    // A run of free voxels along X is outside as a whole, or not at all.
    var seeds = new ArrayDeque<Run>();
    for (int row = 0; row < depth * height && width > 0; row++) {
      int y = row % depth;
      int z = row / depth;
      if (y == 0 || y == depth - 1 || z == 0 || z == height - 1) {
        seedRuns(row * width, (row + 1) * width, closed.members, seeds);
      } else {
        seedRuns(row * width, row * width + 1, closed.members, seeds);
        seedRuns((row + 1) * width - 1, (row + 1) * width, closed.members, seeds);
      }
    }
    while (seeds.poll() instanceof Run run) {
      int row = run.from / width;
      for (Face face : List.of(Face.LOW_Y, Face.HIGH_Y, Face.LOW_Z, Face.HIGH_Z)) {
        int layer = (face.axis() == 1 ? row % depth : row / depth) + face.sign();
        int step = face.sign() * (face.axis() == 1 ? width : width * depth);
        if (layer >= 0 && layer < box.size(face.axis())) {
          seedRuns(run.from + step, run.to + step, closed.members, seeds);
        }
      }
    }
    return closed;
  }

  /** Opens each run of free voxels that reaches into a range of one row, and lists it. */
  private void seedRuns(int from, int to, BitSet closed, Queue<Run> seeds) {
    int rowStart = from - from % box.size(0);
    int rowEnd = rowStart + box.size(0);
    for (int at = from; at < to; at++) {
      if (closed.get(at) && !members.get(at)) {
        int start = at;
        while (start > rowStart && !members.get(start - 1)) {
          start--;
        }
        while (at < rowEnd && !members.get(at)) {
          at++;
        }
        closed.clear(start, at);
        seeds.add(new Run(start, at));
      }
    }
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
