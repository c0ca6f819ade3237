package org.dawnsmith.packages.internal;

import java.util.Optional;
import java.util.function.Supplier;

/** A value that is computed when first asked for. A failure is not remembered. */
final class Once<T> {
  private final Supplier<T> compute;
  private volatile Optional<T> value = Optional.empty();

  Once(Supplier<T> compute) {
    this.compute = compute;
  }

  boolean isKnown() {
    return value.isPresent();
  }

  T get() {
    if (value.isEmpty()) {
      synchronized (this) {
        if (value.isEmpty()) {
          value = Optional.of(compute.get());
        }
      }
    }
    return value.orElseThrow();
  }
}
