package org.dawnsmith.mods.internal.combining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Rows;

/** The rows of one array in several versions, put in one order, and the values of each. */
final class JoinedArray {
  private static final int WORD = 8;

  final ArrayOp op;

  /** Where each row comes from, in the joined order. */
  final List<Origin> origins = new ArrayList<>();

  private final TableVersion stock;
  private final List<TableVersion> mods;

  /** For each mod's version, the number that each installed row has in it. */
  private final Map<TableVersion, int[]> installedRows = new IdentityHashMap<>();

  /** For each version, the number that each of its rows has in the joined order. */
  private final Map<TableVersion, int[]> joinedRows = new IdentityHashMap<>();

  /** A row that a version adds, or an installed one. */
  record Origin(TableVersion version, int row) {}

  /**
   * @param mods in load order
   */
  JoinedArray(ArrayOp op, TableVersion stock, List<TableVersion> mods) {
    this.op = op;
    this.stock = stock;
    this.mods = mods;
    IntStream.range(0, op.stockRows()).forEach(row -> origins.add(new Origin(stock, row)));
    joinedRows.put(stock, new int[op.stockRows()]);
    mods.forEach(this::addRowsOf);
    if (op.keys().isMap()) {
      origins.sort(Comparator.comparingLong(origin -> origin.version.key(op, origin.row)));
    }
    for (int index = 0; index < origins.size(); index++) {
      Origin origin = origins.get(index);
      joinedRows.get(origin.version)[origin.row] = index;
      if (origin.version == stock) {
        for (TableVersion mod : mods) {
          joinedRows.get(mod)[installedRows.get(mod)[origin.row]] = index;
        }
      }
    }
  }

  /** The joined number of a version's row. */
  int indexOf(TableVersion version, int row) {
    return joinedRows.get(version)[row];
  }

  /** Where a mod's version has an installed row. */
  int offsetIn(TableVersion mod, int installedRow) {
    return mod.rows(op).offset(installedRows.get(mod)[installedRow]);
  }

  /** The installed rows without their pointers, and with each word that a mod changed. */
  byte[] installedValues() {
    byte[] original = valuesOf(stock);
    byte[] joined = original.clone();
    mods.forEach(mod -> lay(valuesOf(mod), original, joined));
    return joined;
  }

  /** The installed rows in which the last mod undoes a change of an earlier one. */
  SortedSet<Integer> overruledRowsOf(TableVersion earlier) {
    byte[] original = valuesOf(stock);
    byte[] wanted = valuesOf(earlier);
    byte[] result = wanted.clone();
    lay(valuesOf(mods.getLast()), original, result);
    var rows = new TreeSet<Integer>();
    for (int at = 0; at < original.length; at++) {
      if (wanted[at] != original[at] && wanted[at] != result[at]) {
        rows.add(at / op.row().size());
      }
    }
    return rows;
  }

  private void addRowsOf(TableVersion mod) {
    int count = mod.rows(op).count();
    if (mod.rowClass(op) != stock.rowClass(op)) {
      throw new Uncombinable(op.name() + " gets rows of another class");
    }
    var installedByKey = new HashMap<Long, Integer>();
    for (int row = 0; op.keys().isMap() && row < op.stockRows(); row++) {
      installedByKey.put(stock.key(op, row), row);
    }
    var installed = new int[op.stockRows()];
    int added = 0;
    for (int row = 0; row < count; row++) {
      int was = op.keys().isMap() ? installedByKey.getOrDefault(mod.key(op, row), -1) : row;
      if (was >= 0 && was < installed.length) {
        installed[was] = row;
      } else {
        origins.add(new Origin(mod, row));
        added++;
      }
    }
    if (count - added != installed.length) {
      throw new Uncombinable(
          op.name() + " loses " + Numbers.count(installed.length - count + added, "installed row"));
    }
    installedRows.put(mod, installed);
    joinedRows.put(mod, new int[count]);
  }

  private byte[] valuesOf(TableVersion version) {
    Rows rows = stock.rows(op);
    int size = rows.rowSize();
    var values = new byte[rows.count() * size];
    for (int row = 0; row < rows.count(); row++) {
      int from = version == stock ? rows.offset(row) : offsetIn(version, row);
      System.arraycopy(version.data.bytes(from, size), 0, values, row * size, size);
      for (ArrayOp.Slot slot : op.row().slots()) {
        int at = row * size + slot.offset();
        Arrays.fill(values, at, at + slot.size(), (byte) 0);
      }
    }
    return values;
  }

  private static void lay(byte[] changed, byte[] original, byte[] into) {
    for (int at = 0; at < original.length; at += WORD) {
      int end = Math.min(original.length, at + WORD);
      if (!Arrays.equals(original, at, end, changed, at, end)) {
        System.arraycopy(changed, at, into, at, end - at);
      }
    }
  }
}
