package org.dawnsmith.core.internal;

import java.util.Collection;
import java.util.Optional;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
  private static final int MAX_EDITS = 2;

  private Spelling() {}

  public static Optional<String> closest(String name, Collection<String> known) {
    String best = null;
    int limit = Math.min(MAX_EDITS, name.length() / 2);
    for (String candidate : known) {
      int edits = distance(name, candidate, limit);
      if (edits <= limit) {
        best = candidate;
        limit = edits - 1;
      }
    }
    return Optional.ofNullable(best);
  }

  /** The edits from one to the other, ignoring case; any larger number if they exceed the limit. */
  private static int distance(String one, String other, int limit) {
    if (Math.abs(one.length() - other.length()) > limit) {
      return limit + 1;
    }
    int same = 0;
    while (same < Math.min(one.length(), other.length())
        && one.regionMatches(true, same, other, same, 1)) {
      same++;
    }
    if (same == one.length() || same == other.length()) {
      return Math.abs(one.length() - other.length());
    }
    if (limit == 0) {
      return 1;
    }
    String rest = one.substring(same + 1);
    String otherRest = other.substring(same + 1);
    return 1
        + Math.min(
            distance(rest, otherRest, limit - 1),
            Math.min(
                distance(one.substring(same), otherRest, limit - 1),
                distance(rest, other.substring(same), limit - 1)));
  }
}
