package org.dawnsmith.ui.internal.workspace;

import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** Small tables with a column of buttons beside them, as forms and preference pages have. */
public final class ButtonTables {
  private static final int NARROWEST_COLUMN = 70;

  private ButtonTables() {}

  /** A table over a list, which fills a holder that has no other child. */
  public static TableViewer create(Composite holder) {
    holder.setLayout(new TableColumnLayout());
    var table = new TableViewer(holder, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
    table.getTable().setHeaderVisible(true);
    table.setContentProvider(ArrayContentProvider.getInstance());
    return table;
  }

  @SuppressWarnings("unchecked") // The caller knows the type of its rows.
  public static <T> void column(
      TableViewer table, String title, int weight, Function<T, String> text) {
    var column = new TableViewerColumn(table, SWT.NONE);
    column.getColumn().setText(title);
    column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply((T) row)));
    ((TableColumnLayout) table.getTable().getParent().getLayout())
        .setColumnData(column.getColumn(), new ColumnWeightData(weight, NARROWEST_COLUMN));
  }

  public static Button button(Composite column, String text, Runnable action) {
    var button = new Button(column, SWT.PUSH);
    button.setText(text);
    button.addListener(SWT.Selection, event -> action.run());
    GridDataFactory.fillDefaults().applyTo(button);
    return button;
  }
}
