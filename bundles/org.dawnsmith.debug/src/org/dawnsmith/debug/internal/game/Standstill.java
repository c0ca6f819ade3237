package org.dawnsmith.debug.internal.game;

/** What a game does on its thread for as long as its script is paused. */
public interface Standstill extends AutoCloseable {
  /**
   * Keeps the game's window and links alive for a moment, without touching the mission.
   *
   * @return false if the game is to end, so that the script must stop no more
   */
  boolean idle();

  @Override
  void close();
}
