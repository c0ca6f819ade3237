package org.dawnsmith.mods.internal.combining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** One version of an entry with ops, and where its arrays lie. A misfit is an EntryDamage. */
final class TableVersion {
  static final int HEADER_SIZE = 16;

  final TagData data;
  final List<ArrayOp> ops;

  private final Map<ArrayName, Rows> arrays = new HashMap<>();

  /** With the number of rows that each array must have. */
  TableVersion(TagData data, List<ArrayOp> ops, ToIntFunction<ArrayOp> count) {
    this.data = data;
    this.ops = ops;
    for (ArrayOp op : ops) {
      if (rows(op).count() != count.applyAsInt(op)) {
        throw data.malformed(fieldOf(op.name()), "the array has not the rows that its op counts");
      }
    }
  }

  static TableVersion installed(TagData data, List<ArrayOp> ops) {
    return new TableVersion(data, ops, ArrayOp::stockRows);
  }

  static TableVersion built(TagData data, List<ArrayOp> ops) {
    return new TableVersion(data, ops, ArrayOp::builtRows);
  }

  /** The op may be another version's, which has an array of that name too. */
  Rows rows(ArrayOp op) {
    if (arrays.get(op.name()) instanceof Rows known) {
      return known;
    }
    int field = fieldOf(op.name());
    int count = data.array(field, op.row().size()).count();
    int header = data.pointer(field + Long.BYTES).orElse(0);
    if (header == 0 || data.classAt(header) != TagData.ARRAY_MARKER || data.i64(header) != count) {
      throw data.malformed(field, "the array has no sound header");
    }
    var rows = new Rows(header + HEADER_SIZE, count, op.row().size());
    arrays.put(op.name(), rows);
    return rows;
  }

  int fieldOf(ArrayName name) {
    return name.isNested()
        ? arrays.get(name.parent()).offset(name.row()) + name.fieldInRow()
        : name.field();
  }

  /** The class of an array's rows, with the word after it. */
  long rowClass(ArrayOp op) {
    return data.i64(rows(op).start() - Long.BYTES);
  }

  long key(ArrayOp op, int row) {
    return Integer.toUnsignedLong(data.i32(rows(op).offset(row) + op.keys().offset()));
  }

  /** Where a pointer leads, which for an empty array may be anywhere; -1 if it is null. */
  long target(int field) {
    return data.i64(field) == 0 ? -1 : field + data.i64(field);
  }

  void requireKeys() {
    for (ArrayOp op : ops) {
      brokenKeyRule(op)
          .ifPresent(
              fault -> {
                throw data.malformed(fieldOf(op.name()), fault);
              });
    }
  }

  Optional<String> brokenKeyRule(ArrayOp op) {
    if (!op.keys().isUnique() && !op.keys().isAscending()) {
      return Optional.empty();
    }
    var seen = new HashSet<Long>();
    for (int row = 0; row < rows(op).count(); row++) {
      long key = key(op, row);
      if (op.keys().isUnique() && !seen.add(key)) {
        return Optional.of("two rows have the key " + Numbers.hex((int) key));
      }
      if (op.keys().isAscending() && row > 0 && key < key(op, row - 1)) {
        return Optional.of(
            "the key " + Numbers.hex((int) key) + " follows a higher one, where keys must ascend");
      }
    }
    return Optional.empty();
  }
}
