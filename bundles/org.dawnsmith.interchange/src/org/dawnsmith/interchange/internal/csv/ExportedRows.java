package org.dawnsmith.interchange.internal.csv;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Some rows of an export. They are kept as numbers, which take a sixth of the room of their text.
 */
final class ExportedRows {
  private static final Table EMPTY = new Table(Map.of(), Optional.empty());

  private final List<KeyRuns.Run> runs;
  private final int size;

  /** Those of the rows that are as installed. */
  private final float[] numbers;

  /** The others, by their place. */
  private final @Nullable ChangedRow[] changedRows;

  private final BitSet leftOut = new BitSet();
  private final Map<RowKey, String> edited = new HashMap<>();
  private final List<Refusal> faults = new ArrayList<>();
  private boolean isAscii = true;

  /**
   * @param name as its cell is written
   */
  private record ChangedRow(String name, RowCells cells, String digest) {}

  /**
   * The values of a table's rows, by offset.
   *
   * @param compiled what rules make of them, if the rows follow other objects
   */
  private record Table(Map<Integer, Values> installed, Optional<Map<Integer, Values>> compiled) {
    /** Empty if it is damaged: its rows are then read one by one, so each fault has its KEY. */
    static Table of(ProjectState state, RowKey key) {
      try {
        InstalledLayout layout = state.registry().layout(key);
        return new Table(
            layout.readAll(state.baseline().catalog(), key.source()),
            SheetValues.follows(state, key)
                ? Optional.of(
                    layout.readAll(
                        state.editorResult(Progress.none()).keyedCatalog(), key.source()))
                : Optional.empty());
      } catch (Refusal damaged) {
        return EMPTY;
      }
    }

    boolean isMovedByRule(int offset, Values before) {
      return compiled.isPresent() && !before.equals(compiled.get().get(offset));
    }
  }

  /**
   * @param refused the keys of the edits that the compile has left out
   */
  ExportedRows(
      ProjectState state, ChangedObjects changed, Set<String> refused, List<KeyRuns.Run> runs) {
    this.runs = runs;
    size = runs.stream().mapToInt(KeyRuns.Run::size).sum();
    numbers = new float[size * RowCells.COUNT];
    changedRows = new @Nullable ChangedRow[size];
    var tables = new HashMap<RowKey, Table>();
    int row = 0;
    for (KeyRuns.Run run : runs) {
      isAscii &= Names.isAscii(run.table().toString());
      Table table =
          run.table().isAddition()
              ? EMPTY
              : tables.computeIfAbsent(run.table(), key -> Table.of(state, key));
      for (int index = 0; index < run.size(); index++, row++) {
        RowKey key = run.key(index);
        String digest = changed.digest(key);
        Values installed = table.installed.get(key.offset());
        if (installed != null
            && digest.isEmpty()
            && !table.isMovedByRule(key.offset(), installed)) {
          RowCells.of("", installed).copyTo(numbers, row);
        } else {
          try {
            changedRows[row] = changedRow(state, key, digest, installed, refused);
          } catch (Refusal e) {
            faults.add(e);
            leftOut.set(row);
          }
        }
      }
    }
  }

  /** Without those that are left out. */
  int count() {
    return size - faults.size();
  }

  RowText text() {
    var text = new RowText(size);
    int row = 0;
    for (KeyRuns.Run run : runs) {
      for (int index = 0; index < run.size(); index++) {
        addTo(text, run.key(index), row++);
      }
    }
    return text;
  }

  boolean isAscii() {
    return isAscii;
  }

  /** The stamps of the rows that are not as installed. */
  Map<RowKey, String> edited() {
    return edited;
  }

  /** One for each row that is left out. */
  List<Refusal> faults() {
    return faults;
  }

  private void addTo(RowText text, RowKey key, int row) {
    if (changedRows[row] instanceof ChangedRow changed) {
      text.add(key, changed.name, changed.cells, changed.digest);
    } else if (!leftOut.get(row)) {
      text.add(key, "", RowCells.unnamed(numbers, row), "");
    }
  }

  private ChangedRow changedRow(
      ProjectState state,
      RowKey key,
      String digest,
      @Nullable Values installed,
      Set<String> refused) {
    RowCells before =
        installed == null ? SheetValues.installed(state, key) : RowCells.of("", installed);
    String name = state.manifest().nameOf(key).orElse("");
    // Looking an object up checks its row, which the compile has done for an edit that it took.
    Values values =
        installed != null
                && !SheetValues.follows(state, key)
                && state.manifest().edits().get(key.toString()) instanceof ObjectEdit edit
                && !refused.contains(edit.key())
            ? edit.values().over(installed)
            : SheetValues.of(state, key, Progress.none());
    RowCells cells = RowCells.of(name, values);
    if (!cells.equals(before)) {
      edited.put(key, cells.stamp(key));
    }
    isAscii &= Names.isAscii(name);
    // Only a name can need quotes.
    return new ChangedRow(
        name.isEmpty() ? "" : CSVFormat.RFC4180.format(Names.guarded(name)), cells, digest);
  }
}
