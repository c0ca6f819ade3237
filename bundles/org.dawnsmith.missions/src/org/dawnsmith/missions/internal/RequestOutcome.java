package org.dawnsmith.missions.internal;

import java.util.Locale;

/** How a request ended, in the order of the game's codes. */
public enum RequestOutcome {
  /** Sent, which does not say that the client acted on it. */
  TRANSPORT_STAGED,
  REFUSED,
  EXPIRED,
  CANCELED;

  /** As scripts read it. */
  public String wireName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
