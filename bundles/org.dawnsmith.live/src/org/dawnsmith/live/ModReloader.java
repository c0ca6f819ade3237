package org.dawnsmith.live;

import org.dawnsmith.core.Refusal;

/**
 * A {@link Transport} that can have a game reload a mod's scripts, for {@code update}, {@code live
 * reload} and Update Running Game. It needs no open connection. Dawnsmith finds the game, then
 * writes the scripts into the installed mod, then asks for the reload.
 */
public interface ModReloader {
  /**
   * Finds the one game that the target means. It runs off the UI thread.
   *
   * @throws Refusal if none runs, or several do; nothing is written then
   */
  RunningGame findGame(LinkTarget target);
}
