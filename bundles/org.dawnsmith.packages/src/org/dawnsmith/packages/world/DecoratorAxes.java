package org.dawnsmith.packages.world;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagData;
import org.joml.Matrix3d;
import org.joml.Quaterniond;

/**
 * A tree as its record holds it. Quantised axes are only nearly of length 1 and at right angles.
 */
public record DecoratorAxes(Vec3 position, float scale, Vec3 x, Vec3 z) {
  public static final int RECORD_SIZE = 16;

  /** Offsets of the six groups of four floats in a quantisation tag. */
  public static final int HALF_RANGE = 0x00;

  public static final int MIDDLE = 0x10;
  public static final int X_SCALE = 0x20;
  public static final int X_OFFSET = 0x30;
  public static final int Z_SCALE = 0x40;
  public static final int Z_OFFSET = 0x50;

  /** Decodes the record at an offset of a block, or of a block's vertex data. */
  public static DecoratorAxes decode(TagData records, int offset, TagData quantisation) {
    return new DecoratorRanges(quantisation).axes(records, offset);
  }

  /** Where the game draws a point of the model, in the set's space. */
  public Vec3 apply(Vec3 point) {
    return position.plus(
        x.times(point.x()).plus(z.cross(x).times(point.y())).plus(z.times(point.z())).times(scale));
  }

  /** The nearest pose: Z keeps its direction, and X is put at a right angle to it. */
  public Pose pose() {
    return new Pose(position, rotation(x.x(), x.y(), x.z(), z.x(), z.y(), z.z()), scale);
  }

  /** In plain numbers, as a map has half a million trees. */
  private static Quat rotation(float xx, float xy, float xz, float zx, float zy, float zz) {
    float upLength = length(zx, zy, zz);
    float upX = zx / upLength;
    float upY = zy / upLength;
    float upZ = zz / upLength;
    float sideX = upY * xz - upZ * xy;
    float sideY = upZ * xx - upX * xz;
    float sideZ = upX * xy - upY * xx;
    float sideLength = length(sideX, sideY, sideZ);
    sideX /= sideLength;
    sideY /= sideLength;
    sideZ /= sideLength;
    float frontX = sideY * upZ - sideZ * upY;
    float frontY = sideZ * upX - sideX * upZ;
    float frontZ = sideX * upY - sideY * upX;
    var q = new Quaterniond();
    if (frontX * frontX + frontY * frontY + frontZ * frontZ > 0.25f) {
      q.setFromNormalized(new Matrix3d(frontX, frontY, frontZ, sideX, sideY, sideZ, upX, upY, upZ));
    }
    var rotation = new Quat((float) q.x, (float) q.y, (float) q.z, (float) q.w);
    return rotation.normalized().signedLike(Quat.IDENTITY);
  }

  private static float length(double x, double y, double z) {
    return (float) Math.sqrt(x * x + y * y + z * z);
  }
}
