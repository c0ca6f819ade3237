package org.dawnsmith.live.ui.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/**
 * A short table of text that changes often, without flicker and with its selection kept by key.
 * Ctrl+C copies a row.
 */
final class TextTable<K> {
  record Row<K>(K key, List<String> cells) {}

  record Column(String title, int weight) {}

  private final Table table;
  private List<Row<K>> rows = List.of();

  TextTable(Composite parent, Column... columns) {
    var frame = new Composite(parent, SWT.NONE);
    var layout = new TableColumnLayout();
    frame.setLayout(layout);
    if (parent.getLayout() instanceof GridLayout) {
      GridDataFactory.fillDefaults().grab(true, true).hint(100, 50).applyTo(frame);
    }
    table = new Table(frame, SWT.SINGLE | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    for (Column column : columns) {
      var widget = new TableColumn(table, SWT.NONE);
      widget.setText(column.title);
      layout.setColumnData(widget, new ColumnWeightData(column.weight));
    }
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == 'c'
              && event.stateMask == SWT.MOD1
              && table.getSelectionIndex() >= 0) {
            Controls.copy(String.join("\t", rows.get(table.getSelectionIndex()).cells));
          }
        });
  }

  Table control() {
    return table;
  }

  void show(List<Row<K>> next, Optional<K> selection) {
    table.setItemCount(next.size());
    for (int row = 0; row < next.size(); row++) {
      if (row >= rows.size() || !rows.get(row).equals(next.get(row))) {
        table.getItem(row).setText(next.get(row).cells.toArray(String[]::new));
      }
    }
    rows = next;
    int chosen = selection.map(next.stream().map(Row::key).toList()::indexOf).orElse(-1);
    if (chosen != table.getSelectionIndex()) {
      table.deselectAll();
      table.select(chosen);
    }
  }

  Optional<K> selection() {
    return table.getSelectionIndex() < 0
        ? Optional.empty()
        : Optional.of(rows.get(table.getSelectionIndex()).key);
  }

  void onSelect(Consumer<K> action) {
    table.addListener(SWT.Selection, event -> selection().ifPresent(action));
  }

  void onOpen(Consumer<K> action) {
    table.addListener(SWT.DefaultSelection, event -> selection().ifPresent(action));
  }
}
