package org.dawnsmith.fields.internal.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;

/** One change of an array's list of rows. Rows count from 0. */
public sealed interface RowChange {
  /** Stands for a row of zeros in {@link #sources}. */
  int NEW = -1;

  /** A row of zeros that gets this index. */
  record Insert(int row) implements RowChange {}

  /** A copy of a row, just after it. */
  record Duplicate(int row) implements RowChange {}

  /** Takes a row out. */
  record Delete(int row) implements RowChange {}

  /** Gives a row another index; those in between make room. */
  record Move(int row, int to) implements RowChange {}

  int row();

  /**
   * For each row afterwards, the index that it had, or {@link #NEW}.
   *
   * @throws Refusal if an array of that many rows lacks the row
   */
  default List<Integer> sources(int count) {
    var rows = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    require(row(), this instanceof Insert ? count + 1L : count, count);
    switch (this) {
      case Insert insert -> rows.add(insert.row, NEW);
      case Duplicate duplicate -> rows.add(duplicate.row, duplicate.row);
      case Delete delete -> rows.remove(delete.row);
      case Move move -> {
        require(move.to, count, count);
        Collections.rotate(
            rows.subList(Math.min(move.row, move.to), Math.max(move.row, move.to) + 1),
            move.row < move.to ? -1 : 1);
      }
    }
    return rows;
  }

  private static void require(int row, long limit, int count) {
    if (row < 0 || row >= limit) {
      throw new Refusal(
          "There is no row " + row + ": the array has " + Numbers.count(count, "row"));
    }
  }
}
