package org.dawnsmith.packages;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.eclipse.jdt.annotation.Nullable;

/** Changes or builds the little-endian bytes of a tag. It grows only through the append methods. */
public final class TagEditor {
  private static final ByteBuffer UNUSED = ByteBuffer.allocate(0);

  /** Holds the bytes of an edited tag until it grows; then, and for a new tag, the buffer does. */
  private @Nullable PageWriter pages;

  private ByteBuffer buffer;

  /** Starts from that many zero bytes. */
  public TagEditor(int length) {
    buffer = TagData.littleEndian(new byte[length]);
  }

  TagEditor(Pages original) {
    pages = new PageWriter(original);
    buffer = UNUSED;
  }

  /** How many bytes there are so far. */
  public int length() {
    return pages instanceof PageWriter paged ? paged.length() : buffer.limit();
  }

  /** Writes the low byte of a value. */
  public TagEditor put8(int offset, int value) {
    return putNumber(offset, value, Byte.BYTES);
  }

  /** Writes the low two bytes of a value. */
  public TagEditor put16(int offset, int value) {
    return putNumber(offset, value, Short.BYTES);
  }

  /** Writes four bytes. */
  public TagEditor put32(int offset, int value) {
    return putNumber(offset, value, Integer.BYTES);
  }

  /** Writes eight bytes. */
  public TagEditor put64(int offset, long value) {
    return putNumber(offset, value, Long.BYTES);
  }

  /** Writes a float's four bytes, keeping the bits of a NaN. */
  public TagEditor putFloat(int offset, float value) {
    return put32(offset, Float.floatToRawIntBits(value));
  }

  /** Copies bytes in; all of them must fit. */
  public TagEditor put(int offset, byte[] bytes) {
    if (pages instanceof PageWriter paged) {
      paged.put(offset, bytes);
    } else {
      buffer.put(offset, bytes);
    }
    return this;
  }

  /** Writes those ranges of a tag at the same offsets. */
  public TagEditor copy(TagData from, List<ByteRange> ranges) {
    ranges.forEach(range -> put(range.offset(), from.bytes(range.offset(), range.length())));
    return this;
  }

  /** Writes a tag's four bytes. */
  public TagEditor put(int offset, Tag tag) {
    return put32(offset, tag.value());
  }

  /** Writes three floats, and leaves a fourth lane alone. */
  public TagEditor put(int offset, Vec3 v) {
    return putFloat(offset, v.x()).putFloat(offset + 4, v.y()).putFloat(offset + 8, v.z());
  }

  /** Writes four floats: x, y, z, w. */
  public TagEditor put(int offset, Quat q) {
    return put(offset, new Vec3(q.x(), q.y(), q.z())).putFloat(offset + 12, q.w());
  }

  /** Writes the 32 bytes that {@link TagData#pose} reads. */
  public TagEditor put(int offset, Pose pose) {
    return put(offset, pose.rotation())
        .put(offset + 16, pose.position())
        .putFloat(offset + 28, pose.scale());
  }

  /** Writes the 32 bytes that {@link TagData#box} reads, with both fourth lanes 1. */
  public TagEditor put(int offset, Box box) {
    return put(offset, box.min())
        .putFloat(offset + 12, 1)
        .put(offset + 16, box.max())
        .putFloat(offset + 28, 1);
  }

  /** Aims the relative pointer in that field at an offset. */
  public TagEditor putPointer(int field, int target) {
    return put64(field, (long) target - field);
  }

  /** Makes that field an array of rows at an offset, and writes the 20 header bytes before them. */
  public TagEditor putArray(int field, int elementClass, int count, int rows) {
    return put64(field, count)
        .putPointer(field + 8, rows - 16)
        .put32(rows - 20, TagData.ARRAY_MARKER)
        .put64(rows - 16, count)
        .put32(rows - 8, elementClass);
  }

  /** Sets the leading u64 to the present length. */
  public TagEditor putSizeWord() {
    return put64(0, length());
  }

  /**
   * Appends zero bytes, after padding to a multiple of the alignment.
   *
   * @return where they start
   */
  public int append(int size, int alignment) {
    if (pages != null) {
      buffer = TagData.littleEndian(toArray());
      pages = null;
    }
    int start = align(length(), alignment);
    int end = Math.addExact(start, size);
    if (end > buffer.capacity()) {
      byte[] grown = Arrays.copyOf(buffer.array(), Math.max(end, end + (end >> 1)));
      buffer = TagData.littleEndian(grown);
    }
    buffer.limit(end);
    return start;
  }

  /**
   * Appends a zeroed structure with its class word before it.
   *
   * @return where the structure starts
   */
  public int appendObject(int objectClass, int size, int alignment) {
    append(4, 1);
    int start = append(size, alignment);
    put32(start - 4, objectClass);
    return start;
  }

  /**
   * Appends a 16-aligned array of zeroed rows and points the field at it. An array that the field
   * had stays behind as dead bytes. With no rows, the field is only cleared.
   */
  public Rows appendArray(int field, int elementClass, int count, int rowSize) {
    if (count == 0) {
      put64(field, 0).put64(field + 8, 0);
      return new Rows(0, 0, rowSize);
    }
    int rows = appendObject(TagData.ARRAY_MARKER, 16 + Math.multiplyExact(count, rowSize), 16) + 16;
    putArray(field, elementClass, count, rows);
    return new Rows(rows, count, rowSize);
  }

  /** Appends an array of 4-byte tags, as {@link #appendArray} does. */
  public TagEditor appendTags(int field, int elementClass, List<Tag> tags) {
    Rows rows = appendArray(field, elementClass, tags.size(), 4);
    for (int i = 0; i < tags.size(); i++) {
      put(rows.offset(i), tags.get(i));
    }
    return this;
  }

  /** A copy of the bytes so far. */
  public byte[] toArray() {
    return pages instanceof PageWriter paged
        ? paged.snapshot().copy(0, length())
        : Arrays.copyOf(buffer.array(), length());
  }

  /** A copy of the bytes so far, as that tag's. */
  public TagData toData(Tag tag) {
    return pages instanceof PageWriter paged
        ? new TagData(tag, paged.snapshot(), null)
        : TagData.wrap(tag, toArray());
  }

  /** The value rounded up to a multiple of the alignment. */
  public static int align(int value, int alignment) {
    return Math.ceilDiv(value, alignment) * alignment;
  }

  private TagEditor putNumber(int offset, long value, int size) {
    if (pages instanceof PageWriter paged) {
      paged.put(offset, value, size);
      return this;
    }
    switch (size) {
      case Byte.BYTES -> buffer.put(offset, (byte) value);
      case Short.BYTES -> buffer.putShort(offset, (short) value);
      case Integer.BYTES -> buffer.putInt(offset, (int) value);
      default -> buffer.putLong(offset, value);
    }
    return this;
  }
}
