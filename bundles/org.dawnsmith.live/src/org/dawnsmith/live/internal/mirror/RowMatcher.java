package org.dawnsmith.live.internal.mirror;

import java.util.Arrays;
import java.util.TreeMap;
import org.dawnsmith.core.internal.LongIndex;
import org.dawnsmith.live.Placements;

/**
 * Finds the placement of each row of a snapshot, and allocates nothing for that. A mod that removes
 * a row lowers the numbers of those after it. So a row is known by its identity, else by standing
 * where a placement does, else by counting on from the last row that was known.
 */
final class RowMatcher {
  private static final int NONE = LongIndex.ABSENT;

  /**
   * How many dropped rows in a run are looked past, which bounds the work for a displaced object.
   */
  private static final int LONGEST_GAP = 64;

  private final ReportablePlacements reportable;
  private final int[] tables;
  private final LongIndex tableNumbers;

  /**
   * Each table has a run of cells, one for each of its installed rows. This is where they start.
   */
  private final int[] starts;

  /**
   * By cell: a row of the snapshot that has that number, and the placement that is found for it.
   */
  private final int[] reported;

  private final int[] found;

  RowMatcher(ReportablePlacements reportable) {
    this.reportable = reportable;
    var sizes = new TreeMap<Integer, Integer>();
    for (int placement = 0; placement < reportable.count(); placement++) {
      sizes.merge(reportable.table(placement), reportable.tableRow(placement) + 1, Math::max);
    }
    tables = sizes.keySet().stream().mapToInt(Integer::intValue).toArray();
    tableNumbers = new LongIndex(tables.length);
    starts = new int[tables.length + 1];
    for (int number = 0; number < tables.length; number++) {
      tableNumbers.putIfAbsent(tables[number], number);
      starts[number + 1] = starts[number] + sizes.getOrDefault(tables[number], 0);
    }
    reported = new int[starts[tables.length]];
    found = new int[reported.length];
  }

  /** Gives each row its placement, or {@link LongIndex#ABSENT}. */
  void match(Placements rows, int[] placements) {
    Arrays.fill(reported, NONE);
    for (int row = 0; row < rows.count(); row++) {
      placements[row] =
          rows.is(row, Placements.SPAWNED)
              ? NONE
              : reportable.withIdentity(rows.table(row), rows.identity(row));
      int cell = cellOf(rows, row);
      if (cell != NONE) {
        reported[cell] = row;
      }
    }
    for (int number = 0; number < tables.length; number++) {
      matchTable(number, rows, placements);
    }
    for (int row = 0; row < rows.count(); row++) {
      int cell = placements[row] == NONE ? cellOf(rows, row) : NONE;
      if (cell != NONE) {
        placements[row] = found[cell];
      }
    }
  }

  private int cellOf(Placements rows, int row) {
    int number = rows.is(row, Placements.SPAWNED) ? NONE : tableNumbers.get(rows.table(row));
    int tableRow = rows.tableRow(row);
    return number != NONE && tableRow >= 0 && tableRow < starts[number + 1] - starts[number]
        ? starts[number] + tableRow
        : NONE;
  }

  private void matchTable(int number, Placements rows, int[] identified) {
    int table = tables[number];
    int start = starts[number];
    int end = starts[number + 1];
    while (end > start && reported[end - 1] == NONE) {
      end--;
    }
    // How many rows have been dropped before the present one: at most, for sure, and probably.
    int most = starts[number + 1] - end;
    int sure = 0;
    int likely = 0;
    for (int cell = start; cell < end; cell++) {
      int row = reported[cell];
      if (row == NONE) {
        continue;
      }
      int tableRow = cell - start;
      int known = identified[row];
      if (known == NONE && sure < most && rows.is(row, Placements.HAS_POSE)) {
        known = standingAs(rows, row, tableRow + sure, tableRow + most);
      }
      if (known != NONE) {
        sure = Math.clamp(reportable.tableRow(known) - tableRow, 0, most);
        likely = sure;
      } else {
        while (likely < most && isRemoved(table, tableRow + likely)) {
          likely++;
        }
      }
      found[cell] = known != NONE ? known : reportable.at(table, tableRow + likely);
    }
  }

  /** The first of some installed rows of its table that stands as a reported row does. */
  private int standingAs(Placements rows, int row, int first, int last) {
    for (int tableRow = first; tableRow <= Math.min(last, first + LONGEST_GAP); tableRow++) {
      int placement = reportable.at(rows.table(row), tableRow);
      if (placement != NONE && !reportable.differs(placement, rows, row)) {
        return placement;
      }
    }
    return NONE;
  }

  private boolean isRemoved(int table, int tableRow) {
    int placement = reportable.at(table, tableRow);
    return placement != NONE && reportable.isRemoved(placement);
  }
}
