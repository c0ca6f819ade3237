package org.dawnsmith.missions.internal.testing;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.testing.TestResult.CodePlace;
import org.dawnsmith.missions.internal.trace.TraceEntry;

/** The trace of one game, in the forms in which tests read it. */
final class GameHistory {
  private static final int MOST_ENTRIES = 500_000;
  private static final int ENTRIES_OF_A_FAILURE = 1000;

  private final List<TraceEntry> entries = new ArrayList<>();

  void add(TraceEntry entry) {
    entries.add(entry);
  }

  void requireRoom() {
    if (entries.size() > MOST_ENTRIES) {
      throw new Refusal("the trace has grown past 500,000 lines");
    }
  }

  /** Requests finish in their order, so the results pair with them one by one. */
  List<Map<String, Object>> requests(Optional<String> call, Optional<String> subject) {
    Predicate<TraceEntry> fits = filter(call, Optional.empty());
    Iterator<TraceEntry> results = ofKind(TraceEntry.Kind.RESULT).filter(fits).iterator();
    var requests = new ArrayList<Map<String, Object>>();
    for (TraceEntry request : ofKind(TraceEntry.Kind.REQUEST).filter(fits).toList()) {
      Object outcome = results.hasNext() ? results.next().values().get("outcome") : "queued";
      if (subject.filter(key -> !concerns(request, key)).isPresent()) {
        continue;
      }
      requests.add(
          Map.of(
              "time",
              request.time() / 1000.0,
              "call",
              request.name(),
              "subject",
              request.subject(),
              "arguments",
              request.values(),
              "outcome",
              outcome));
    }
    return requests;
  }

  long count(TraceEntry.Kind kind, String call, Optional<String> subject) {
    return ofKind(kind).filter(filter(Optional.of(call), subject)).count();
  }

  List<Map<String, Object>> events(Optional<String> name, Optional<String> subject) {
    return ofKind(TraceEntry.Kind.EVENT)
        .filter(filter(name, subject))
        .map(
            event ->
                Map.of(
                    "time",
                    event.time() / 1000.0,
                    "name",
                    event.name(),
                    "subject",
                    event.subject(),
                    "fields",
                    event.values()))
        .toList();
  }

  List<String> warnings() {
    return ofKind(TraceEntry.Kind.WARNING).map(TraceEntry::name).toList();
  }

  TestResult.Failure failure(String message, List<CodePlace> stack, List<CodePlace> script) {
    int omitted = Math.max(0, entries.size() - ENTRIES_OF_A_FAILURE);
    List<TestResult.TraceLine> trace =
        entries.stream()
            .skip(omitted)
            .map(
                entry ->
                    new TestResult.TraceLine(
                        entry.text(), entry.at().map(at -> new CodePlace(at.file(), at.line()))))
            .toList();
    return new TestResult.Failure(message, stack, script, trace, omitted);
  }

  /** One request can switch several objects. */
  private static boolean concerns(TraceEntry request, String key) {
    return request.subject().equals(key)
        || request.values().get("with") instanceof List<?> others && others.contains(key);
  }

  private Stream<TraceEntry> ofKind(TraceEntry.Kind kind) {
    return entries.stream().filter(entry -> entry.kind() == kind);
  }

  private static Predicate<TraceEntry> filter(Optional<String> name, Optional<String> subject) {
    return entry ->
        name.map(entry.name()::equals).orElse(true)
            && subject.map(entry.subject()::equals).orElse(true);
  }
}
