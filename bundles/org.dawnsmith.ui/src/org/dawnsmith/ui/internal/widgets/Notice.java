package org.dawnsmith.ui.internal.widgets;

import org.dawnsmith.ui.internal.Icons;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A wrapping message in a grid, which takes no room while it is empty. */
public final class Notice {
  private final Composite row;
  private final Label icon;
  private final Label text;

  /** Spans every column of the parent's grid. */
  public Notice(Composite parent) {
    row = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(2, 2).applyTo(row);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .span(((GridLayout) parent.getLayout()).numColumns, 1)
        .applyTo(row);
    icon = new Label(row, SWT.NONE);
    GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(icon);
    text = Controls.paragraph(row);
    clear();
  }

  public void inform(String message) {
    show("information", message);
  }

  public void refuse(String message) {
    show("refusal", message);
  }

  public void clear() {
    inform("");
  }

  public boolean isDisposed() {
    return row.isDisposed();
  }

  private void show(String iconName, String message) {
    if (!row.isDisposed()) {
      icon.setImage(Icons.image(iconName));
      Controls.setText(text, message);
      // Or the row keeps the height of the last message.
      text.requestLayout();
      Controls.setShown(row, !message.isEmpty());
    }
  }
}
