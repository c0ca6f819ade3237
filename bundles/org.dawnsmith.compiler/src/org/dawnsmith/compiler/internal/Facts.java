package org.dawnsmith.compiler.internal;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** What has been worked out about one baseline, for all compiles over it. Thread-safe. */
final class Facts {
  private final Map<Object, Object> known = new ConcurrentHashMap<>();

  /** The work may ask for other facts, and two threads may both do it. */
  @SuppressWarnings("unchecked") // A key stands for one kind of work.
  <T> T get(Object key, Supplier<T> work) {
    Object fact = known.get(key);
    if (fact == null) {
      fact = Objects.requireNonNull(work.get());
      known.putIfAbsent(key, fact);
    }
    return (T) fact;
  }
}
