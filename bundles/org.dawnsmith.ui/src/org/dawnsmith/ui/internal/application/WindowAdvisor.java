package org.dawnsmith.ui.internal.application;

import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** The main window: nearly as large as the screen at first, and named after the project. */
@NonNullByDefault({})
final class WindowAdvisor extends WorkbenchWindowAdvisor {
  private static final String PRODUCT = "Dawnsmith";
  private static final Point LARGEST = new Point(1920, 1200);
  private static final double SHARE_OF_SCREEN = 0.94;
  private static final int SMALL_SCREEN_HEIGHT = 800;

  private final UserFocus focus;

  WindowAdvisor(IWorkbenchWindowConfigurer configurer, UserFocus focus) {
    super(configurer);
    this.focus = focus;
  }

  @Override
  public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
    return new MainMenu(configurer);
  }

  @Override
  public void preWindowOpen() {
    IWorkbenchWindowConfigurer window = getWindowConfigurer();
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    double share = screen.height > SMALL_SCREEN_HEIGHT ? SHARE_OF_SCREEN : 1;
    window.setInitialSize(
        new Point(
            Math.min(LARGEST.x, (int) (screen.width * share)),
            Math.min(LARGEST.y, (int) (screen.height * share))));
    window.setTitle(PRODUCT);
    window.setShowProgressIndicator(true);
    window.setShowPerspectiveBar(false);
    // Text editors hand it the drags that they do not take, and fail if there is none.
    window.configureEditorAreaDropListener(new DropTargetAdapter());
  }

  @Override
  public void postWindowOpen() {
    focus.onProjectChange(getWindowConfigurer().getWindow().getShell(), this::showTitle);
    showTitle();
  }

  private void showTitle() {
    getWindowConfigurer()
        .setTitle(
            focus.session().map(session -> session.resource().getName() + " - ").orElse("")
                + PRODUCT);
  }
}
