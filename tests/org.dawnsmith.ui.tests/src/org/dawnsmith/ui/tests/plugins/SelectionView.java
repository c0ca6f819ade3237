package org.dawnsmith.ui.tests.plugins;

import jakarta.inject.Inject;
import java.util.List;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.Ide;
import org.dawnsmith.ui.OpenProject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A plugin's view, which uses only the API: it shows the height of the first selected object. */
public final class SelectionView {
  static final String ID = "com.example.selection";

  private final Ide ide;
  private final Label height;

  @Inject
  public SelectionView(Composite parent, Ide ide) {
    this.ide = ide;
    height = new Label(parent, SWT.NONE);
    ide.onProjectChange(height, this::show);
    ide.onSelectionChange(height, this::show);
    show();
  }

  private void show() {
    List<RowKey> keys = ide.activeMap().map(map -> map.selected().objects()).orElse(List.of());
    if (keys.isEmpty()) {
      height.setText("nothing");
      return;
    }
    OpenProject project = ide.activeProject().orElseThrow();
    project.read(
        "Read Height",
        (state, monitor) -> state.object(keys.getFirst()).current().position().z(),
        z -> height.setText("z " + z));
  }
}
