package org.dawnsmith.team.ui.internal;

import org.dawnsmith.team.internal.diff.ItemChange;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;

/** A change as one line. In columns, each would be cut where another row needs the room. */
@NonNullByDefault({})
final class ChangeLabels extends StyledCellLabelProvider {
  static void addColumn(TableViewer table) {
    var column = new TableViewerColumn(table, SWT.NONE);
    column.getColumn().setText("Change");
    column.setLabelProvider(new ChangeLabels());
    ((TableColumnLayout) table.getTable().getParent().getLayout())
        .setColumnData(column.getColumn(), new ColumnWeightData(1));
  }

  @Override
  public void update(ViewerCell cell) {
    var change = (ItemChange) cell.getElement();
    var line = new StyledString(change.toString());
    if (!change.place().isEmpty()) {
      line.append("  " + change.place(), StyledString.QUALIFIER_STYLER);
    }
    cell.setText(line.getString());
    cell.setStyleRanges(line.getStyleRanges());
  }
}
