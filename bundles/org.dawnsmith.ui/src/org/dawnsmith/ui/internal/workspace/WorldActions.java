package org.dawnsmith.ui.internal.workspace;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.navigator.CommonActionProvider;
import org.eclipse.ui.navigator.ICommonActionConstants;
import org.eclipse.ui.navigator.ICommonMenuConstants;

/** Opens the map or mission that is selected in the Project Explorer. */
@NonNullByDefault({})
public final class WorldActions extends CommonActionProvider {
  private final Action open =
      new Action("&Open") {
        @Override
        public void run() {
          for (Object node : getActionSite().getStructuredViewer().getStructuredSelection()) {
            if (node instanceof WorldNode.Entry entry) {
              entry.open();
            } else if (node instanceof WorldNode.Note) {
              Projects.chooseGames();
            }
          }
        }
      };

  @Override
  public void fillActionBars(IActionBars bars) {
    bars.setGlobalActionHandler(ICommonActionConstants.OPEN, open);
  }

  @Override
  public void fillContextMenu(IMenuManager menu) {
    menu.appendToGroup(ICommonMenuConstants.GROUP_OPEN, open);
  }
}
