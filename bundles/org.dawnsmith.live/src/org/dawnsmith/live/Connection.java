package org.dawnsmith.live;

/** An open link. After it is made, both methods run on one thread of the link service. */
public interface Connection extends AutoCloseable {
  /**
   * Keeps the link alive and takes in what the game has sent. It is called 10 to 30 times a second,
   * and must not wait for the game. A connection mends a broken link here by itself; one that
   * cannot answers {@link LinkStatus.State#ENDED}, and is then closed.
   */
  LinkStatus poll();

  @Override
  void close();
}
