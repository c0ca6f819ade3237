package org.dawnsmith.live.memory.internal;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;

/** What a section said when it was last copied: a value, or the reason why it has none. */
final class Held<T> {
  interface Decoder<T> {
    /** Empty if the game has nothing to say. */
    Optional<T> decode() throws Invalid;
  }

  private final String name;
  private Optional<T> value = Optional.empty();
  private Optional<Problem> problem = Optional.empty();

  /**
   * @param name what the user knows the data as
   */
  Held(String name) {
    this.name = name;
  }

  void take(Decoder<T> decoder) {
    try {
      value = decoder.decode();
      problem = Optional.empty();
    } catch (Invalid invalid) {
      value = Optional.empty();
      problem = Optional.of(invalid.about(name));
    }
  }

  /** The value. Invalid data is reported each time, until the section reads cleanly. */
  Optional<T> get(List<Problem> problems) {
    if (problem.isPresent()) {
      problems.add(problem.get());
    }
    return value;
  }
}
