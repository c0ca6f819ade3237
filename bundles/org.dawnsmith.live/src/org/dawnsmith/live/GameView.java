package org.dawnsmith.live;

import java.util.function.Consumer;

/**
 * A {@link Connection} that mirrors its game, in the Live view, the map editor and {@code live
 * watch}. Both methods are called many times a second, on the UI thread among others, while the
 * link's thread polls. So they only hand out what the last poll took in. If one throws, the link
 * ends.
 */
public interface GameView {
  /** The world and the camera; {@link GameState#NONE} while the game is silent. */
  GameState state();

  /**
   * Lends the objects of the {@link #state}'s world to a reader, which is quick, changes nothing
   * and keeps no reference. Call it once, with no rows if the game is silent, and do not change the
   * rows until it returns: either fill a new {@link Placements} for each report, or hold a lock.
   */
  void readPlacements(Consumer<Placements> reader);
}
