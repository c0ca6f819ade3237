package org.dawnsmith.mods.internal.merge;

import java.util.Optional;
import org.dawnsmith.mods.internal.content.InvestmentTable;
import org.dawnsmith.mods.internal.content.InvestmentTable.Keys;
import org.dawnsmith.mods.internal.content.RowShape;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.References;
import org.eclipse.jdt.annotation.NonNull;

/** An array of a table, before and after the mod, whose rows the loader can combine. */
public sealed interface TableOp {
  int SIZE = 40;

  Rows stock();

  Rows built();

  RowShape shape();

  /** Where its array field is in the installed bytes. */
  int stockField();

  /** Its record in a merge file, in which its shape has that number. */
  byte[] toRecord(int shapeIndex);

  /**
   * One of the listed arrays.
   *
   * @param isUnique whether the loader must keep its keys distinct
   * @param isAscending whether it must keep them in order
   */
  record Listed(
      InvestmentTable table,
      @NonNull Rows stock,
      @NonNull Rows built,
      boolean isUnique,
      boolean isAscending)
      implements TableOp {
    @Override
    public RowShape shape() {
      return table.shape();
    }

    @Override
    public int stockField() {
      return table.field();
    }

    /** No index names a row of a sorted map. */
    Optional<Growth> target() {
      return table.keys() == Keys.SORTED_MAP
          ? Optional.empty()
          : Optional.of(new Growth(table, stock.count(), built.count()));
    }

    @Override
    public byte[] toRecord(int shapeIndex) {
      return common(this, table.field(), shapeIndex, table.limit())
          .put8(0, table.keys() == Keys.SORTED_MAP ? 2 : 1)
          .put8(1, (isUnique ? 1 : 0) | (isAscending ? 2 : 0))
          .put8(2, table.keys() == Keys.NONE ? 0 : Integer.BYTES)
          .put32(4, table.keyOffset())
          .put32(8, -1)
          .put32(36, table.pairGroup().isEmpty() ? 0 : References.nameHash(table.pairGroup()))
          .toArray();
    }
  }

  /**
   * An array that grew in an installed row of a listed one.
   *
   * @param field its offset in that row
   */
  record Nested(Listed parent, int row, int field, @NonNull Rows stock, @NonNull Rows built)
      implements TableOp {
    static final int LIMIT = 1 << 20;

    @Override
    public RowShape shape() {
      return RowShape.NestableArray.ROW;
    }

    @Override
    public int stockField() {
      return parent.stock.offset(row) + field;
    }

    @Override
    public byte[] toRecord(int shapeIndex) {
      return common(this, field, shapeIndex, LIMIT)
          .put8(0, 1)
          .put32(8, indexOf(parent.table))
          .put32(12, row)
          .toArray();
    }
  }

  /** The number of a listed array's op in its entry. */
  static int indexOf(InvestmentTable table) {
    return InvestmentTable.heldBy(table.tag()).indexOf(table);
  }

  private static TagEditor common(TableOp op, int field, int shapeIndex, int limit) {
    return new TagEditor(SIZE)
        .put32(16, field)
        .put32(20, shapeIndex)
        .put32(24, op.stock().count())
        .put32(28, op.built().count())
        .put32(32, limit);
  }
}
