package org.dawnsmith.ui.internal.widgets;

import org.dawnsmith.ui.internal.BackgroundTask;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/**
 * Has a dropped tag, key or file replace the text of a field that holds one value. Left to itself,
 * GTK puts it inside the old text and Windows takes no drop.
 */
@NonNullByDefault({})
public final class FieldDrop extends DropTargetAdapter {
  private final Text field;
  private final Runnable dropped;

  private FieldDrop(Text field, Runnable dropped) {
    this.field = field;
    this.dropped = dropped;
  }

  public static Text on(Text field) {
    on(field, field, () -> {});
    return field;
  }

  /**
   * @param zone the field itself, or something that stands for it
   * @param dropped runs once the field has the new text
   */
  public static void on(Control zone, Text field, Runnable dropped) {
    var target = new DropTarget(zone, DND.DROP_COPY | DND.DROP_DEFAULT);
    target.setTransfer(FileTransfer.getInstance(), TextTransfer.getInstance());
    target.addDropListener(new FieldDrop(field, dropped));
  }

  @Override
  public void dragEnter(DropTargetEvent event) {
    event.detail = DND.DROP_COPY;
  }

  @Override
  public void dragOperationChanged(DropTargetEvent event) {
    event.detail = DND.DROP_COPY;
  }

  @Override
  public void drop(DropTargetEvent event) {
    String text =
        event.data instanceof String[] files ? String.join(" ", files) : (String) event.data;
    if (text != null) {
      // Later, because GTK inserts the text too, after this.
      BackgroundTask.onUi(
          () -> {
            if (!field.isDisposed()) {
              field.setText(String.join(" ", text.strip().lines().toList()));
              field.setFocus();
              field.selectAll();
              dropped.run();
            }
          });
    }
  }
}
