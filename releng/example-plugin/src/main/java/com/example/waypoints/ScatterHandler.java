package com.example.waypoints;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Random;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.Ide;
import org.dawnsmith.ui.OpenMap;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;

/** Mod > Scatter Copies: scatters the selection, and selects the copies. */
public final class ScatterHandler extends AbstractHandler {
  private final Ide ide;

  @Inject
  public ScatterHandler(Ide ide) {
    this.ide = ide;
  }

  @Override
  public Object execute(ExecutionEvent event) {
    // The selection is read once the edits before this one are shown.
    ide.activeMap().ifPresent(map -> map.afterEdits(() -> scatter(map)));
    return null;
  }

  private static void scatter(OpenMap map) {
    List<RowKey> selected = map.selected().objects();
    if (!selected.isEmpty()) {
      map.add(made -> new Scatter(5, 4).around(selected, new Random(), made));
    }
  }
}
