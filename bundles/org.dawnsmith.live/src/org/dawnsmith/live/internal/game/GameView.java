package org.dawnsmith.live.internal.game;

import java.util.function.Consumer;

/**
 * The ability of a connection to watch a game. Any thread may use it, and nothing waits for the
 * game.
 */
public interface GameView {
  GameState state();

  /**
   * Lends the latest rows, none if they are not fresh, to a reader that is quick and keeps no
   * reference.
   */
  void readPlacements(Consumer<Placements> reader);

  Questions questions();
}
