package org.dawnsmith.fields.internal;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The rows of an array, made when they are asked for. */
@NonNullByDefault({})
final class RowList extends AbstractList<Field> implements RandomAccess {
  private final int count;
  private final IntFunction<Field> maker;

  RowList(int count, IntFunction<Field> maker) {
    this.count = count;
    this.maker = maker;
  }

  @Override
  public Field get(int index) {
    return maker.apply(Objects.checkIndex(index, count));
  }

  @Override
  public int size() {
    return count;
  }

  @Override
  public int indexOf(Object other) {
    return other instanceof Field row
            && row.isRow()
            && row.row() < count
            && get(row.row()).equals(row)
        ? row.row()
        : -1;
  }
}
