package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;

/** The socket link's state, in the status bar. */
@NonNullByDefault({})
public final class EditStatus extends WorkbenchWindowControlContribution {
  private static final String WAITING = "Live edit: waiting";

  private final LiveEdit liveEdit;

  @Inject
  public EditStatus(LiveEdit liveEdit) {
    this.liveEdit = liveEdit;
  }

  @Override
  protected Control createControl(Composite parent) {
    var label =
        new org.eclipse.swt.custom.CLabel(parent, SWT.NONE) {
          @Override
          public Point computeSize(int width, int height, boolean changed) {
            return super.computeSize(widest, height, changed);
          }

          private int widest = SWT.DEFAULT;
        };
    // The trim does not make room again, so the label keeps the width of its longest text.
    label.setText(WAITING + "  ");
    label.widest = label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
    Consumer<LiveEdit> show =
        edit -> {
          label.setText(
              !edit.isOn()
                  ? "Live edit: off"
                  : edit.live().isEmpty()
                      ? WAITING
                      : edit.isEditing() ? "Live edit: Edit" : "Live edit: Play");
          label.setToolTipText(
              edit.link()
                  .map(link -> link.poll().summary())
                  .orElse("Turn it on under Mod > Live Edit"));
        };
    show.accept(liveEdit);
    liveEdit.changed().listen(label, show);
    return label;
  }
}
