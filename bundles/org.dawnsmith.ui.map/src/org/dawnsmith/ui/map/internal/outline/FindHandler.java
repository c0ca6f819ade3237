package org.dawnsmith.ui.map.internal.outline;

import org.dawnsmith.ui.internal.Ids;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;

/** Shows the Outline, with the focus in its search field. */
@NonNullByDefault({})
public final class FindHandler extends AbstractHandler {
  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    try {
      IViewPart view =
          HandlerUtil.getActiveWorkbenchWindow(event)
              .getActivePage()
              .showView(Ids.BUNDLE + ".outline");
      if (view.getSite().getService(MPart.class).getObject() instanceof OutlineView outline) {
        outline.startSearch();
      }
      return null;
    } catch (PartInitException e) {
      throw new ExecutionException("The Outline does not open", e);
    }
  }
}
