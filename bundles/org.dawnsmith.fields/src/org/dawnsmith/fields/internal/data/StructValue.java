package org.dawnsmith.fields.internal.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.packages.TagData;

/**
 * A structure with all that it owns, apart from any place in a tag. It is a mutable node, equal
 * only to itself. The structures that it holds by value are part of its bytes.
 */
public final class StructValue {
  private final int classId;
  private final byte[] bytes;
  private final int source;
  private final SortedMap<Integer, Owned> owned = new TreeMap<>();

  /** What a field leads to. */
  public sealed interface Owned {}

  /** An array with a header, even if it has no rows. */
  public record OwnedRows(int rowClass, List<StructValue> rows) implements Owned {}

  /** The target of a pointer. */
  public record OwnedObject(StructValue value) implements Owned {}

  /** Without its NUL. */
  public record OwnedText(byte[] utf8) implements Owned {}

  /** Takes over the bytes, which are as many as the class has. */
  public StructValue(int classId, byte[] bytes) {
    this(classId, bytes, -1);
  }

  private StructValue(int classId, byte[] bytes, int source) {
    this.classId = classId;
    this.bytes = bytes;
    this.source = source;
  }

  /**
   * The root of a tag that is a tree. There is none if it has a fault, a shared array or object, or
   * a pointer to anything but an array, an object or a string. Dead bytes are left behind.
   */
  public static Optional<StructValue> of(ParsedTag tag) {
    var byPlace = new TreeMap<Integer, TagPointer>();
    for (TagPointer pointer : tag.pointers()) {
      boolean isOwned =
          switch (pointer.kind()) {
            case ARRAY, OBJECT, STRING -> !pointer.isShared();
            default -> false;
          };
      if (!isOwned) {
        return Optional.empty();
      }
      byPlace.put(pointer.at(), pointer);
    }
    int end = 0;
    for (TagBlock block : tag.blocks()) {
      if (block.first() < end) {
        return Optional.empty();
      }
      end = block.end();
    }
    if (!tag.faults().isEmpty() || tag.classes().sizeOf(tag.blocks().getFirst().classId()) == 0) {
      return Optional.empty();
    }
    StructValue root = read(tag, byPlace, tag.blocks().getFirst().classId(), 0, 0);
    // What is left lies outside the structure whose field it is.
    return byPlace.isEmpty() ? Optional.of(root) : Optional.empty();
  }

  public int classId() {
    return classId;
  }

  /** The array itself. Fields that own something are zero here, and set when it is laid out. */
  public byte[] bytes() {
    return bytes;
  }

  /** Where it was in the tag that it was read from; -1 for a new one. */
  public int source() {
    return source;
  }

  /**
   * The map itself, by the offset of each field in this structure. An array is under the offset of
   * its count, also where the class calls only its second word a pointer.
   */
  public SortedMap<Integer, Owned> owned() {
    return owned;
  }

  private static StructValue read(
      ParsedTag tag, TreeMap<Integer, TagPointer> unread, int classId, int start, int depth) {
    TagData data = tag.data();
    int size = tag.classes().sizeOf(classId);
    var value = new StructValue(classId, data.bytes(start, size), start);
    for (TagPointer pointer : List.copyOf(unread.subMap(start, start + size).values())) {
      boolean isArray = pointer.kind() == TagPointer.Kind.ARRAY;
      int field = pointer.at() - start - (isArray ? Long.BYTES : 0);
      int end = pointer.at() - start + Long.BYTES;
      if (field >= 0 && end <= size && depth <= TagParser.DEEPEST) {
        unread.remove(pointer.at());
        Arrays.fill(value.bytes, field, end, (byte) 0);
        value.owned.put(field, target(tag, unread, pointer, depth + 1));
      }
    }
    return value;
  }

  private static Owned target(
      ParsedTag tag, TreeMap<Integer, TagPointer> unread, TagPointer pointer, int depth) {
    TagData data = tag.data();
    int target = pointer.target();
    if (pointer.kind() == TagPointer.Kind.OBJECT) {
      return new OwnedObject(read(tag, unread, data.classAt(target), target, depth));
    } else if (pointer.kind() == TagPointer.Kind.ARRAY) {
      TagBlock block = tag.blockAt(target).orElseThrow();
      var rows = new ArrayList<StructValue>(block.count());
      for (int at = block.start(); at < block.end(); at += block.rowSize()) {
        rows.add(read(tag, unread, block.classId(), at, depth));
      }
      return new OwnedRows(block.classId(), rows);
    }
    int end = target;
    while (data.u8(end) != 0) {
      end++;
    }
    return new OwnedText(data.bytes(target, end - target));
  }
}
