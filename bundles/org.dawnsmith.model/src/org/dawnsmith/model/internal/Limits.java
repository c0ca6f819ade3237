package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.Validator;

/** Limits of the project format, which can tell from a change alone that they still hold. */
interface Limits extends Validator {
  /**
   * Given that they held before. True only if {@link #validate} would find no error afterwards;
   * false leaves the verdict, and its wording, to that.
   */
  boolean stillHold(Differences change);

  /** Whether a check passes for everything that is new or different. */
  static <K, V> boolean holdFor(List<Difference<K, V>> differences, Check<K, V> check) {
    var problems = new ArrayList<Problem>();
    for (Difference<K, V> difference : differences) {
      V value = difference.after();
      if (value != null) {
        check.run(difference.key(), value, problems::add);
      }
    }
    return problems.isEmpty();
  }

  /** The limits of one entry of a map. */
  interface Check<K, V> {
    void run(K key, V value, Consumer<Problem> problems);
  }
}
