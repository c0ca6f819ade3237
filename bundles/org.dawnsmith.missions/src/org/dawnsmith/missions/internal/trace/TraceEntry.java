package org.dawnsmith.missions.internal.trace;

import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One thing that happened in a run.
 *
 * @param time of the game, in milliseconds
 * @param subject an SDK key, or the name of a variable or a timer; may be empty
 * @param values booleans, longs, doubles, strings, and lists and maps of these
 */
public record TraceEntry(
    long time,
    Kind kind,
    String name,
    String subject,
    SortedMap<String, Object> values,
    Optional<SourceLine> at) {
  /** What the name of an entry is. */
  public enum Kind {
    /** {@code open}, {@code on_start}, {@code on_load} or {@code attempt}. */
    SCRIPT,
    /** An event whose callback is about to run. */
    EVENT,
    /** The method that was called. */
    REQUEST,
    /** The method again, with an {@code outcome} and perhaps a {@code reason}. */
    RESULT,
    /** {@code set} or {@code clear}. */
    VARIABLE,
    /** {@code start} or {@code cancel}. */
    TIMER,
    /** {@code set}. */
    PHASE,
    /** What the player did. */
    PLAYER,
    /** A sentence on something that the game lets pass, and that is probably a mistake. */
    WARNING,
    /** The message of an error, with its {@code stage} and {@code result}. */
    FAULT
  }

  /** The subject and the values, on one line. */
  public String details() {
    return Stream.concat(
            Stream.of(subject).filter(text -> !text.isEmpty()),
            values.entrySet().stream().map(Object::toString))
        .collect(Collectors.joining(" "))
        .replaceAll("\\p{Cntrl}", " ");
  }

  /** All of it but the place, on one line. */
  public String text() {
    return String.format(
            Locale.ROOT,
            "%8.3f %-8s %s %s",
            time / 1000.0,
            kind.name().toLowerCase(Locale.ROOT),
            name.replaceAll("\\p{Cntrl}", " "),
            details())
        .stripTrailing();
  }
}
