package org.dawnsmith.team.ui.internal;

import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareViewerPane;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.widgets.Composite;

/**
 * For a comparison that is edited: while its sides are swapped, Eclipse drops the edits on saving.
 */
@NonNullByDefault({})
final class UnswappedSides extends CompareConfiguration {
  private static final String SWAP = "org.eclipse.compare.switchLeftAndRight";

  /** Takes the button that would do nothing off the tool bar of a viewer's pane. */
  static void hideSwap(Composite pane) {
    ToolBarManager tools = CompareViewerPane.getToolBarManager(pane);
    for (IContributionItem item : tools.getItems()) {
      if (item instanceof ActionContributionItem tool
          && SWAP.equals(tool.getAction().getActionDefinitionId())) {
        item.setVisible(false);
      }
    }
    tools.update(true);
  }

  @Override
  public void setProperty(String key, Object value) {
    if (!MIRRORED.equals(key)) {
      super.setProperty(key, value);
    }
  }

  @Override
  public boolean isMirrored() {
    return false;
  }
}
