package org.dawnsmith.packages.world;

import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagData;

/** The six groups of four floats in a quantisation tag, read once for many records. */
final class DecoratorRanges {
  private static final int LANES = 4;
  private static final double[] SHARES =
      IntStream.range(0, 256).mapToDouble(value -> value / 255.0).toArray();

  private final float[] values = new float[DecoratorAxes.Z_OFFSET / Float.BYTES + LANES];

  DecoratorRanges(TagData quantisation) {
    for (int i = 0; i < values.length; i++) {
      values[i] = quantisation.f32(i * Float.BYTES);
    }
  }

  DecoratorAxes axes(TagData records, int offset) {
    long place = records.i64(offset);
    long turn = records.i64(offset + Long.BYTES);
    return new DecoratorAxes(
        new Vec3(signed(place, 0), signed(place, 1), signed(place, 2)),
        signed(place, 3),
        axis((int) turn, DecoratorAxes.X_SCALE),
        axis((int) (turn >> Integer.SIZE), DecoratorAxes.Z_SCALE));
  }

  /** A ground plant has a quaternion where a tree has its X axis. */
  Pose groundPose(TagData records, int offset) {
    DecoratorAxes axes = axes(records, offset);
    float w = unsigned(records.i32(offset + Long.BYTES), DecoratorAxes.X_SCALE, 3);
    return new Pose(
        axes.position(),
        new Quat(axes.x().x(), axes.x().y(), axes.x().z(), w).normalized(),
        axes.scale());
  }

  private Vec3 axis(int bytes, int scales) {
    return new Vec3(
        unsigned(bytes, scales, 0), unsigned(bytes, scales, 1), unsigned(bytes, scales, 2));
  }

  /** One of four bytes, spread over the range that starts at {@code scales}. */
  private float unsigned(int bytes, int scales, int lane) {
    int at = scales / Float.BYTES + lane;
    return (float) (values[at + LANES] + values[at] * SHARES[bytes >> Byte.SIZE * lane & 0xFF]);
  }

  private float signed(long shorts, int lane) {
    double ratio =
        Math.max((short) (shorts >> Short.SIZE * lane), -Short.MAX_VALUE)
            / (double) Short.MAX_VALUE;
    return (float)
        (values[DecoratorAxes.MIDDLE / Float.BYTES + lane]
            + values[DecoratorAxes.HALF_RANGE / Float.BYTES + lane] * ratio);
  }
}
