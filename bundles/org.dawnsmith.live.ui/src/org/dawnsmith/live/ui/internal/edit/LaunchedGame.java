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

  private volatile boolean isStopped;

  private LaunchedGame(ILaunch launch, Process process) {
    super(launch, process, "Process " + process.pid(), null);
  }

  /** Makes a process part of a launch, and has the console tell of its end. */
  static LaunchedGame add(ILaunch launch, Process process, GameConsole console) {
    var game = new LaunchedGame(launch, process);
    process.onExit().thenRun(() -> console.say(game.ending(process.exitValue())));
    return game;
  }

  private String ending(int code) {
    if (isStopped) {
      return "The game was stopped";
    }
    return code == 0 ? "The game has ended" : "The game has ended with code " + code;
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
    isStopped = true;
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
