package org.dawnsmith.live;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.EntryChange;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A {@link RunningGame} that can also be told of changed package entries. Each method runs off the
 * UI thread and waits for the answer; a cancel should withdraw the command.
 */
public interface PackageReloader extends RunningGame {
  /**
   * Whether this game understands {@link #reloadEntries}. It is asked before anything is written,
   * and must change nothing in the game.
   *
   * @throws Refusal if the game is busy or exits
   */
  boolean takesEntries(String modId, List<EntryChange> changes, IProgressMonitor monitor);

  /**
   * Has the game read the mod's packages from its installation again, and take what it can.
   *
   * @param revision how many updates have written packages since the install
   * @throws Refusal if the game is busy, exits, or does not answer in time
   */
  EntriesReply reloadEntries(
      String modId, int revision, List<EntryChange> changes, IProgressMonitor monitor);

  /**
   * Has the game's launches land in the bubble that the player is in now.
   *
   * @throws Refusal if the game is busy, exits, or does not answer in time
   */
  ReloadReply returnToBubble(String modId, IProgressMonitor monitor);
}
