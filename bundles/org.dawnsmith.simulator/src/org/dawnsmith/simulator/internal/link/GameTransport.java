package org.dawnsmith.simulator.internal.link;

import java.io.IOException;
import org.dawnsmith.core.Refusal;

/** The game's half of a transport of the live link. */
public interface GameTransport {
  String POINT = "org.dawnsmith.simulator.gameTransports";

  /**
   * Lets editors find a game that has loaded, until the result is closed.
   *
   * @throws Refusal if they cannot be told of it
   */
  Serving serve(ServedParts game);

  /** One game's link. All calls come on that game's thread. */
  interface Serving extends AutoCloseable {
    /** One frame's work, whether the game's time passes or not. */
    void frame();

    /** Called again and again while a script stands in the debugger, so it must run no script. */
    void frameInPause();

    /** Tells editors that the script stands in the debugger, until the result is run. */
    Runnable announcePause() throws IOException;

    @Override
    void close();
  }
}
