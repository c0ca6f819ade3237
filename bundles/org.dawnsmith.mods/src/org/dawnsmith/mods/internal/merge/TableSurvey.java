package org.dawnsmith.mods.internal.merge;

import static org.dawnsmith.mods.internal.merge.RowSurvey.HEADER_SIZE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.internal.content.InvestmentTable;
import org.dawnsmith.mods.internal.content.InvestmentTable.Keys;
import org.dawnsmith.mods.internal.content.RowShape;
import org.dawnsmith.mods.internal.merge.TableOp.Listed;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** Describes what a mod did to a tag of investment tables, if the loader can repeat that. */
final class TableSurvey {
  private final TagData stock;
  private final TagData built;
  private final List<TableOp> ops = new ArrayList<>();
  private final RowSurvey stockRows;
  private final RowSurvey builtRows;
  private final Diffs diffs;

  /**
   * @throws org.dawnsmith.packages.EntryDamage with the reason, if the tag must ship as opaque
   */
  TableSurvey(TagData stock, TagData built) {
    this.stock = stock;
    this.built = built;
    require(built.length() >= stock.length(), 0, "the tag is shorter than the installed one");
    require(!hasSizeWord(stock) || hasSizeWord(built), 0, "the size word is not the tag's length");
    List<Listed> listed = InvestmentTable.heldBy(stock.tag()).stream().map(this::listed).toList();
    ops.addAll(listed);
    stockRows = new RowSurvey(stock, stock.length(), byField(listed, Listed::stock));
    builtRows = new RowSurvey(built, stock.length(), byField(listed, Listed::built));
    for (Listed op : listed) {
      stockRows.check(op.table());
      builtRows.check(op.table());
      for (int row = 0; row < op.stock().count(); row++) {
        compareRow(op, row);
      }
    }
    diffs = findDiffs();
  }

  /** The listed arrays, then the nested ones that grew. */
  List<TableOp> ops() {
    return List.copyOf(ops);
  }

  Diffs diffs() {
    return diffs;
  }

  private Listed listed(InvestmentTable table) {
    int field = table.field();
    Rows before = RowSurvey.headed(stock, field, table.shape().size());
    Rows after = RowSurvey.headed(built, field, table.shape().size());
    requireGrowth(field, before, after, table.limit());
    if (table.keys() == Keys.NONE) {
      return new Listed(table, before, after, false, false);
    }
    long[] old = keys(stock, before, table);
    long[] now = keys(built, after, table);
    if (table.keys() == Keys.SORTED_MAP) {
      require(
          areUnique(old) && areAscending(old) && areUnique(now) && areAscending(now),
          field,
          "the keys of the map are not strictly ascending");
      require(
          LongStream.concat(LongStream.of(old), LongStream.of(now)).distinct().count()
              == now.length,
          field,
          "the map lost an installed key");
      return new Listed(table, before, after, false, false);
    }
    boolean isUnique = areUnique(old);
    boolean isAscending = table.keys() == Keys.UNIQUE_ASCENDING && areAscending(old);
    require(!isUnique || areUnique(now), field, "two rows have one key");
    require(!isAscending || areAscending(now), field, "the keys are no longer ascending");
    return new Listed(table, before, after, isUnique, isAscending);
  }

  private void requireGrowth(int field, Rows before, Rows after, int limit) {
    require(
        stock.i64(before.start() - 8) == built.i64(after.start() - 8),
        field,
        "the rows have another class than the installed ones");
    require(after.count() >= before.count(), field, "the array lost rows");
    require(after.count() <= limit, field, "the array has over " + Numbers.count(limit, "row"));
  }

  /** An installed row must lead where it did. */
  private void compareRow(Listed op, int row) {
    for (RowShape.Link link : op.shape().links()) {
      int before = op.stock().offset(row);
      int after = op.built().offset(row);
      int old = before + link.offset();
      int now = after + link.offset();
      boolean isKept =
          switch (link) {
            case RowShape.RowPointer pointer ->
                stockRows.rowNamedBy(before, pointer) == builtRows.rowNamedBy(after, pointer);
            case RowShape.ObjectPointer pointer -> haveOneTarget(old, now);
            case RowShape.NestableArray array when stock.i64(old) != 0 -> {
              addIfGrown(op, row, link.offset());
              yield true;
            }
            default -> stock.i64(old) == built.i64(now) && haveOneTarget(old + 8, now + 8);
          };
      require(isKept, now, "installed row " + row + " no longer leads where it did");
    }
  }

  private void addIfGrown(Listed parent, int row, int field) {
    int size = RowShape.NestableArray.ROW.size();
    int now = parent.built().offset(row) + field;
    Rows before = RowSurvey.headed(stock, parent.stock().offset(row) + field, size);
    Rows after = RowSurvey.headed(built, now, size);
    requireGrowth(now, before, after, TableOp.Nested.LIMIT);
    if (after.count() > before.count()) {
      ops.add(new TableOp.Nested(parent, row, field, before, after));
    }
  }

  private boolean haveOneTarget(int old, int now) {
    return stock.i64(old) == 0 || built.i64(now) == 0
        ? stock.i64(old) == built.i64(now)
        : old + stock.i64(old) == now + built.i64(now);
  }

  private Diffs findDiffs() {
    var parts = new ArrayList<ByteRange>();
    if (hasSizeWord(stock)) {
      parts.add(new ByteRange(0, Long.BYTES));
    }
    for (TableOp op : ops) {
      Rows rows = op.stock();
      int header = rows.start() - HEADER_SIZE;
      parts.add(new ByteRange(op.stockField(), HEADER_SIZE));
      parts.add(new ByteRange(header, Long.BYTES));
      parts.add(new ByteRange(header - 4, 4 + HEADER_SIZE + rows.count() * rows.rowSize()));
    }
    var changeable = new BitSet();
    var edges = new BitSet();
    for (ByteRange part : parts) {
      changeable.set(part.offset(), part.end());
      edges.set(part.offset());
      edges.set(part.end());
    }
    var runs = new ArrayList<ByteRange>();
    for (ByteRange change : stock.differences(built, new ByteRange(0, stock.length()))) {
      for (int from = change.offset(), to; from < change.end(); from = to) {
        require(changeable.get(from), from, "an installed byte outside the table's rows changed");
        to = Math.min(change.end(), edges.nextSetBit(from + 1));
        runs.add(new ByteRange(from, to - from));
      }
    }
    return Diffs.ofRuns(stock, runs);
  }

  private void require(boolean holds, int offset, String otherwise) {
    if (!holds) {
      throw built.malformed(offset, otherwise);
    }
  }

  private static Map<Integer, Rows> byField(List<Listed> ops, Function<Listed, Rows> version) {
    return ops.stream().collect(Collectors.toMap(Listed::stockField, version));
  }

  private static boolean hasSizeWord(TagData data) {
    return data.has(0, Long.BYTES) && data.i64(0) == data.length();
  }

  private static long[] keys(TagData data, Rows rows, InvestmentTable table) {
    return IntStream.of(rows.offsets())
        .mapToLong(row -> Integer.toUnsignedLong(data.i32(row + table.keyOffset())))
        .toArray();
  }

  private static boolean areUnique(long[] keys) {
    return LongStream.of(keys).distinct().count() == keys.length;
  }

  private static boolean areAscending(long[] keys) {
    return IntStream.range(1, keys.length).allMatch(row -> keys[row - 1] <= keys[row]);
  }
}
