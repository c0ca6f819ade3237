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
    return new DecoratorAxes(
        new Vec3(
            signed(records, offset, quantisation, 0),
            signed(records, offset, quantisation, 1),
            signed(records, offset, quantisation, 2)),
        signed(records, offset, quantisation, 3),
        axis(records, offset + 8, quantisation, X_SCALE),
        axis(records, offset + 12, quantisation, Z_SCALE));
  }

  /** Where the game draws a point of the model, in the set's space. */
  public Vec3 apply(Vec3 point) {
    return position.plus(
        x.times(point.x()).plus(z.cross(x).times(point.y())).plus(z.times(point.z())).times(scale));
  }

  /** The nearest pose: Z keeps its direction, and X is put at a right angle to it. */
  public Pose pose() {
    Vec3 up = z.normalized();
    Vec3 side = up.cross(x).normalized();
    Vec3 front = side.cross(up);
    if (!(front.length() > 0.5f)) {
      return new Pose(position, Quat.IDENTITY, scale);
    }
    Quaterniond q =
        new Matrix3d(
                front.x(), front.y(), front.z(), side.x(), side.y(), side.z(), up.x(), up.y(),
                up.z())
            .getNormalizedRotation(new Quaterniond());
    var rotation = new Quat((float) q.x, (float) q.y, (float) q.z, (float) q.w);
    return new Pose(position, rotation.normalized().signedLike(Quat.IDENTITY), scale);
  }

  /** One of the four bytes from an offset, spread over the range that starts at {@code scales}. */
  static float unsigned(TagData records, int offset, TagData quantisation, int scales, int lane) {
    return (float)
        (quantisation.f32(scales + 0x10 + 4 * lane)
            + quantisation.f32(scales + 4 * lane) * (records.u8(offset + lane) / 255.0));
  }

  private static float signed(TagData records, int offset, TagData quantisation, int lane) {
    double ratio = Math.max(records.i16(offset + 2 * lane) / 32767.0, -1);
    return (float)
        (quantisation.f32(MIDDLE + 4 * lane) + quantisation.f32(HALF_RANGE + 4 * lane) * ratio);
  }

  private static Vec3 axis(TagData records, int offset, TagData quantisation, int scales) {
    return new Vec3(
        unsigned(records, offset, quantisation, scales, 0),
        unsigned(records, offset, quantisation, scales, 1),
        unsigned(records, offset, quantisation, scales, 2));
  }
}
