package org.dawnsmith.team.ui.internal;

import java.util.function.Function;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;

/** Rows as one line each. In columns, a text would be cut where another row needs the room. */
@NonNullByDefault({})
final class LineLabels {
  private LineLabels() {}

  /**
   * @param detail follows the text in a fainter colour
   */
  static <T> void addColumn(
      TableViewer table,
      String title,
      Class<T> type,
      Function<T, String> text,
      Function<T, String> detail) {
    var column = new TableViewerColumn(table, SWT.NONE);
    column.getColumn().setText(title);
    column.setLabelProvider(
        new StyledCellLabelProvider() {
          @Override
          public void update(ViewerCell cell) {
            T row = type.cast(cell.getElement());
            var line = new StyledString(text.apply(row));
            line.append(("  " + detail.apply(row)).stripTrailing(), StyledString.QUALIFIER_STYLER);
            cell.setText(line.getString());
            cell.setStyleRanges(line.getStyleRanges());
          }
        });
    ((TableColumnLayout) table.getTable().getParent().getLayout())
        .setColumnData(column.getColumn(), new ColumnWeightData(1));
  }
}
