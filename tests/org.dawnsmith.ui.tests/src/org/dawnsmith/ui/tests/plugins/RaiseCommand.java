package org.dawnsmith.ui.tests.plugins;

import jakarta.inject.Inject;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.ui.Ide;
import org.dawnsmith.ui.OpenMap;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;

/** A plugin's menu command, which uses only the API: it raises the selection. */
public final class RaiseCommand extends AbstractHandler implements IExecutableExtension {
  static final String ID = "com.example.raise";

  @Inject private Ide ide;
  private float metres;

  @Override
  public void setInitializationData(IConfigurationElement element, String property, Object data) {
    metres = Float.parseFloat((String) data);
  }

  @Override
  public Object execute(ExecutionEvent event) {
    OpenMap map = ide.activeMap().orElseThrow();
    map.afterEdits(
        () ->
            map.project()
                .perform(
                    Transforms.move("Raise", map.selected(), Motion.by(new Vec3(0, 0, metres)))));
    return null;
  }
}
