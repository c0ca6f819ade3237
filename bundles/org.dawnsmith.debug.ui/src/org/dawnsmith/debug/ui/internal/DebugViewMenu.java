package org.dawnsmith.debug.ui.internal;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.debug.ui.AbstractDebugView;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.IMenuListener;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;

/**
 * Leaves in the Debug view's context menu what applies to a script. The view adds the rest in code,
 * where no activity can hide it.
 */
@NonNullByDefault({})
final class DebugViewMenu implements IPartListener2, IMenuListener {
  /** Listener lists hold an object once, however often it is added. */
  private static final DebugViewMenu INSTANCE = new DebugViewMenu();

  private static final Pattern KEPT =
      Pattern.compile(".*\\.(Resume|Suspend|Terminate|Step(Into|Over|Return)|copy)");

  private DebugViewMenu() {}

  /** Also for a view that opens later. */
  static void trimIn(IWorkbenchPage page) {
    page.addPartListener(INSTANCE);
    Stream.of(page.getViewReferences()).forEach(INSTANCE::partVisible);
  }

  @Override
  public void partVisible(IWorkbenchPartReference part) {
    if (part.getId().equals(IDebugUIConstants.ID_DEBUG_VIEW)
        && part.getPart(false) instanceof AbstractDebugView view) {
      view.getContextMenuManagers().forEach(menu -> menu.addMenuListener(this));
    }
  }

  @Override
  public void menuAboutToShow(IMenuManager menu) {
    Stream.of(menu.getItems()).filter(item -> !isKept(item)).forEach(menu::remove);
  }

  private static boolean isKept(IContributionItem item) {
    return item.isGroupMarker()
        || item.isSeparator()
        || item instanceof ActionContributionItem entry
            && KEPT.matcher(String.valueOf(entry.getAction().getActionDefinitionId())).matches();
  }
}
