package org.dawnsmith.interchange.internal.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.model.RowKey;

/** KEYs in the order in which they came. Half a million take little more than their offsets. */
final class KeyRuns {
  private final List<Run> runs = new ArrayList<>();

  /** By {@link Run#table}, the offsets that have come. */
  private final Map<RowKey, BitSet> listed = new HashMap<>();

  private BitSet ofLastTable = new BitSet();

  /** Rows of one table that came one after the other, or one new object. */
  static final class Run {
    private final RowKey table;
    private int[] offsets = new int[1];
    private int size;

    private Run(RowKey table) {
      this.table = table;
    }

    /** The KEY at offset 0, or that of the new object. */
    RowKey table() {
      return table;
    }

    int size() {
      return size;
    }

    RowKey key(int index) {
      return table.isAddition()
          ? table
          : new RowKey(table.source(), table.layout(), offsets[index]);
    }

    private boolean takes(RowKey key) {
      return !key.isAddition()
          && !table.isAddition()
          && table.source().equals(key.source())
          && table.layout().equals(key.layout());
    }

    private void add(int offset) {
      if (size == offsets.length) {
        offsets = Arrays.copyOf(offsets, 2 * size);
      }
      offsets[size++] = offset;
    }
  }

  void add(RowKey key) {
    runFor(key).add(key.offset());
  }

  /** For a KEY that is known to be an object's, since a bit is kept for each lower offset. */
  void addOnce(RowKey key) {
    Run run = runFor(key);
    int offset = key.isAddition() ? 0 : key.offset();
    if (!ofLastTable.get(offset)) {
      ofLastTable.set(offset);
      run.add(offset);
    }
  }

  /** All the runs, in pieces that have at least so many rows, but for the last. */
  List<List<Run>> inPiecesOf(int rows) {
    var pieces = new ArrayList<List<Run>>();
    int count = rows;
    for (Run run : runs) {
      if (run.size > 0) {
        if (count >= rows) {
          pieces.add(new ArrayList<>());
          count = 0;
        }
        pieces.getLast().add(run);
        count += run.size;
      }
    }
    return pieces;
  }

  private Run runFor(RowKey key) {
    if (runs.isEmpty() || !runs.getLast().takes(key)) {
      RowKey table = key.isAddition() ? key : new RowKey(key.source(), key.layout(), 0);
      runs.add(new Run(table));
      ofLastTable = listed.computeIfAbsent(table, first -> new BitSet());
    }
    return runs.getLast();
  }
}
