package org.dawnsmith.interchange.internal.csv;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;

/** Some rows of an export, as the file has them. */
final class SpeltRows {
  private static final int USUAL_ROW = 220;
  private static final Table EMPTY = new Table(Map.of(), Optional.empty());

  private final Map<RowKey, String> edited = new HashMap<>();
  private final List<Refusal> faults = new ArrayList<>();
  private final byte[] bytes;
  private final boolean isAscii;

  private record TableKey(Tag source, String layout) {}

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

    boolean isMovedByRule(int offset) {
      return compiled.isPresent()
          && !Objects.equals(installed.get(offset), compiled.get().get(offset));
    }
  }

  SpeltRows(ProjectState state, ChangedObjects changed, List<RowKey> keys) {
    var text = new StringBuilder(keys.size() * USUAL_ROW);
    var tables = new HashMap<TableKey, Table>();
    for (RowKey key : keys) {
      String digest = changed.digest(key);
      Table table =
          key.isAddition()
              ? EMPTY
              : tables.computeIfAbsent(
                  new TableKey(key.source(), key.layout()), first -> Table.of(state, key));
      Values installed = table.installed.get(key.offset());
      if (installed != null && digest.isEmpty() && !table.isMovedByRule(key.offset())) {
        append(text, key, "", RowCells.of("", installed), digest);
      } else {
        try {
          appendChanged(
              text,
              state,
              key,
              digest,
              installed == null ? SheetValues.installed(state, key) : RowCells.of("", installed));
        } catch (Refusal e) {
          faults.add(e);
        }
      }
    }
    bytes = text.toString().getBytes(StandardCharsets.UTF_8);
    isAscii = bytes.length == text.length();
  }

  byte[] bytes() {
    return bytes;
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

  private void appendChanged(
      StringBuilder text, ProjectState state, RowKey key, String digest, RowCells installed) {
    String name = state.manifest().nameOf(key).orElse("");
    RowCells cells = RowCells.of(name, SheetValues.of(state, key, Progress.none()));
    if (!cells.equals(installed)) {
      edited.put(key, cells.stamp(key));
    }
    // Only a name can need quotes.
    append(
        text,
        key,
        name.isEmpty() ? "" : CSVFormat.RFC4180.format(Names.guarded(name)),
        cells,
        digest);
  }

  private static void append(
      StringBuilder text, RowKey key, String name, RowCells cells, String digest) {
    String spelt = key.toString();
    text.append(spelt).append(',').append(name);
    for (Column column : Column.NUMBERS) {
      float number = cells.get(column);
      text.append(',');
      if (Float.isFinite(number)) {
        Decimals.append(text, number);
      }
    }
    text.append(',').append(cells.stamp(spelt)).append(digest).append('\n');
  }
}
