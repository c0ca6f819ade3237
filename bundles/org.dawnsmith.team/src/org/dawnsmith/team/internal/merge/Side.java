package org.dawnsmith.team.internal.merge;

import java.util.Locale;

/** One of the two lines of work in a merge, as Git names them. */
public enum Side {
  OURS,
  THEIRS;

  public Side other() {
    return this == OURS ? THEIRS : OURS;
  }

  /** The one of two things that is this side's. */
  public <T> T of(T ours, T theirs) {
    return this == OURS ? ours : theirs;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
