package org.dawnsmith.live;

import java.util.List;
import java.util.Objects;

/**
 * A game's answer to {@link PackageReloader#reloadEntries}.
 *
 * @param reply whether the game has read the packages at all
 * @param fates one for each change, in their order; they count only if it has
 */
public record EntriesReply(ReloadReply reply, List<Fate> fates) {
  /** Keeps a copy of the list. */
  public EntriesReply {
    Objects.requireNonNull(reply, "reply");
    fates = List.copyOf(fates);
  }

  /** When a change is seen in the game. */
  public enum Shows {
    AT_ONCE,
    AT_NEXT_SPAWN,
    AT_NEXT_LOAD,
    AFTER_RESTART
  }

  /**
   * What became of one change.
   *
   * @param refusal why the game did not take it as it was sent, as a clause; empty if it did
   */
  public record Fate(Shows shows, String refusal) {
    /** Refuses null. */
    public Fate {
      Objects.requireNonNull(shows, "shows");
      Objects.requireNonNull(refusal, "refusal");
    }
  }
}
