package org.dawnsmith.live.ui.internal.edit;

import java.util.concurrent.TimeUnit;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.RuntimeProcess;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A game's process, which is asked to end before its output is cut off. */
@NonNullByDefault({})
final class LaunchedGame extends RuntimeProcess {
  private static final long PATIENCE_SECONDS = 10;

  LaunchedGame(ILaunch launch, Process process, String name) {
    super(launch, process, name, null);
  }

  @Override
  public void terminate() throws DebugException {
    Process process = getSystemProcess();
    try {
      if (process != null
          && !(process.toHandle().destroy()
              && process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))) {
        super.terminate();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
