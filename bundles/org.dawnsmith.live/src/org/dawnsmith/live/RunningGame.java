package org.dawnsmith.live;

import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.IProgressMonitor;

/** A game that a {@link ModReloader} has found. */
public interface RunningGame {
  /** How messages call it within a sentence, such as "the game on the test rig". */
  String name();

  /**
   * Has the game read a mod's scripts from its installation again, and waits for the answer. It
   * runs off the UI thread. A cancel should withdraw the command.
   *
   * @throws Refusal if the game is busy, exits, or does not answer in time
   */
  ReloadReply reload(String modId, IProgressMonitor monitor);

  /**
   * Its process, if that is on this machine. The IDE then offers to restart it when a change needs
   * that.
   */
  default Optional<ProcessHandle> process() {
    return Optional.empty();
  }

  /** Whether it only stands in for the real game. */
  default boolean isSimulation() {
    return false;
  }
}
