package org.dawnsmith.live;

import org.dawnsmith.core.Refusal;

/** A way to reach a running game; contributed to {@code org.dawnsmith.live.transports}. */
public interface Transport {
  /**
   * Opens a connection. It runs off the UI thread, and does not wait for the game to answer.
   *
   * @throws Refusal if there is nothing to connect to, and the target does not ask to wait for it
   */
  Connection connect(LinkTarget target);
}
