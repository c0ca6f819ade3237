package org.dawnsmith.ui.internal.application;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import org.dawnsmith.core.internal.IdeLaunch;
import org.dawnsmith.ui.internal.Injection;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/**
 * Runs the workbench. The {@code ide} command starts it, and acts on its exit code. Loading this
 * package does not activate the bundle, which would open the workspace before it is locked.
 */
@NonNullByDefault({})
public final class IdeApplication implements IApplication {
  private static volatile boolean isSwitching;

  /** Closes the workbench, to come back up in another workspace. */
  static void switchTo(Path workspace) {
    IdeLaunch.rememberWorkspace(workspace);
    isSwitching = true;
    isSwitching = PlatformUI.getWorkbench().restart();
  }

  @Override
  public Object start(IApplicationContext context) throws IOException {
    Location workspace = Platform.getInstanceLocation();
    if (!workspace.lock()) {
      System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, ""); // The command says why.
      return IdeLaunch.WORKSPACE_IN_USE;
    }
    // SWT reads it once, as it makes the display.
    URL style = FileLocator.toFileURL(context.getBrandingBundle().getEntry("css/gtk.css"));
    System.setProperty("org.eclipse.swt.internal.gtk.cssFile", style.getPath());
    Display display = PlatformUI.createDisplay();
    try {
      if (PlatformUI.createAndRunWorkbench(display, Injection.make(IdeAdvisor.class))
          != PlatformUI.RETURN_RESTART) {
        return EXIT_OK;
      }
      System.clearProperty(IApplicationContext.EXIT_DATA_PROPERTY); // It is for a native launcher.
      return isSwitching ? IdeLaunch.SWITCH_WORKSPACE : IdeLaunch.RESTART;
    } finally {
      display.dispose();
      workspace.release();
    }
  }

  @Override
  public void stop() {
    if (PlatformUI.isWorkbenchRunning()) {
      IWorkbench workbench = PlatformUI.getWorkbench();
      workbench.getDisplay().syncExec(workbench::close);
    }
  }
}
