package org.dawnsmith.mods.internal.combining;

import static org.dawnsmith.mods.internal.combining.TableVersion.HEADER_SIZE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.internal.combining.ArrayOp.Slot;
import org.dawnsmith.mods.internal.combining.ArrayOp.SlotKind;
import org.dawnsmith.mods.internal.combining.ArrayOp.Struct;
import org.dawnsmith.mods.internal.combining.JoinedArray.Origin;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Makes one entry of several mods' versions of a table. After the installed bytes comes what each
 * mod added past them, and then each array that grew. Only the pointers that the shapes list are
 * aimed anew, so any other that the move breaks stays broken.
 */
final class TableJoin {
  private static final int ALIGNMENT = 16;

  private final TableVersion stock;
  private final List<TableVersion> mods;
  private final int stockSize;
  private final TagEditor out;
  private final Map<ArrayName, JoinedArray> arrays = new LinkedHashMap<>();
  private final Map<ArrayName, Rows> places = new HashMap<>();

  /** How far the bytes that each version has past the installed ones have moved. */
  private final Map<TableVersion, Integer> moves = new IdentityHashMap<>();

  private final Set<Child> mended = new HashSet<>();
  private final List<Integer> ownedArrays = new ArrayList<>();
  private final TagData result;

  private record Child(int offset, Struct shape) {}

  /**
   * @param mods in load order, with their sites renumbered
   * @throws org.dawnsmith.core.Refusal if they do not fit together
   */
  TableJoin(TagData installed, List<TableVersion> mods) {
    this.mods = mods;
    List<ArrayOp> ops = agreedOps();
    stock = TableVersion.installed(installed, ops);
    stockSize = installed.length();
    out = installed.edit();
    moves.put(stock, 0);
    ops.forEach(op -> arrays.put(op.name(), new JoinedArray(op, stock, mods)));
    for (TableVersion mod : mods) {
      requireLimits(mod);
      requireOnlyRowsChanged(mod);
      int tail = mod.data.length() - stockSize;
      if (tail > 0) {
        out.append(Math.floorMod(stockSize - out.length(), ALIGNMENT), 1);
        out.put(out.append(tail, 1), mod.data.bytes(stockSize, tail));
      }
      moves.put(mod, out.length() - tail - stockSize);
    }
    arrays.values().forEach(this::place);
    arrays.values().forEach(this::fill);
    if (hasSizeWord()) {
      out.putSizeWord();
    }
    result = out.toData(installed.tag());
    checkResult(ops);
  }

  TagData result() {
    return result;
  }

  /** The installed rows in which the last mod undoes what the one at that place changed. */
  List<String> overruledRows(int earlier) {
    return arrays.values().stream()
        .flatMap(
            array ->
                array.overruledRowsOf(mods.get(earlier)).stream()
                    .map(row -> "row " + row + " of " + array.op.name()))
        .toList();
  }

  /** For each array to which the mod at that place adds rows, how many and where they land. */
  List<String> newRows(int mod) {
    var phrases = new ArrayList<String>();
    for (JoinedArray array : arrays.values()) {
      int[] rows =
          IntStream.range(0, array.origins.size())
              .filter(row -> array.origins.get(row).version() == mods.get(mod))
              .toArray();
      if (rows.length > 0) {
        phrases.add(
            Numbers.count(rows.length, "row")
                + " from index "
                + rows[0]
                + " of "
                + array.op.name());
      }
    }
    return phrases;
  }

  /** The arrays of the entry's root, which all must describe alike, then any mod's nested ones. */
  private List<ArrayOp> agreedOps() {
    var ops = new LinkedHashMap<ArrayName, ArrayOp>();
    for (TableVersion mod : mods) {
      boolean agrees = roots(mod).equals(roots(mods.getFirst()));
      for (ArrayOp op : mod.ops) {
        agrees &= ops.computeIfAbsent(op.name(), name -> op).agreesWith(op);
      }
      if (!agrees) {
        throw new Uncombinable("their merge data describes the table differently");
      }
    }
    return List.copyOf(ops.values());
  }

  private static List<ArrayName> roots(TableVersion mod) {
    return mod.ops.stream().map(ArrayOp::name).filter(name -> !name.isNested()).toList();
  }

  private void requireLimits(TableVersion mod) {
    for (ArrayOp op : mod.ops) {
      int count = arrays.get(op.name()).origins.size();
      if (count > op.limit()) {
        throw new Uncombinable(
            op.name()
                + " would have "
                + Numbers.count(count, "row")
                + ", and its limit is "
                + op.limit());
      }
    }
  }

  /** Any other change of the installed bytes would be dropped unseen. */
  private void requireOnlyRowsChanged(TableVersion mod) {
    var covered = new BitSet();
    covered.set(0, hasSizeWord() ? Long.BYTES : 0);
    for (ArrayOp op : mod.ops) {
      Rows rows = stock.rows(op);
      covered.set(stock.fieldOf(op.name()), stock.fieldOf(op.name()) + HEADER_SIZE);
      covered.set(rows.start() - HEADER_SIZE - 4, rows.start() + rows.count() * rows.rowSize());
    }
    for (ByteRange change : stock.data.differences(mod.data, new ByteRange(0, stockSize))) {
      int outside = covered.nextClearBit(change.offset());
      if (outside < change.end()) {
        throw new Uncombinable(
            "byte 0x" + Numbers.shortHex(outside) + " changes, which is outside the table's rows");
      }
    }
  }

  private boolean hasSizeWord() {
    return stock.data.i64(0) == stockSize;
  }

  private void place(JoinedArray array) {
    ArrayOp op = array.op;
    int count = array.origins.size();
    int size = op.row().size();
    Rows rows = stock.rows(op);
    if (count > rows.count()) {
      int header = out.appendObject(TagData.ARRAY_MARKER, HEADER_SIZE + count * size, ALIGNMENT);
      out.put64(header, count).put64(header + Long.BYTES, stock.rowClass(op));
      rows = new Rows(header + HEADER_SIZE, count, size);
    }
    places.put(op.name(), rows);
  }

  /** A parent comes before its nested arrays, which then write their fields in its rows. */
  private void fill(JoinedArray array) {
    ArrayName name = array.op.name();
    Struct shape = array.op.row();
    Rows rows = places.get(name);
    int field =
        name.isNested()
            ? places.get(name.parent()).offset(name.row()) + name.fieldInRow()
            : name.field();
    out.put64(field, rows.count()).putPointer(field + Long.BYTES, rows.start() - HEADER_SIZE);
    TagData values = TagData.wrap(name.tag(), array.installedValues());
    for (int index = 0; index < rows.count(); index++) {
      Origin origin = array.origins.get(index);
      int to = rows.offset(index);
      if (origin.version() == stock) {
        out.put(to, values.bytes(origin.row() * shape.size(), shape.size()));
        shape.slots().forEach(slot -> keepPointer(array, origin.row(), slot, to));
      } else {
        int from = origin.version().rows(array.op).offset(origin.row());
        out.put(to, origin.version().data.bytes(from, shape.size()));
        shape.slots().forEach(slot -> copyPointer(origin.version(), from, slot, to));
      }
    }
  }

  /** An installed row leads where it did, except that one mod may have moved an owned array. */
  private void keepPointer(JoinedArray array, int row, Slot slot, int to) {
    ArrayName name = array.op.name();
    if (arrays.containsKey(name.nested(row, slot.offset()))) {
      for (TableVersion mod : mods) {
        ArrayOp nested = arrays.get(name.nested(row, slot.offset())).op;
        if (mod.rows(nested).count() != nested.stockRows()
            && mod.ops.stream().noneMatch(op -> op.name().equals(nested.name()))) {
          throw new Uncombinable(nested.name() + " grows without an op");
        }
      }
      return;
    }
    int original = stock.rows(array.op).offset(row);
    TableVersion source = stock;
    int from = original;
    for (TableVersion mod : mods) {
      int own = array.offsetIn(mod, row);
      boolean isArray = slot.kind() == SlotKind.OWNED_ARRAY;
      boolean isResized =
          isArray && mod.data.i64(own + slot.offset()) != stock.data.i64(original + slot.offset());
      if (isResized || destination(mod, own, slot) != destination(stock, original, slot)) {
        if (isResized || !isArray || source != stock) {
          throw new Uncombinable(
              "the pointer at +" + slot.offset() + " of row " + row + " of " + name + " changes");
        }
        source = mod;
        from = own;
      }
    }
    copyPointer(source, from, slot, to);
  }

  /** Writes a field of a row or an object that lies at {@code from} in its version. */
  private void copyPointer(TableVersion version, int from, Slot slot, int to) {
    long destination = destination(version, from, slot);
    int field = to + slot.pointerOffset();
    out.put64(field, destination == -1 ? 0 : destination - field);
    int start = from + slot.offset();
    Struct child = slot.child().orElse(null);
    if (slot.kind() == SlotKind.OWNED_ARRAY) {
      Rows elements = version.data.array(start, child == null ? 0 : child.size());
      out.put64(to + slot.offset(), elements.count());
      ownedArrays.add(to + slot.offset());
      for (int index = 0; child != null && index < elements.count(); index++) {
        mendChild(version, elements.offset(index), child);
      }
    } else if (slot.kind() == SlotKind.OBJECT_POINTER) {
      int target = version.data.pointer(start).orElse(-1);
      if (child != null) {
        mendChild(version, target, child);
      }
    }
  }

  /** What lies past the installed bytes has moved, and may point back into them. */
  private void mendChild(TableVersion version, int from, Struct shape) {
    int to = from + moves.get(version);
    if (from >= stockSize && mended.add(new Child(to, shape))) {
      if (!version.data.has(from, shape.size())) {
        throw version.data.malformed(from, "the structure passes the end of the tag");
      }
      shape.slots().forEach(slot -> copyPointer(version, from, slot, to));
    }
  }

  /** Where a pointer of a version must lead in the result; -1 if it is null. */
  private long destination(TableVersion version, int start, Slot slot) {
    int field = start + slot.pointerOffset();
    long target = version.target(field);
    if (slot.kind() != SlotKind.ROW_POINTER || version.data.i64(field) == 0) {
      return target < stockSize ? target : target + moves.get(version);
    }
    JoinedArray into = arrays.get(stock.ops.get(slot.op()).name());
    int row = version.rows(into.op).indexAt(version.data.pointer(field).orElseThrow());
    if (row < 0) {
      throw version.data.malformed(field, "the pointer does not lead to a row");
    }
    return places.get(into.op.name()).offset(into.indexOf(version, row));
  }

  private void checkResult(List<ArrayOp> ops) {
    ownedArrays.forEach(field -> result.array(field, 0));
    var joined = new TableVersion(result, ops, op -> places.get(op.name()).count());
    for (ArrayOp op : ops) {
      joined
          .brokenKeyRule(op)
          .ifPresent(
              fault -> {
                throw new Uncombinable("with the rows of both, " + fault);
              });
    }
  }
}
