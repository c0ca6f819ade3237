package org.dawnsmith.occlusion.internal.voxels;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.occlusion.internal.format.Face;

/** The voxels from {@code min} up to, but not including, {@code max}. It iterates along X first. */
public record VoxelBox(Voxel min, Voxel max) implements Iterable<Voxel> {
  /** The most voxels that anything is kept for at once. */
  public static final int MAX_VOLUME = 64_000_000;

  /** Coordinates stay within this, so that sums and differences of them cannot overflow. */
  static final int FAR = 1 << 28;

  /** The box that adds nothing to a union. */
  public static final VoxelBox NONE =
      new VoxelBox(new Voxel(FAR, FAR, FAR), new Voxel(-FAR, -FAR, -FAR));

  public static VoxelBox of(Voxel voxel) {
    return new VoxelBox(voxel, voxel.plus(1));
  }

  public int min(int axis) {
    return min.get(axis);
  }

  public int max(int axis) {
    return max.get(axis);
  }

  public int size(int axis) {
    return Math.max(0, max(axis) - min(axis));
  }

  public boolean isEmpty() {
    return size(0) == 0 || size(1) == 0 || size(2) == 0;
  }

  public boolean exceeds(int volume) {
    return (double) size(0) * size(1) * size(2) > volume;
  }

  /**
   * The number of voxels, to size an array with.
   *
   * @throws Refusal if that is over {@link #MAX_VOLUME}
   */
  public int volume() {
    if (exceeds(MAX_VOLUME)) {
      throw new Refusal("the change spans more than " + MAX_VOLUME + " voxels");
    }
    return size(0) * size(1) * size(2);
  }

  public boolean contains(Voxel voxel) {
    return voxel.x() >= min.x()
        && voxel.x() < max.x()
        && voxel.y() >= min.y()
        && voxel.y() < max.y()
        && voxel.z() >= min.z()
        && voxel.z() < max.z();
  }

  public boolean overlaps(VoxelBox other) {
    return Math.max(min.x(), other.min.x()) < Math.min(max.x(), other.max.x())
        && Math.max(min.y(), other.min.y()) < Math.min(max.y(), other.max.y())
        && Math.max(min.z(), other.min.z()) < Math.min(max.z(), other.max.z());
  }

  /** What is left around a hole, as at most six slabs that are cut along the hole's planes. */
  public List<VoxelBox> minus(VoxelBox hole) {
    if (!overlaps(hole)) {
      return List.of(this);
    }
    var slabs = new ArrayList<VoxelBox>();
    VoxelBox rest = this;
    for (int axis = 2; axis >= 0; axis--) {
      int from = Math.max(min(axis), hole.min(axis));
      int to = Math.min(max(axis), hole.max(axis));
      slabs.add(rest.withRange(axis, min(axis), from));
      slabs.add(rest.withRange(axis, to, max(axis)));
      rest = rest.withRange(axis, from, to);
    }
    slabs.removeIf(VoxelBox::isEmpty);
    return slabs;
  }

  public VoxelBox intersection(VoxelBox other) {
    return new VoxelBox(min.max(other.min), max.min(other.max));
  }

  public VoxelBox union(VoxelBox other) {
    return new VoxelBox(min.min(other.min), max.max(other.max));
  }

  public VoxelBox grownBy(int margin) {
    return new VoxelBox(min.plus(-margin), max.plus(margin));
  }

  public VoxelBox withRange(int axis, int from, int to) {
    return new VoxelBox(min.with(axis, from), max.with(axis, to));
  }

  /** The coordinate of the plane that a face lies in. */
  public int plane(Face face) {
    return face.isHigh() ? max(face.axis()) : min(face.axis());
  }

  /** The layer of voxels just outside a face. */
  public VoxelBox beyond(Face face) {
    int layer = face.isHigh() ? plane(face) : plane(face) - 1;
    return withRange(face.axis(), layer, layer + 1);
  }

  /** The voxel of this box that is nearest to the given one. */
  public Voxel clamp(Voxel voxel) {
    return voxel.max(min).min(max.plus(-1));
  }

  /** The voxels of this box that are nearest to those of another. */
  public VoxelBox clamp(VoxelBox other) {
    return new VoxelBox(clamp(other.min), clamp(other.max.plus(-1)).plus(1));
  }

  /** The squared distance to a voxel; 0 for one inside. */
  public double distanceTo(Voxel voxel) {
    Voxel nearest = clamp(voxel);
    double sum = 0;
    for (int axis = 0; axis < 3; axis++) {
      double gap = nearest.get(axis) - voxel.get(axis);
      sum += gap * gap;
    }
    return sum;
  }

  /** The place of one of the voxels in the order of iteration. */
  public int indexOf(Voxel voxel) {
    return ((voxel.z() - min.z()) * (max.y() - min.y()) + voxel.y() - min.y()) * (max.x() - min.x())
        + voxel.x()
        - min.x();
  }

  public Voxel voxel(int index) {
    int row = index / size(0);
    return new Voxel(min.x() + index % size(0), min.y() + row % size(1), min.z() + row / size(1));
  }

  public boolean allMatch(Predicate<Voxel> test) {
    for (int z = min.z(); z < max.z(); z++) {
      for (int y = min.y(); y < max.y(); y++) {
        for (int x = min.x(); x < max.x(); x++) {
          if (!test.test(new Voxel(x, y, z))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  @Override
  public Iterator<Voxel> iterator() {
    int volume = volume();
    return new Iterator<>() {
      private int left = volume;
      private int x = min.x();
      private int y = min.y();
      private int z = min.z();

      @Override
      public boolean hasNext() {
        return left > 0;
      }

      @Override
      public Voxel next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        var voxel = new Voxel(x, y, z);
        left--;
        if (++x == max.x()) {
          x = min.x();
          if (++y == max.y()) {
            y = min.y();
            z++;
          }
        }
        return voxel;
      }
    };
  }
}
