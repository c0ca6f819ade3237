package org.dawnsmith.live.memory.internal.game;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.memory.internal.platform.Mapping;

/** Writes the fields of a structure, at offsets from its start. */
record FieldWriter(ByteBuffer bytes, int start) {
  /** Private memory, for what is gathered over several frames. */
  static FieldWriter allocate(int size) {
    return new FieldWriter(ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN), 0);
  }

  /**
   * Writes while a sequence is odd.
   *
   * @param sequence the sequence's offset in the mapping
   * @param writer gets the structure that starts there
   */
  static void publish(Mapping mapping, int sequence, Consumer<FieldWriter> writer) {
    publish(mapping, sequence, sequence, writer);
  }

  static void publish(Mapping mapping, int sequence, int start, Consumer<FieldWriter> writer) {
    // A reused mapping may hold the odd value of a game that died while it wrote.
    int odd = mapping.getOrdered(sequence) | 1;
    mapping.putOrdered(sequence, odd);
    writer.accept(new FieldWriter(mapping.bytes(), start));
    mapping.putOrdered(sequence, odd + 1);
  }

  static int flag(boolean set, int bit) {
    return set ? bit : 0;
  }

  FieldWriter at(int offset) {
    return new FieldWriter(bytes, start + offset);
  }

  FieldWriter u8(int offset, int value) {
    bytes.put(start + offset, (byte) value);
    return this;
  }

  FieldWriter u16(int offset, int value) {
    bytes.putShort(start + offset, (short) value);
    return this;
  }

  FieldWriter u32(int offset, int value) {
    bytes.putInt(start + offset, value);
    return this;
  }

  FieldWriter u64(int offset, long value) {
    bytes.putLong(start + offset, value);
    return this;
  }

  FieldWriter f32(int offset, float value) {
    bytes.putFloat(start + offset, value);
    return this;
  }

  FieldWriter vector(int offset, Vec3 value) {
    return f32(offset, value.x()).f32(offset + 4, value.y()).f32(offset + 8, value.z());
  }

  /** Position, scale, orientation. */
  FieldWriter transform(int offset, Pose pose) {
    Quat turn = pose.rotation().normalized();
    return vector(offset, pose.position())
        .f32(offset + 12, pose.scale())
        .vector(offset + 16, new Vec3(turn.x(), turn.y(), turn.z()))
        .f32(offset + 28, turn.w());
  }

  FieldWriter copy(int offset, byte[] source, int length) {
    bytes.put(start + offset, source, 0, length);
    return this;
  }

  FieldWriter zero(int offset, int length) {
    return copy(offset, new byte[length], length);
  }

  /** UTF-8, cut to leave room for a NUL, and padded with more. */
  FieldWriter text(int offset, int size, String value) {
    byte[] encoded = value.getBytes(StandardCharsets.UTF_8);
    return zero(offset, size).copy(offset, encoded, Math.min(encoded.length, size - 1));
  }
}
