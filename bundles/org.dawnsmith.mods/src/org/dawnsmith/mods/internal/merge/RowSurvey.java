package org.dawnsmith.mods.internal.merge;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.mods.internal.content.InvestmentTable;
import org.dawnsmith.mods.internal.content.RowShape;
import org.dawnsmith.mods.internal.content.RowShape.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/**
 * Makes sure that the shapes tell of every pointer in one version of a table's rows. The loader
 * moves the rows and all bytes past the installed size, and can mend only those pointers.
 */
final class RowSurvey {
  static final int HEADER_SIZE = 16;

  private static final int CLASS_PREFIX = 0x8080;
  private static final int ARRANGEMENT_PART_SIZE = 24;

  private final TagData data;
  private final int stockSize;
  private final Map<Integer, Rows> arrays;
  private final Set<Child> seen = new HashSet<>();

  private record Child(int offset, RowShape shape) {}

  /**
   * @param arrays the listed ones of this version, by field
   */
  RowSurvey(TagData data, int stockSize, Map<Integer, Rows> arrays) {
    this.data = data;
    this.stockSize = stockSize;
    this.arrays = arrays;
  }

  /** The rows of an array that must have a header, even if it is empty. */
  static Rows headed(TagData data, int field, int rowSize) {
    int header =
        data.pointer(field + 8).orElseThrow(() -> data.malformed(field, "the array has no header"));
    int count = data.array(field, rowSize).count();
    if (data.classAt(header) != TagData.ARRAY_MARKER
        || data.i64(header) != count
        || data.i32(header + 12) != 0) {
      throw data.malformed(field, "the array's header is damaged");
    }
    return new Rows(header + HEADER_SIZE, count, rowSize);
  }

  /**
   * @throws org.dawnsmith.packages.EntryDamage at the first pointer that the loader would break
   */
  void check(InvestmentTable table) {
    for (int row : arrays.get(table.field()).offsets()) {
      check(row, table.shape());
      if (table == InvestmentTable.ARRANGEMENTS) {
        checkArrangement(row + table.shape().links().getFirst().offset());
      }
    }
  }

  /** The number of the row that a row pointer names; -1 if it is null. */
  int rowNamedBy(int row, RowShape.RowPointer link) {
    OptionalInt target = data.pointer(row + link.offset());
    int index = target.isPresent() ? arrays.get(link.arrayField()).indexAt(target.getAsInt()) : -1;
    if (target.isPresent() && index < 0) {
      throw data.malformed(row + link.offset(), "the pointer does not lead to a row");
    }
    return index;
  }

  private void check(int start, RowShape shape) {
    if (!data.has(start, shape.size())) {
      throw data.malformed(start, "the structure passes the end of the tag");
    }
    var listed = new BitSet();
    for (Link link : shape.links()) {
      int field = start + link.offset();
      int size =
          switch (link) {
            case RowShape.OwnedArray array -> {
              checkArray(field, link);
              yield HEADER_SIZE;
            }
            case RowShape.NestableArray array -> {
              owned(field, RowShape.NestableArray.ROW.size());
              yield HEADER_SIZE;
            }
            case RowShape.ObjectPointer pointer -> {
              data.pointer(field).ifPresent(target -> checkChild(target, link));
              yield Long.BYTES;
            }
            case RowShape.RowPointer pointer -> {
              rowNamedBy(start, pointer);
              yield Long.BYTES;
            }
          };
      listed.set(link.offset(), link.offset() + size);
    }
    for (int word = 0; word + Long.BYTES <= shape.size(); word += Long.BYTES) {
      if (!listed.get(word) && looksLikePointer(start + word)) {
        throw data.malformed(start + word, "this seems to be a pointer, where none is known");
      }
    }
  }

  private void checkArray(int field, Link link) {
    Rows rows = owned(field, link.child().map(RowShape::size).orElse(0));
    if (link.child().isPresent()) {
      IntStream.of(rows.offsets()).forEach(element -> checkChild(element, link));
    }
  }

  private void checkChild(int start, Link link) {
    link.child()
        .filter(shape -> start >= stockSize && seen.add(new Child(start, shape)))
        .ifPresent(shape -> check(start, shape));
  }

  /** These have no shapes, so all that an added array leads to must move with it. */
  private void checkArrangement(int field) {
    Rows parts = owned(field, Long.BYTES);
    if (!isAdded(parts)) {
      return;
    }
    for (int element : parts.offsets()) {
      if (data.i64(element) != 0) {
        int part = data.pointer(element).orElseThrow();
        if (part < stockSize
            || !data.has(part, ARRANGEMENT_PART_SIZE)
            || data.i64(part + 8) != 0 && !isAdded(owned(part + 8, 0))) {
          throw data.malformed(element, "an added arrangement has a part that is not its own");
        }
      }
    }
  }

  private boolean isAdded(Rows rows) {
    return rows.start() - HEADER_SIZE >= stockSize;
  }

  private Rows owned(int field, int rowSize) {
    return data.i64(field) == 0 ? new Rows(0, 0, rowSize) : headed(data, field, rowSize);
  }

  private boolean looksLikePointer(int field) {
    long classWord = field + data.i64(field) - Integer.BYTES;
    return data.i64(field) != 0
        && data.has(classWord, Integer.BYTES)
        && data.i32((int) classWord) >>> 16 == CLASS_PREFIX;
  }
}
