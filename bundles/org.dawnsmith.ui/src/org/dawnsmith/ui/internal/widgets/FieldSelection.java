package org.dawnsmith.ui.internal.widgets;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;

/**
 * Selects the text of any one-line field that the keyboard enters, or that a dialog opens on, so
 * that typing replaces it. SWT leaves the caret inside the old text. A click still sets the caret,
 * and coming back from another window changes nothing.
 */
public final class FieldSelection {
  private static final String HAS_HAD_FOCUS = FieldSelection.class.getName();

  private boolean isTraversing;

  private FieldSelection() {}

  public static void install(Display display) {
    var selection = new FieldSelection();
    display.addFilter(SWT.Traverse, event -> selection.isTraversing = movesFocus(event));
    // A control that takes the key for itself gets a key event next.
    display.addFilter(SWT.KeyDown, event -> selection.isTraversing = false);
    display.addFilter(SWT.FocusIn, event -> selection.entered((Control) event.widget));
  }

  /** Shows other text in a field. If typing would have replaced all of it, it still does. */
  public static void setText(Text field, String text) {
    if (!field.getText().equals(text)) {
      boolean isSelected =
          field.isFocusControl() && field.getSelectionCount() == field.getCharCount();
      field.setText(text);
      if (isSelected) {
        field.selectAll();
      }
    }
  }

  private static boolean movesFocus(Event event) {
    return event.detail == SWT.TRAVERSE_TAB_NEXT
        || event.detail == SWT.TRAVERSE_TAB_PREVIOUS
        || event.detail == SWT.TRAVERSE_MNEMONIC;
  }

  private void entered(Control control) {
    if (isTraversing || control.getShell().getData(HAS_HAD_FOCUS) == null) {
      if (control instanceof Text text && (text.getStyle() & SWT.SINGLE) != 0) {
        text.selectAll();
      } else if (control instanceof Combo combo && (combo.getStyle() & SWT.READ_ONLY) == 0) {
        combo.setSelection(new Point(0, combo.getText().length()));
      }
    }
    isTraversing = false;
    control.getShell().setData(HAS_HAD_FOCUS, true);
  }
}
