package org.dawnsmith.ui.map.internal.additions;

import java.util.List;
import org.dawnsmith.authoring.internal.models.ModelImport;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/**
 * Says under the map what a dropped model has lost, until the next edit. A dialog would stand
 * between the user and Undo.
 */
final class ImportRemarks {
  private static final int MOST_LINES = 4;

  private ImportRemarks() {}

  static void show(Control canvas, ProjectSession session, ModelImport model) {
    List<String> remarks = model.remarks();
    Messages.status("Imported " + model.name());
    if (remarks.isEmpty()) {
      return;
    }
    Composite page = canvas.getParent();
    Composite bar = Controls.bar(page, 2);
    bar.moveBelow(canvas);
    var text = new Text(bar, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setText(String.join(Text.DELIMITER, remarks));
    text.setToolTipText("What is not converted, and warnings");
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(100, Math.min(MOST_LINES, remarks.size() + 1) * text.getLineHeight())
        .applyTo(text);
    Runnable close =
        () -> {
          bar.dispose();
          page.layout();
        };
    Controls.button(bar, "Close", close);
    session.saved().listen(bar, event -> close.run());
    page.layout();
  }
}
