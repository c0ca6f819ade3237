package org.dawnsmith.loadcheck.internal;

import org.dawnsmith.packages.Tag;

/**
 * Something that a strict load met.
 *
 * @param matter equal for the same trouble in a game with mods and in that game without them
 * @param cause a sentence without its full stop
 */
public record LoadFinding(Kind kind, Tag subject, Object matter, String cause) {
  public enum Kind {
    /** The load fails, whichever lists the game really loads. */
    BROKEN,
    /** The load fails, if the game loads the lists that we take it to. */
    NOT_IN_MEMORY,
    /** The load goes on. */
    DOUBTFUL
  }

  /** Whether another finding is of the same trouble. */
  public boolean isAbout(LoadFinding other) {
    return kind == other.kind && matter.equals(other.matter);
  }

  public boolean failsTheLoad() {
    return kind != Kind.DOUBTFUL;
  }
}
