package org.dawnsmith.core.internal;

import java.util.Optional;
import java.util.function.Supplier;

/** A value that is made when first asked for, once. A failure is not remembered. */
public final class Lazy<T> {
  private final Supplier<T> maker;
  private volatile Optional<T> value = Optional.empty();

  public Lazy(Supplier<T> maker) {
    this.maker = maker;
  }

  public boolean isKnown() {
    return value.isPresent();
  }

  public T get() {
    // Not orElseGet: this runs for each object of a frame, and must allocate nothing.
    return value.isPresent() ? value.get() : make();
  }

  private synchronized T make() {
    if (value.isEmpty()) {
      value = Optional.of(maker.get());
    }
    return value.orElseThrow();
  }
}
