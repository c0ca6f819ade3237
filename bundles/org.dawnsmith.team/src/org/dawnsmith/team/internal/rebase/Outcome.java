package org.dawnsmith.team.internal.rebase;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a rebase made of one edit, name, group member, delta, asset or binding.
 *
 * @param key its KEY or TAG before the rebase
 * @param what such as "edit of Crate"
 * @param text where it went, or why it could not go
 */
public record Outcome(Status status, String key, String what, String text) {
  /** From best to worst. */
  public enum Status {
    /** It fits the new data as it is. */
    UNCHANGED,
    CARRIED,
    /** It stays in the project as it was, and a build refuses it. */
    LEFT,
    /** It is no longer in the project. */
    DROPPED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Such as "12 unchanged, 3 carried, 0 left, 0 dropped". */
  public static String summary(List<Outcome> outcomes) {
    return Stream.of(Status.values())
        .map(
            status ->
                outcomes.stream().filter(outcome -> outcome.status == status).count()
                    + " "
                    + status)
        .collect(Collectors.joining(", "));
  }

  public boolean needsAttention() {
    return status.compareTo(Status.LEFT) >= 0;
  }
}
