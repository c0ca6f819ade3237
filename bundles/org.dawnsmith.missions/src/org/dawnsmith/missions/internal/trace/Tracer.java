package org.dawnsmith.missions.internal.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Stamps entries with the game's time, and hands them to the listeners. */
public final class Tracer {
  private final LongSupplier clock;
  private final List<Consumer<TraceEntry>> listeners = new ArrayList<>();
  private final Set<List<Object>> warned = new HashSet<>();

  public Tracer(LongSupplier clock) {
    this.clock = clock;
  }

  public void listen(Consumer<TraceEntry> listener) {
    listeners.add(listener);
  }

  public void add(
      TraceEntry.Kind kind,
      String name,
      String subject,
      Map<String, ?> values,
      Optional<SourceLine> at) {
    if (!listeners.isEmpty()) {
      var entry =
          new TraceEntry(
              clock.getAsLong(),
              kind,
              name,
              subject,
              Collections.unmodifiableSortedMap(new TreeMap<>(values)),
              at);
      listeners.forEach(listener -> listener.accept(entry));
    }
  }

  /** Says each thing once for each line. */
  public void warn(String sentence, Optional<SourceLine> at) {
    if (warned.add(List.of(sentence, at))) {
      add(TraceEntry.Kind.WARNING, sentence, "", Map.of(), at);
    }
  }
}
