package org.dawnsmith.live;

import java.util.List;
import org.dawnsmith.core.Problem;

/**
 * How a link is doing.
 *
 * @param summary one line for the user
 * @param problems what is wrong now; each goes away when it no longer holds
 */
public record LinkStatus(State state, String summary, List<Problem> problems) {
  /** How far a link has come. */
  public enum State {
    /** There is no game yet, or it is silent. */
    WAITING,
    LIVE,
    /** Nothing is polled, because the IDE's window is minimised. */
    PAUSED,
    ENDED
  }

  public LinkStatus {
    problems = List.copyOf(problems);
  }

  /** A status with no problems. */
  public static LinkStatus of(State state, String summary) {
    return new LinkStatus(state, summary, List.of());
  }
}
