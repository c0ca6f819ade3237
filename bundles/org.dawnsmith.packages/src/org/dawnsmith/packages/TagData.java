package org.dawnsmith.packages;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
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

  /** How many bytes {@link #pose} reads. */
  public static final int POSE_SIZE = 32;

  /** How many bytes {@link #box} reads. */
  public static final int BOX_SIZE = 32;

  private static final int WRITTEN_AT_ONCE = 256 << 10;

  private final Tag tag;
  private final Pages pages;
  private final int length;

  /** The bytes in one array, unless they were edited. */
  private final byte @Nullable [] array;

  /** The edited bytes in one array, once someone has needed that. */
  private volatile byte @Nullable [] joined;

  TagData(Tag tag, Pages pages, byte @Nullable [] array) {
    this.tag = tag;
    this.pages = pages;
    this.array = array;
    length = pages.length();
  }

  /** Takes over the array without copying it; the caller must not change it afterwards. */
  public static TagData wrap(Tag tag, byte[] bytes) {
    return new TagData(tag, new Pages(bytes), bytes);
  }

  /** The tag that these bytes belong to. */
  public Tag tag() {
    return tag;
  }

  /** How many bytes there are. */
  public int length() {
    return length;
  }

  /** Whether that range lies inside the tag. */
  public boolean has(long offset, long length) {
    return offset >= 0 && length >= 0 && offset <= this.length && length <= this.length - offset;
  }

  /** An unsigned byte. */
  public int u8(int offset) {
    byte[] bytes = array;
    return (bytes != null ? bytes[check(offset, 1)] : (int) paged(offset, 1)) & 0xFF;
  }

  /** An unsigned 16-bit number. */
  public int u16(int offset) {
    return i16(offset) & 0xFFFF;
  }

  /** A signed 16-bit number. */
  public int i16(int offset) {
    byte[] bytes = array;
    return bytes != null
        ? bytes[check(offset, 2)] & 0xFF | bytes[offset + 1] << 8
        : (short) paged(offset, 2);
  }

  /** A signed 32-bit number. */
  public int i32(int offset) {
    byte[] bytes = array;
    return bytes != null ? intAt(bytes, check(offset, 4)) : (int) paged(offset, 4);
  }

  /** A signed 64-bit number. */
  public long i64(int offset) {
    byte[] bytes = array;
    return bytes != null
        ? intAt(bytes, check(offset, 8)) & 0xFFFFFFFFL
            | (long) intAt(bytes, offset + 4) << Integer.SIZE
        : paged(offset, 8);
  }

  /** A 32-bit float. */
  public float f32(int offset) {
    return Float.intBitsToFloat(i32(offset));
  }

  /** Three floats. */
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

  /** The tag in a 4-byte field, which may be {@linkplain Tag#isNone none}. */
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
    if (count < 0 || count > length || !has(header + 16, count * rowSize)) {
      throw malformed(
          field,
          "an array of "
              + Long.toUnsignedString(count)
              + " rows does not fit in "
              + length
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
    return new String(bytes(offset, end - offset), StandardCharsets.UTF_8);
  }

  /** A copy of that range. */
  public byte[] bytes(int offset, int length) {
    return pages.copy(check(offset, length), length);
  }

  /** A copy of all the bytes. */
  public byte[] toArray() {
    return pages.copy(0, length);
  }

  /** A read-only little-endian view, for bulk reads. */
  public ByteBuffer view() {
    return ByteBuffer.wrap(whole()).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Writes all the bytes, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    writeTo(out, 0, length);
  }

  /** Writes that range, without holding a copy of it. */
  public void writeTo(OutputStream out, int offset, int count) throws IOException {
    byte[] bytes = array != null ? array : joined;
    int end = check(offset, count) + count;
    for (int at = offset, piece; at < end; at += piece) {
      piece = Math.min(WRITTEN_AT_ONCE, end - at);
      if (bytes != null) {
        out.write(bytes, at, piece);
      } else {
        out.write(pages.copy(at, piece));
      }
    }
  }

  /** The {@link Sha256} of all the bytes. */
  public String sha256() {
    return Sha256.of(whole());
  }

  /** The {@link Sha256} of a range. */
  public String sha256(int offset, int length) {
    byte[] bytes = array;
    return bytes != null
        ? Sha256.of(bytes, check(offset, length), length)
        : Sha256.of(bytes(offset, length));
  }

  /** A changeable copy. It costs only what is written to it, unless it grows. */
  public TagEditor edit() {
    return new TagEditor(pages);
  }

  /**
   * The ranges in which other bytes differ from these, ascending and not adjacent; what only one of
   * them has differs. Between versions that were edited from the same bytes, this and {@link
   * #equals} cost only as much as differs.
   */
  public List<ByteRange> differences(TagData other) {
    return differences(other, new ByteRange(0, Math.max(length, other.length)));
  }

  /** The {@link #differences(TagData)} inside one range. */
  public List<ByteRange> differences(TagData other, ByteRange within) {
    var ranges = new ArrayList<ByteRange>();
    Predicate<ByteRange> join =
        range -> {
          int start =
              !ranges.isEmpty() && ranges.getLast().end() == range.offset()
                  ? ranges.removeLast().offset()
                  : range.offset();
          return ranges.add(new ByteRange(start, range.end() - start));
        };
    int common = Math.min(length, other.length);
    prefix(common).compare(other.prefix(common), within.clipped(0, common), join);
    ByteRange tail = within.clipped(common, Math.max(length, other.length));
    if (tail.length() > 0) {
      join.test(tail);
    }
    return ranges;
  }

  /** The refusal for a fault that the caller found at an offset. */
  public Refusal malformed(int offset, String cause) {
    return new EntryDamage(
        "Tag "
            + tag
            + " has damaged or unexpected data at 0x"
            + Numbers.shortHex(offset)
            + ": "
            + cause);
  }

  /** Equal when the tag and the bytes are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TagData that
        && tag.equals(that.tag)
        && length == that.length
        && pages.compare(that.pages, new ByteRange(0, length), difference -> false);
  }

  @Override
  public int hashCode() {
    return tag.hashCode() * 31 + length;
  }

  @Override
  public String toString() {
    return tag + " (" + length + " bytes)";
  }

  private Pages prefix(int size) {
    return size == length ? pages : new Pages(bytes(0, size));
  }

  /** By hand: a byte buffer is slow until Java has optimised it, and slow to optimise. */
  private static int intAt(byte[] bytes, int at) {
    return bytes[at] & 0xFF
        | (bytes[at + 1] & 0xFF) << 8
        | (bytes[at + 2] & 0xFF) << 16
        | bytes[at + 3] << 24;
  }

  private long paged(int offset, int size) {
    return pages.number(check(offset, size), size);
  }

  private byte[] whole() {
    byte[] bytes = array != null ? array : joined;
    if (bytes == null) {
      bytes = toArray();
      joined = bytes;
    }
    return bytes;
  }

  static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private int check(int offset, int length) {
    if (!has(offset, length)) {
      throw malformed(
          offset, length + " bytes are needed here, but the tag ends after " + this.length);
    }
    return offset;
  }
}
