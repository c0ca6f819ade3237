package org.dawnsmith.team.internal.clashes;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One thing that two mods both want.
 *
 * @param key the object's KEY, the entry's TAG, the package id or the refused mod's id
 * @param mods their ids, in load order
 * @param winner whose version the game gets; empty if it gets both, or neither
 */
public record Clash(
    Kind kind, String key, List<String> mods, Optional<String> winner, String text) {
  /** From the most to the least serious. */
  public enum Kind {
    /** The game would hang with these mods together. */
    LOAD,
    /** The loader leaves a whole mod out. */
    REFUSED,
    PACKAGE,
    OBJECT,
    ENTRY;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether something of one mod does not reach the game. */
  public boolean losesWork() {
    return kind == Kind.LOAD || kind == Kind.REFUSED || winner.isPresent();
  }
}
