package org.dawnsmith.ui.internal.widgets;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Small pieces of views. Parents have grid layouts. */
public final class Controls {
  private static final int NARROW = 40;

  private Controls() {}

  /** A grid that fills the width of its parent. */
  public static Composite grid(Composite parent, int columns) {
    var grid = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(columns).spacing(4, 4).applyTo(grid);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .span(((GridLayout) parent.getLayout()).numColumns, 1)
        .applyTo(grid);
    return grid;
  }

  /** The row of filters and tools at the top of a view. */
  public static Composite bar(Composite parent, int columns) {
    Composite bar = grid(parent, columns);
    GridLayoutFactory.fillDefaults().numColumns(columns).spacing(4, 4).margins(4, 2).applyTo(bar);
    return bar;
  }

  public static Label label(Composite parent, String text) {
    var label = new Label(parent, SWT.NONE);
    setText(label, text);
    return label;
  }

  /** A label that wraps at the width that it is given. */
  public static Label paragraph(Composite parent) {
    return stretched(new Label(parent, SWT.WRAP));
  }

  /** A one-line field, with the name that screen readers and its tool tip give it. */
  public static Text field(Composite parent, String name) {
    return named(stretched(new Text(parent, SWT.BORDER)), name);
  }

  public static Text searchField(Composite parent, String hint) {
    Text field =
        named(stretched(new Text(parent, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL)), hint);
    field.setMessage(hint);
    return FieldDrop.on(field);
  }

  public static Combo choice(Composite parent, String name) {
    return named(stretched(new Combo(parent, SWT.READ_ONLY)), name);
  }

  public static Button button(Composite parent, String text, Runnable action) {
    var button = new Button(parent, SWT.PUSH);
    button.setText(text);
    button.addListener(SWT.Selection, event -> action.run());
    return button;
  }

  /** Makes a control take the width that is left, however long its text is. */
  public static <T extends Control> T stretched(T control) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(NARROW, SWT.DEFAULT)
        .applyTo(control);
    return control;
  }

  /** Sets text in which an ampersand is only an ampersand. */
  public static void setText(Label label, String text) {
    label.setText(LegacyActionTools.escapeMnemonics(text));
  }

  /** Shows a control, or hides it and gives its room to the others. */
  public static void setShown(Control control, boolean shown) {
    if (control.getLayoutData() == null) {
      control.setLayoutData(new GridData());
    }
    ((GridData) control.getLayoutData()).exclude = !shown;
    control.setVisible(shown);
    control.requestLayout();
  }

  /** Whether a text field has the focus. */
  public static boolean isTyping() {
    return Display.getCurrent() instanceof Display display
        && display.getFocusControl() instanceof Text;
  }

  public static void copy(String text) {
    var clipboard = new Clipboard(Display.getCurrent());
    clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
    clipboard.dispose();
  }

  private static <T extends Control> T named(T control, String name) {
    control.setToolTipText(name);
    control
        .getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
    return control;
  }
}
