package org.dawnsmith.occlusion.internal.format;

import java.nio.ByteBuffer;

/** A box in the units of a {@link Grid}. */
public record GridBox(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
  static GridBox unpack(int first, int second, int third) {
    return new GridBox(
        first >>> 16, first & 0xFFFF, second >>> 16, second & 0xFFFF, third >>> 16, third & 0xFFFF);
  }

  void writeTo(ByteBuffer out) {
    out.putInt(minX << 16 | minY).putInt(minZ << 16 | maxX).putInt(maxY << 16 | maxZ);
  }

  public int min(int axis) {
    return axis == 0 ? minX : axis == 1 ? minY : minZ;
  }

  public int max(int axis) {
    return axis == 0 ? maxX : axis == 1 ? maxY : maxZ;
  }

  public GridBox union(GridBox other) {
    return new GridBox(
        Math.min(minX, other.minX),
        Math.min(minY, other.minY),
        Math.min(minZ, other.minZ),
        Math.max(maxX, other.maxX),
        Math.max(maxY, other.maxY),
        Math.max(maxZ, other.maxZ));
  }

  public GridBox intersection(GridBox other) {
    return new GridBox(
        Math.max(minX, other.minX),
        Math.max(minY, other.minY),
        Math.max(minZ, other.minZ),
        Math.min(maxX, other.maxX),
        Math.min(maxY, other.maxY),
        Math.min(maxZ, other.maxZ));
  }
}
