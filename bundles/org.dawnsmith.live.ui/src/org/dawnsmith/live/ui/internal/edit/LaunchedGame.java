package org.dawnsmith.live.ui.internal.edit;

import java.util.concurrent.TimeUnit;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IStreamsProxy;
import org.eclipse.debug.core.model.RuntimeProcess;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A game's process, which is asked to end before its output is cut off. */
@NonNullByDefault({})
final class LaunchedGame extends RuntimeProcess {
  private static final long PATIENCE_SECONDS = 10;

  private LaunchedGame(ILaunch launch, Process process) {
    super(launch, process, "Process " + process.pid(), null);
  }

  /** Makes a process part of a launch. */
  static LaunchedGame add(ILaunch launch, Process process) {
    return new LaunchedGame(launch, process);
  }

  boolean is(ProcessHandle other) {
    return getSystemProcess() instanceof Process process && process.toHandle().equals(other);
  }

  /** We read the output ourselves. With a proxy, Eclipse would show it in a second console. */
  @Override
  protected IStreamsProxy createStreamsProxy() {
    return null;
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
