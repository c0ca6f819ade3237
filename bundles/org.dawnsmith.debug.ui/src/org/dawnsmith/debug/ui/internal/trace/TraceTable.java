package org.dawnsmith.debug.ui.internal.trace;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.debug.internal.wire.ToIde.Topic;
import org.dawnsmith.debug.internal.wire.ToIde.Traced;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ILazyContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;

/** The rows of a trace. It follows new ones for as long as it is scrolled to its end. */
@NonNullByDefault({})
final class TraceTable {
  // Each reads on both themes.
  private static final Color FAINT = new Color(0x80, 0x8A, 0x97);
  private static final Color SUBJECT = new Color(0x1F, 0xA0, 0x98);
  private static final Color LINK = new Color(0x3B, 0x8F, 0xD4);
  private static final Color ALARM = new Color(0xDB, 0x5A, 0x50);
  private static final Color CAUTION = new Color(0xD9, 0x83, 0x24);

  private static final String GAP = "  ";

  private final TableViewer viewer;
  private final Table table;
  private List<Traced> rows = List.of();

  /** Whether rows came while the table was hidden, when it cannot scroll. */
  private boolean isBehind;

  TraceTable(Composite parent) {
    var frame = new Composite(parent, SWT.NONE);
    frame.setLayout(new TableColumnLayout());
    viewer = new TableViewer(frame, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION);
    table = viewer.getTable();
    table.setHeaderVisible(true);
    column("Time", 0, 84, (cell, row) -> fill(cell, clock(row.millis()), FAINT));
    column("What happened", 5, 200, TraceTable::describe);
    column("Line", 1, 140, (cell, row) -> fill(cell, row.place().toString(), LINK));
    ColumnViewerToolTipSupport.enableFor(viewer);
    viewer.setContentProvider(
        (ILazyContentProvider)
            index -> {
              if (index >= 0) { // GTK also asks for the rows that it is removing.
                viewer.replace(rows.get(index), index);
              }
            });
    viewer.setInput(this);
    table.addListener(SWT.Paint, event -> catchUp());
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
    boolean follows = !hasGrown || isBehind || isAtEnd();
    if (!hasGrown) {
      table.removeAll();
    }
    rows = next;
    table.setItemCount(next.size());
    if (follows && !next.isEmpty()) {
      isBehind |= !table.isVisible() || table.getClientArea().height == 0;
      showLast();
    }
  }

  private void catchUp() {
    isBehind = isBehind && !isAtEnd();
    if (isBehind) {
      showLast();
    }
  }

  private boolean isAtEnd() {
    return table.getTopIndex() + table.getClientArea().height / table.getItemHeight()
        >= rows.size();
  }

  private void showLast() {
    table.showItem(table.getItem(rows.size() - 1));
  }

  private List<Traced> selected() {
    return IntStream.of(table.getSelectionIndices()).sorted().mapToObj(rows::get).toList();
  }

  private void column(String title, int weight, int least, BiConsumer<ViewerCell, Traced> filler) {
    var column = new TableViewerColumn(viewer, SWT.NONE);
    column.getColumn().setText(title);
    ((TableColumnLayout) table.getParent().getLayout())
        .setColumnData(column.getColumn(), new ColumnWeightData(weight, least));
    column.setLabelProvider(
        new StyledCellLabelProvider() {
          @Override
          public void update(ViewerCell cell) {
            filler.accept(cell, (Traced) cell.getElement());
            super.update(cell);
          }

          @Override
          public String getToolTipText(Object element) {
            Traced row = (Traced) element;
            return LegacyActionTools.escapeMnemonics(
                (head(row) + row.details().replaceAll("(^|, )(?=\\w+ = )", "\n")).strip());
          }
        });
  }

  private static String head(Traced row) {
    return row.name() + GAP + (row.subject().isEmpty() ? "" : row.subject() + GAP);
  }

  private static String text(Traced row) {
    return clock(row.millis()) + "\t" + head(row) + row.details() + "\t" + row.place();
  }

  private static void fill(ViewerCell cell, String text, Color colour) {
    cell.setText(text);
    cell.setForeground(colour);
  }

  private static void describe(ViewerCell cell, Traced row) {
    String details = row.details().replaceAll("\\p{Cntrl}", " ");
    Color colour =
        switch (row.topic()) {
          case FAULT -> ALARM;
          case WARNING, VARIABLE, PHASE -> CAUTION;
          default -> FAINT;
        };
    cell.setImage(Icons.image(icon(row.topic())));
    cell.setText(head(row) + details);
    cell.setStyleRanges(
        new StyleRange[] {
          new StyleRange((row.name() + GAP).length(), row.subject().length(), SUBJECT, null),
          new StyleRange(head(row).length(), details.length(), colour, null)
        });
  }
}
