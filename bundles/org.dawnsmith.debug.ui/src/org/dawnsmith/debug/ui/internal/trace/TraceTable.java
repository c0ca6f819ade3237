package org.dawnsmith.debug.ui.internal.trace;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.debug.internal.wire.ToIde.Topic;
import org.dawnsmith.debug.internal.wire.ToIde.Traced;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** The rows of a trace. It follows new ones for as long as it is scrolled to its end. */
final class TraceTable {
  // Each reads on both themes.
  private static final Color FAINT = new Color(0x80, 0x8A, 0x97);
  private static final Color LINK = new Color(0x3B, 0x8F, 0xD4);
  private static final Color ALARM = new Color(0xDB, 0x5A, 0x50);
  private static final Color CAUTION = new Color(0xD9, 0x83, 0x24);

  private static final int TIME = 0;
  private static final int NAME = 1;
  private static final int DETAILS = 3;
  private static final int LINE = 4;

  private final Table table;
  private List<Traced> rows = List.of();

  TraceTable(Composite parent) {
    var frame = new Composite(parent, SWT.NONE);
    frame.setLayout(new TableColumnLayout());
    table = new Table(frame, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    column("Time", 0, 84);
    column("What", 5, 100);
    column("Subject", 4, 80);
    column("Details", 7, 80);
    column("Line", 3, 130);
    table.addListener(
        SWT.SetData,
        event -> {
          if (event.index >= 0) { // GTK also asks for the rows that it is removing.
            fill((TableItem) event.item, rows.get(event.index));
          }
        });
    table.addListener(
        SWT.DefaultSelection,
        event -> selected().stream().findFirst().map(Traced::place).ifPresent(DebugUi::open));
    table.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == 'c' && event.stateMask == SWT.MOD1 && !selected().isEmpty()) {
            Controls.copy(
                selected().stream().map(TraceTable::text).collect(Collectors.joining("\n")));
          }
        });
  }

  /** Such as "1:05.250". */
  static String clock(long millis) {
    return String.format(
        Locale.ROOT, "%d:%02d.%03d", millis / 60_000, millis / 1000 % 60, millis % 1000);
  }

  static String text(Traced row) {
    return String.join("\t", cells(row));
  }

  static String icon(Topic topic) {
    return switch (topic) {
      case FAULT -> "problem-error";
      case WARNING -> "problem-warning";
      default -> DebugUi.icon(topic.name().toLowerCase(Locale.ROOT));
    };
  }

  Table control() {
    return table;
  }

  void show(List<Traced> next) {
    boolean hasGrown = next.size() >= rows.size() && next.subList(0, rows.size()).equals(rows);
    if (hasGrown && next.size() == rows.size()) {
      return;
    }
    int visible = table.getClientArea().height / table.getItemHeight();
    boolean follows = !hasGrown || table.getTopIndex() + visible >= rows.size();
    if (!hasGrown) {
      table.removeAll();
    }
    rows = next;
    table.setItemCount(next.size());
    if (follows && !next.isEmpty()) {
      table.showItem(table.getItem(next.size() - 1));
    }
  }

  private List<Traced> selected() {
    return IntStream.of(table.getSelectionIndices()).sorted().mapToObj(rows::get).toList();
  }

  private void column(String title, int weight, int least) {
    var column = new TableColumn(table, SWT.NONE);
    column.setText(title);
    ((TableColumnLayout) table.getParent().getLayout())
        .setColumnData(column, new ColumnWeightData(weight, least));
  }

  private static String[] cells(Traced row) {
    return new String[] {
      clock(row.millis()),
      row.name(),
      row.subject(),
      row.details().replaceAll("\\R", " "),
      row.place().toString()
    };
  }

  private static void fill(TableItem item, Traced row) {
    item.setText(cells(row));
    item.setImage(NAME, Icons.image(icon(row.topic())));
    item.setForeground(TIME, FAINT);
    item.setForeground(LINE, LINK);
    switch (row.topic()) {
      case FAULT -> item.setForeground(DETAILS, ALARM);
      case WARNING -> item.setForeground(DETAILS, CAUTION);
      case RESULT ->
          IntStream.rangeClosed(NAME, DETAILS).forEach(cell -> item.setForeground(cell, FAINT));
      default -> {}
    }
  }
}
