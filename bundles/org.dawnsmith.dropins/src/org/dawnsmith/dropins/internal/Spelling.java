package org.dawnsmith.dropins.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Suggests the name that a slip of the fingers was meant to be. */
final class Spelling {
  private static final int MOST_SLIPS = 2;

  private Spelling() {}

  static Optional<String> nearest(String typed, Collection<String> known) {
    return known.stream()
        .filter(name -> slips(typed, name) <= Math.min(MOST_SLIPS, name.length() / 2))
        .min(Comparator.comparingInt(name -> slips(typed, name)));
  }

  /** The edit distance, whatever the case. */
  private static int slips(String typed, String name) {
    String from = typed.toLowerCase(Locale.ROOT);
    String to = name.toLowerCase(Locale.ROOT);
    int[] above = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int[] row = new int[above.length];
      row[0] = i + 1;
      for (int j = 0; j < to.length(); j++) {
        int replaced = above[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        row[j + 1] = Math.min(replaced, Math.min(above[j + 1], row[j]) + 1);
      }
      above = row;
    }
    return above[to.length()];
  }
}
