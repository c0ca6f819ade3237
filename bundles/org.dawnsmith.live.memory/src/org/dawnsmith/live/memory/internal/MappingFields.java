package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.questions.GameRequest.Status;
import org.dawnsmith.packages.Tag;

/** Reads and checks the kinds of field that several mappings have. */
final class MappingFields {
  static final int NONE = -1;
  static final String NOT_FINITE = "a number is not finite";

  private static final double SHORTEST_ROTATION_SQUARED = 1e-8;

  private MappingFields() {}

  /** Read the clock after copying the time: one from the future is not fresh. */
  static boolean isFresh(long time, long now, int limitMillis) {
    return time > 0 && time <= now && now - time <= limitMillis;
  }

  static boolean has(int flags, int bits) {
    return (flags & bits) == bits;
  }

  static int count(int count, int capacity, String of) throws Invalid {
    if (count < 0 || count > capacity) {
      throw new Invalid(
          "it counts "
              + Integer.toUnsignedString(count)
              + " "
              + of
              + ", and has room for "
              + capacity);
    }
    return count;
  }

  static int u16(ByteBuffer data, int offset) {
    return Short.toUnsignedInt(data.getShort(offset));
  }

  static int u8(ByteBuffer data, int offset) {
    return Byte.toUnsignedInt(data.get(offset));
  }

  /** A tag for which the game writes 0 when it does not know it. */
  static Tag tag(ByteBuffer data, int offset) {
    return data.getInt(offset) == 0 ? Tag.NONE : new Tag(data.getInt(offset));
  }

  static ObjectId id(ByteBuffer data, int offset) {
    return new ObjectId(data.getInt(offset), data.getInt(offset + Integer.BYTES));
  }

  static float finite(ByteBuffer data, int offset) throws Invalid {
    float value = data.getFloat(offset);
    Invalid.unless(Float.isFinite(value), NOT_FINITE);
    return value;
  }

  static float[] finite(ByteBuffer data, int offset, int count) throws Invalid {
    var values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = finite(data, offset + i * Float.BYTES);
    }
    return values;
  }

  static Vec3 vector(ByteBuffer data, int offset) throws Invalid {
    float[] lanes = finite(data, offset, 3);
    return new Vec3(lanes[0], lanes[1], lanes[2]);
  }

  /** Brings the quaternion at a place to length 1, and answers whether it names a rotation. */
  static boolean normalize(float[] values, int at) {
    float squared = 0;
    for (int i = at; i < at + 4; i++) {
      squared += values[i] * values[i];
    }
    if (!Float.isFinite(squared) || squared < SHORTEST_ROTATION_SQUARED) {
      return false;
    }
    float factor = 1 / (float) Math.sqrt(squared);
    for (int i = at; i < at + 4; i++) {
      values[i] *= factor;
    }
    return true;
  }

  /** UTF-8 up to the first NUL, which may be cut inside a character. */
  static String text(ByteBuffer data, int offset, int capacity) {
    var bytes = new byte[capacity];
    data.get(offset, bytes);
    int length =
        IntStream.range(0, capacity).filter(i -> bytes[i] == 0).findFirst().orElse(capacity);
    return new String(bytes, 0, length, StandardCharsets.UTF_8);
  }

  static Status status(int code) throws Invalid {
    return switch (code) {
      case 1 -> Status.COMPLETE;
      case 2 -> Status.ABSENT;
      case 3 -> Status.UNAVAILABLE;
      default -> throw new Invalid("an answer has the status " + Integer.toUnsignedString(code));
    };
  }

  static void requireGame(int found, long gameId) throws Invalid {
    if (Integer.toUnsignedLong(found) != gameId) {
      throw new Invalid(
          "it comes from process " + Integer.toUnsignedString(found) + ", not " + gameId);
    }
  }
}
