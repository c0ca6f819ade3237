package org.dawnsmith.editing.operations;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.model.internal.GroupLimits;

/** Hands out names such as crate_11, counting on from the highest of each stem. */
final class NumberedNames {
  private static final Pattern NUMBERED = Pattern.compile("(?s)(.+?)(?:[_ ](\\d{1,6})| copy)?");

  /** Leaves room for any number. */
  private static final int LONGEST_STEM = GroupLimits.NAME_LENGTH - 10;

  private final Map<String, Integer> highest = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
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
    } while (taken.contains(name) || isTakenElsewhere.test(name));
    return name;
  }

  /** Notes that a name is in use, and returns its stem. */
  String take(String name) {
    taken.add(name);
    Matcher parts = NUMBERED.matcher(name);
    if (!parts.matches()) {
      return "object";
    }
    String stem = parts.group(1);
    if (stem.length() > LONGEST_STEM) {
      stem = stem.substring(0, stem.offsetByCodePoints(LONGEST_STEM, -1));
    }
    if (parts.group(2) instanceof String digits) {
      highest.merge(stem, Integer.parseInt(digits), Math::max);
    }
    return stem;
  }
}
