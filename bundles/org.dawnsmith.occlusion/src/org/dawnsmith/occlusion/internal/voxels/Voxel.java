package org.dawnsmith.occlusion.internal.voxels;

import org.dawnsmith.occlusion.internal.format.Face;

/** One cube of a {@link VoxelGrid}. */
public record Voxel(int x, int y, int z) {
  public int get(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  public Voxel with(int axis, int value) {
    return new Voxel(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
  }

  /** The neighbour beyond a face. */
  public Voxel next(Face face) {
    return with(face.axis(), get(face.axis()) + face.sign());
  }

  Voxel plus(int amount) {
    return new Voxel(x + amount, y + amount, z + amount);
  }

  Voxel min(Voxel other) {
    return new Voxel(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
  }

  Voxel max(Voxel other) {
    return new Voxel(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
  }
}
