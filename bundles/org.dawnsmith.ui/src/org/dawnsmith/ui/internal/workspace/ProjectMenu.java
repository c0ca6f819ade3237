package org.dawnsmith.ui.internal.workspace;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.ui.actions.CloseUnrelatedProjectsAction;
import org.eclipse.ui.actions.MoveResourceAction;
import org.eclipse.ui.navigator.CommonActionProvider;

/** Takes out of a project's menu what Eclipse adds together with entries that we keep. */
@NonNullByDefault({})
public final class ProjectMenu extends CommonActionProvider {
  @Override
  public void fillContextMenu(IMenuManager menu) {
    for (IContributionItem item : menu.getItems()) {
      if (item instanceof ActionContributionItem entry
          && (entry.getAction() instanceof CloseUnrelatedProjectsAction
              || entry.getAction() instanceof MoveResourceAction)) {
        menu.remove(item);
      }
    }
  }
}
