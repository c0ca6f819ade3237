package org.dawnsmith.editing.operations;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.model.internal.GroupLimits;

/** Hands out names such as crate_11, counting on from the highest of each stem. */
final class NumberedNames {
  private static final int MOST_DIGITS = 6;
  private static final String COPY = " copy";

  /** Leaves room for any number. */
  private static final int LONGEST_STEM = GroupLimits.NAME_LENGTH - 10;

  private final Map<String, Integer> highest = new HashMap<>();

  /** The names with more digits than count, which counting on could still reach. */
  private final Set<String> uncounted = new HashSet<>();

  private final Predicate<String> isTakenElsewhere;

  NumberedNames(Stream<String> names, Predicate<String> isTakenElsewhere) {
    this.isTakenElsewhere = isTakenElsewhere;
    names.forEach(this::take);
  }

  /** A free name with the stem of another. */
  String after(String like) {
    String stem = take(like);
    String name;
    do {
      int number = highest.merge(stem, 1, Integer::sum);
      name = stem + (number < 10 ? "_0" : "_") + number;
    } while (uncounted.contains(name) || isTakenElsewhere.test(name));
    return name;
  }

  /** Notes that a name is in use, and returns its stem. */
  String take(String name) {
    if (name.isEmpty()) {
      return "object";
    }
    // By hand, since each copy looks at every name of the project.
    int digits = name.length();
    while (digits > 0 && name.charAt(digits - 1) >= '0' && name.charAt(digits - 1) <= '9') {
      digits--;
    }
    int count = name.length() - digits;
    boolean isNumbered =
        count > 0
            && count <= MOST_DIGITS
            && digits > 1
            && "_ ".indexOf(name.charAt(digits - 1)) >= 0;
    String stem = name;
    if (isNumbered) {
      stem = name.substring(0, digits - 1);
    } else if (name.length() > COPY.length() && name.endsWith(COPY)) {
      stem = name.substring(0, name.length() - COPY.length());
    }
    if (stem.length() > LONGEST_STEM) {
      stem = stem.substring(0, stem.offsetByCodePoints(LONGEST_STEM, -1));
    }
    if (isNumbered) {
      highest.merge(stem, Integer.parseInt(name, digits, name.length(), 10), Math::max);
    } else if (count > MOST_DIGITS) {
      uncounted.add(name);
    }
    return stem;
  }
}
