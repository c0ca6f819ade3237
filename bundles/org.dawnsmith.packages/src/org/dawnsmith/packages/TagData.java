package org.dawnsmith.packages;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The immutable little-endian bytes of one tag. Every read is checked: one that leaves the tag, or
 * meets a malformed structure, is a {@link Refusal} that names the tag and the offset.
 */
public final class TagData {
  /** The word before every array header. */
  public static final int ARRAY_MARKER = 0x80809FBD;

  private final Tag tag;
  private final byte[] bytes;
  private final ByteBuffer buffer;

  private TagData(Tag tag, byte[] bytes) {
    this.tag = tag;
    this.bytes = bytes;
    buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Takes over the array without copying it; the caller must not change it afterwards. */
  public static TagData wrap(Tag tag, byte[] bytes) {
    return new TagData(tag, bytes);
  }

  public Tag tag() {
    return tag;
  }

  public int length() {
    return bytes.length;
  }

  /** Whether that range lies inside the tag. */
  public boolean has(long offset, long length) {
    return offset >= 0 && length >= 0 && offset <= bytes.length && length <= bytes.length - offset;
  }

  public int u8(int offset) {
    return bytes[check(offset, 1)] & 0xFF;
  }

  public int u16(int offset) {
    return i16(offset) & 0xFFFF;
  }

  public int i16(int offset) {
    return buffer.getShort(check(offset, 2));
  }

  public int i32(int offset) {
    return buffer.getInt(check(offset, 4));
  }

  public long i64(int offset) {
    return buffer.getLong(check(offset, 8));
  }

  public float f32(int offset) {
    return buffer.getFloat(check(offset, 4));
  }

  public Vec3 vec3(int offset) {
    return new Vec3(f32(offset), f32(offset + 4), f32(offset + 8));
  }

  /** The four floats as stored, not normalised. */
  public Quat quat(int offset) {
    return new Quat(f32(offset), f32(offset + 4), f32(offset + 8), f32(offset + 12));
  }

  /** The game's usual 32 bytes: rotation, position, scale. */
  public Pose pose(int offset) {
    return new Pose(vec3(offset + 16), quat(offset), f32(offset + 28));
  }

  /** Two corners of four floats each. */
  public Box box(int offset) {
    return new Box(vec3(offset), vec3(offset + 16));
  }

  public Tag tagAt(int offset) {
    return new Tag(i32(offset));
  }

  /** Where the relative pointer in that field leads; empty if it is null. */
  public OptionalInt pointer(int field) {
    long distance = i64(field);
    if (distance == 0) {
      return OptionalInt.empty();
    }
    if (!has(field + distance, 0)) {
      throw malformed(field, "the pointer leads outside the tag");
    }
    return OptionalInt.of((int) (field + distance));
  }

  /** The class word that precedes the target of a typed pointer. */
  public int classAt(int target) {
    return i32(target - 4);
  }

  /** The rows of the array in that field, which must have the given element class. */
  public Rows array(int field, int elementClass, int rowSize) {
    Rows rows = array(field, rowSize);
    if (!rows.isEmpty() && i32(rows.start() - 8) != elementClass) {
      throw malformed(
          field,
          "the array holds class "
              + Numbers.hex(i32(rows.start() - 8))
              + ", not "
              + Numbers.hex(elementClass));
    }
    return rows;
  }

  /** The rows of the array in that field, whatever their class. */
  public Rows array(int field, int rowSize) {
    long count = i64(field);
    long header = field + 8L + i64(field + 8);
    if (count == 0) {
      return new Rows(0, 0, rowSize);
    }
    if (!has(header - 4, 20) || i32((int) header - 4) != ARRAY_MARKER) {
      throw malformed(field, "the array field does not lead to an array");
    }
    if (count < 0 || count > bytes.length || !has(header + 16, count * rowSize)) {
      throw malformed(
          field,
          "an array of "
              + Long.toUnsignedString(count)
              + " rows does not fit in "
              + bytes.length
              + " bytes");
    }
    if (i64((int) header) != count) {
      throw malformed(field, "the array's two counts differ");
    }
    return new Rows((int) header + 16, (int) count, rowSize);
  }

  /** The tags in an array of 4-byte tags, "none" included. */
  public List<Tag> tags(int field, int elementClass) {
    return IntStream.of(array(field, elementClass, 4).offsets()).mapToObj(this::tagAt).toList();
  }

  /** The NUL-terminated UTF-8 text that starts at an offset. */
  public String text(int offset) {
    int end = offset;
    while (u8(end) != 0) {
      end++;
    }
    return new String(bytes, offset, end - offset, StandardCharsets.UTF_8);
  }

  /** A copy of that range. */
  public byte[] bytes(int offset, int length) {
    return Arrays.copyOfRange(bytes, check(offset, length), offset + length);
  }

  /** A copy of all the bytes. */
  public byte[] toArray() {
    return bytes.clone();
  }

  /** A read-only little-endian view, for bulk reads. */
  public ByteBuffer view() {
    return buffer.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes);
  }

  public String sha256() {
    return Sha256.of(bytes);
  }

  public String sha256(int offset, int length) {
    return Sha256.of(bytes, check(offset, length), length);
  }

  /** A changeable copy. */
  public TagEditor edit() {
    return new TagEditor(toArray());
  }

  /** The refusal for a fault that the caller found at an offset. */
  public Refusal malformed(int offset, String cause) {
    return new Refusal("Tag " + tag + " at 0x" + Numbers.shortHex(offset) + ": " + cause);
  }

  /** Equal when the tag and the bytes are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TagData that
        && tag.equals(that.tag)
        && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return tag.hashCode() * 31 + bytes.length;
  }

  @Override
  public String toString() {
    return tag + " (" + bytes.length + " bytes)";
  }

  private int check(int offset, int length) {
    if (!has(offset, length)) {
      throw malformed(
          offset, length + " bytes are needed here, but the tag ends after " + bytes.length);
    }
    return offset;
  }
}
