package org.dawnsmith.occlusion.internal.voxels;

import java.util.function.DoubleUnaryOperator;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.format.Grid;
import org.dawnsmith.occlusion.internal.format.GridBox;

/** Cubes of one size, counted from a corner. */
public record VoxelGrid(Vec3 origin, double size) {
  /** How far, in voxels, a coordinate may be from a plane of the grid and count as on it. */
  private static final double TOLERANCE = 1e-3;

  /** A world coordinate, measured in voxels. */
  public double toVoxels(int axis, double world) {
    return Math.clamp((world - origin.get(axis)) / size, -VoxelBox.FAR, VoxelBox.FAR);
  }

  public float toWorld(int axis, double voxels) {
    return (float) (origin.get(axis) + voxels * size);
  }

  public Box toWorld(VoxelBox box) {
    return new Box(toWorld(box.min(), 0), toWorld(box.max(), 0));
  }

  public Vec3 center(Voxel voxel) {
    return toWorld(voxel, 0.5);
  }

  public Voxel voxelAt(Vec3 point) {
    return floor(point, 0);
  }

  /** The voxels that a box reaches into or touches. */
  public VoxelBox touching(Box box) {
    return new VoxelBox(ceiling(box.min(), 0).plus(-1), floor(box.max(), 0).plus(1));
  }

  /** The voxels that a box reaches into, by more than rounding explains. */
  public VoxelBox covering(Box box) {
    return covering(box, 0);
  }

  /** The same for a box that was rounded outward to a tile's grid. */
  public VoxelBox covering(Grid grid, GridBox box) {
    double unit = Math.max(grid.unit(0), Math.max(grid.unit(1), grid.unit(2)));
    return covering(grid.toWorld(box), Math.min(unit / size, 0.25));
  }

  /** The voxels whose centres are in a box. */
  public VoxelBox centeredIn(Box box) {
    return new VoxelBox(ceiling(box.min(), -0.5), floor(box.max(), 0.5));
  }

  /** Whether all sides of the box lie in planes of the grid. */
  public boolean isAligned(Box box) {
    return covering(box)
        .equals(new VoxelBox(ceiling(box.min(), -TOLERANCE), floor(box.max(), TOLERANCE)));
  }

  private VoxelBox covering(Box box, double slack) {
    return new VoxelBox(
        floor(box.min(), slack + TOLERANCE), ceiling(box.max(), -slack - TOLERANCE));
  }

  private Vec3 toWorld(Voxel voxel, double offset) {
    return new Vec3(
        toWorld(0, voxel.x() + offset),
        toWorld(1, voxel.y() + offset),
        toWorld(2, voxel.z() + offset));
  }

  private Voxel floor(Vec3 point, double shift) {
    return round(point, value -> Math.floor(value + shift));
  }

  private Voxel ceiling(Vec3 point, double shift) {
    return round(point, value -> Math.ceil(value + shift));
  }

  private Voxel round(Vec3 point, DoubleUnaryOperator rounding) {
    return new Voxel(
        (int) rounding.applyAsDouble(toVoxels(0, point.x())),
        (int) rounding.applyAsDouble(toVoxels(1, point.y())),
        (int) rounding.applyAsDouble(toVoxels(2, point.z())));
  }
}
