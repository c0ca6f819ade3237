package org.dawnsmith.fields.internal.data;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * The one way in which a tree of structures becomes a tag: the root, then each array or object
 * followed by all that it owns, then the strings.
 */
public final class CanonicalLayout {
  private final ClassSet classes;
  private final TagEditor out = new TagEditor(0);
  private final Map<StructValue, Integer> offsets = new IdentityHashMap<>();
  private final List<Waiting> strings = new ArrayList<>();

  private record Waiting(int pointer, int depth, byte[] utf8) {}

  /** A structure may be in the tree twice, and is then laid out twice. */
  public CanonicalLayout(ClassSet classes, StructValue root) {
    this.classes = classes;
    out.append(root.bytes().length, 1);
    put(root, 0);
    placeOwned(root, 0, 0);
    placeStrings();
    if (out.length() >= Long.BYTES) {
      out.putSizeWord();
    }
  }

  /** A copy of the tag. */
  public byte[] bytes() {
    return out.toArray();
  }

  /** Where a structure of the tree has been put. */
  public int offsetOf(StructValue value) {
    return Objects.requireNonNull(offsets.get(value), "not in the tree");
  }

  /** Writes an array's header after all else, points the field at it, and returns its first row. */
  static int appendArray(TagEditor out, int field, int rowClass, int count, int rowSize) {
    int size = Math.addExact(TagBlock.ARRAY_HEADER, Math.multiplyExact(count, rowSize));
    int rows = out.appendObject(TagData.ARRAY_MARKER, size, 16) + TagBlock.ARRAY_HEADER;
    out.putArray(field, rowClass, count, rows);
    return rows;
  }

  private void put(StructValue value, int at) {
    out.put(at, value.bytes());
    offsets.put(value, at);
  }

  private void placeOwned(StructValue owner, int start, int depth) {
    owner
        .owned()
        .forEach(
            (offset, owned) -> {
              int field = start + offset;
              switch (owned) {
                case StructValue.OwnedRows array -> placeRows(array, field, depth + 1);
                case StructValue.OwnedObject object ->
                    placeObject(object.value(), field, depth + 1);
                case StructValue.OwnedText text ->
                    strings.add(new Waiting(field, depth, text.utf8()));
              }
            });
  }

  private void placeRows(StructValue.OwnedRows array, int field, int depth) {
    List<StructValue> rows = array.rows();
    int size = classes.sizeOf(array.rowClass());
    int start = appendArray(out, field, array.rowClass(), rows.size(), size);
    for (int row = 0; row < rows.size(); row++) {
      put(rows.get(row), start + row * size);
    }
    for (int row = 0; row < rows.size(); row++) {
      placeOwned(rows.get(row), start + row * size, depth);
    }
  }

  private void placeObject(StructValue object, int field, int depth) {
    int align = Math.max(4, classes.find(object.classId()).map(TagClass::align).orElse(4));
    int start = out.appendObject(object.classId(), object.bytes().length, align);
    out.putPointer(field, start);
    put(object, start);
    placeOwned(object, start, depth);
  }

  private void placeStrings() {
    if (strings.isEmpty()) {
      return;
    }
    strings.sort(Comparator.comparingInt(Waiting::depth));
    int countAt = out.appendObject(TagBlock.STRINGS_CLASS, Long.BYTES, Long.BYTES);
    var stored = new HashMap<ByteBuffer, Integer>();
    for (Waiting string : strings) {
      out.putPointer(
          string.pointer,
          stored.computeIfAbsent(ByteBuffer.wrap(string.utf8), absent -> appendText(string.utf8)));
    }
    out.put64(countAt, out.length() - countAt - Long.BYTES);
  }

  private int appendText(byte[] utf8) {
    int start = out.append(utf8.length + 1, 1);
    out.put(start, utf8);
    return start;
  }
}
