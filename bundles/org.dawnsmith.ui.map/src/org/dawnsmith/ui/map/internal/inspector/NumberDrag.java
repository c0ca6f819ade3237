package org.dawnsmith.ui.map.internal.inspector;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.ui.internal.Messages;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Changes the number in a field while its label is dragged sideways. Shift makes that finer. */
public final class NumberDrag {
  public static final Pace METRES = new Pace(0.02, 3);
  public static final Pace WHOLE = new Pace(0.2, 0);
  static final Pace DEGREES = new Pace(0.5, 2);
  static final Pace FACTOR = new Pace(0.01, 3);

  private final Text field;
  private final Pace pace;
  private final Listener listener;
  private boolean isHeld;
  private boolean hasMoved;
  private double value;
  private int lastX;

  /** How much the number changes for each point that the pointer moves, and how it is rounded. */
  public record Pace(double perPoint, int decimals) {}

  /** Hears of a drag. The field has the number by then. */
  public interface Listener {
    Listener NONE = new Listener() {};

    default void dragged(float number) {}

    default void released() {}
  }

  public NumberDrag(Label label, Text field, Pace pace, Listener listener) {
    this.field = field;
    this.pace = pace;
    this.listener = listener;
    label.setCursor(label.getDisplay().getSystemCursor(SWT.CURSOR_SIZEWE));
    label.setToolTipText("Drag sideways to change the number. Shift makes it finer");
    label.addListener(SWT.MouseDown, this::press);
    label.addListener(SWT.MouseMove, this::move);
    label.addListener(SWT.MouseUp, event -> release());
  }

  private void press(Event event) {
    try {
      // An empty field's hint is its neutral value, or says that the objects differ.
      value = Arithmetic.evaluate(field.getText().isBlank() ? field.getMessage() : field.getText());
      isHeld = event.button == 1;
      lastX = screenX(event);
    } catch (Refusal noNumber) {
      Messages.status("Only a field that holds one number can be dragged");
    }
  }

  private void move(Event event) {
    int x = screenX(event);
    if (isHeld && x != lastX) {
      value += (x - lastX) * pace.perPoint * ((event.stateMask & SWT.SHIFT) == 0 ? 1 : 0.1);
      lastX = x;
      hasMoved = true;
      field.setText(Numbers.rounded((float) value, pace.decimals));
      listener.dragged(Arithmetic.evaluate(field.getText()));
    }
  }

  private void release() {
    if (hasMoved) {
      listener.released();
    }
    isHeld = false;
    hasMoved = false;
  }

  private static int screenX(Event event) {
    return ((Control) event.widget).toDisplay(event.x, event.y).x;
  }
}
