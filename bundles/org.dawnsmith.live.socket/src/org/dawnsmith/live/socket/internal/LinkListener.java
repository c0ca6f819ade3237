package org.dawnsmith.live.socket.internal;

import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.RowKey;

/**
 * Hears from the link, on the link's own threads and under none of its locks. Each method must be
 * quick.
 */
public interface LinkListener {
  /** A line for the user about what the link did. */
  void note(String text);

  void problem(Problem problem);

  /** A game has connected and caught up, or is gone. */
  default void connectionChanged() {}

  /** The user has selected objects in the game. */
  default void selected(List<RowKey> objects) {}

  /** The game must be stopped, rebuilt and launched again to show what is saved. */
  default void restartNeeded() {}
}
