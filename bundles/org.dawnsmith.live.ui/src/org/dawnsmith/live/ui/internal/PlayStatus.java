package org.dawnsmith.live.ui.internal;

import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkStatus.State;
import org.dawnsmith.live.ui.internal.edit.GameRuns;

/**
 * What the IDE says of the game, from the link and from what Run has done.
 *
 * @param word for the status bar
 */
record PlayStatus(String word, String summary) {
  static final String NOT_ATTACHED = "not attached";

  static PlayStatus of(Live live, GameRuns runs) {
    LinkStatus link = live.status();
    if (runs.isStarting()) {
      return new PlayStatus("starting", "Run is building and installing the mod");
    } else if (runs.isRunning() && link.state() == State.WAITING) {
      return new PlayStatus("running", "Run has launched the game. " + link.summary());
    } else if (runs.isRunning() && link.state() == State.ENDED) {
      return new PlayStatus(
          "running",
          "Run has launched the game" + (live.isAttached() ? "" : ". Attach to see its objects"));
    }
    return new PlayStatus(
        switch (link.state()) {
          case LIVE -> "live";
          case WAITING -> "waiting";
          case PAUSED -> "paused";
          case ENDED -> NOT_ATTACHED;
        },
        link.summary());
  }
}
