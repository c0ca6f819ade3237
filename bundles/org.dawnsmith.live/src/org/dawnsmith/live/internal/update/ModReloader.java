package org.dawnsmith.live.internal.update;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.internal.game.GameProcess;
import org.eclipse.core.runtime.IProgressMonitor;

/** The ability of a transport to have a game reload a mod's scripts from its own disk. */
public interface ModReloader {
  enum Outcome {
    RELOADED,
    NOT_COMPLETED,
    INVALID,
    SCRIPTING_OFF,
    NOT_LOADED,
    COMPILE_ERROR,
    FAILED
  }

  /**
   * @param reloaded how many started missions now run new code
   * @param message the game's own words; may be empty, or cut short
   */
  record Reply(Outcome outcome, long reloaded, String message) {}

  /**
   * @throws Refusal unless exactly one game runs
   */
  GameProcess findGame(LinkTarget target);

  /**
   * Waits for the game's answer. A cancel withdraws the command.
   *
   * @throws Refusal if the game is busy, exits, or does not answer in time
   */
  Reply reload(GameProcess game, String modId, IProgressMonitor monitor);
}
