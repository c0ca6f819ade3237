package org.dawnsmith.missions.internal.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionEvent;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.RequestOutcome;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.dawnsmith.missions.internal.trace.Tracer;

/** The requests that callbacks have left, in call order. Only the first can finish. */
final class RequestQueue {
  private static final long EXPIRES_AFTER = 60_000;
  private static final long CANCELED_AFTER = 15_000;

  private final RequestRules rules;
  private final ForcedOutcomes forced;
  private final Tracer trace;
  private final Consumer<MissionRequest> send;
  private final Consumer<MissionEvent> raise;
  private final Deque<MissionRequest> waiting = new ArrayDeque<>();
  private final Map<String, String> failures = new LinkedHashMap<>();
  private Optional<FirstTry> firstTry = Optional.empty();

  private record FirstTry(long time, Optional<RequestOutcome> forced) {}

  RequestQueue(
      RequestRules rules,
      ForcedOutcomes forced,
      Tracer trace,
      Consumer<MissionRequest> send,
      Consumer<MissionEvent> raise) {
    this.rules = rules;
    this.forced = forced;
    this.trace = trace;
    this.send = send;
    this.raise = raise;
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  List<String> failures() {
    return failures.entrySet().stream()
        .map(failure -> failure.getKey() + " (" + failure.getValue() + ")")
        .toList();
  }

  void add(MissionRequest request) {
    waiting.add(request);
  }

  /** For a new attempt, which never hears of the old one's requests. */
  void dropAll() {
    waiting.forEach(request -> record(request, RequestOutcome.REFUSED, "earlier_attempt"));
    waiting.clear();
  }

  /** For a client that has reloaded. */
  void cancelAll() {
    while (!waiting.isEmpty()) {
      finish(RequestOutcome.CANCELED, "client_reloaded");
    }
  }

  void finishHead(long now) {
    if (waiting.isEmpty()) {
      return;
    }
    MissionRequest head = waiting.element();
    FirstTry first = firstTry.orElseGet(() -> new FirstTry(now, forced.take(head)));
    firstTry = Optional.of(first);
    long waited = now - first.time;
    if (first.forced.orElse(null) instanceof RequestOutcome outcome) {
      if (waited >= patienceFor(outcome)) {
        finish(outcome, "forced");
      }
    } else if (!rules.mustWait(head)) {
      Optional<String> refusal = rules.refusalOf(head);
      finish(
          refusal.isPresent() ? RequestOutcome.REFUSED : RequestOutcome.TRANSPORT_STAGED,
          refusal.orElse(""));
    } else if (waited >= EXPIRES_AFTER) {
      finish(RequestOutcome.EXPIRED, "state_not_published");
    }
  }

  private static long patienceFor(RequestOutcome outcome) {
    return switch (outcome) {
      case EXPIRED -> EXPIRES_AFTER;
      case CANCELED -> CANCELED_AFTER;
      case TRANSPORT_STAGED, REFUSED -> 0;
    };
  }

  private void finish(RequestOutcome outcome, String reason) {
    MissionRequest request = waiting.remove();
    firstTry = Optional.empty();
    record(request, outcome, reason);
    String name = (request.call() + " " + request.subject()).strip();
    if (outcome != RequestOutcome.TRANSPORT_STAGED) {
      failures.put(name, reason);
    } else {
      failures.remove(name);
      send.accept(request);
      stagingOf(request).ifPresent(raise);
    }
    MissionEvent result =
        new MissionEvent(EventType.EFFECT_RESULT)
            .with("request_key", request.key())
            .with("outcome", outcome.wireName())
            .with("outcome_code", outcome.ordinal());
    request.effect().ifPresent(effect -> result.with("effect", effect));
    raise.accept(result);
  }

  private void record(MissionRequest request, RequestOutcome outcome, String reason) {
    trace.add(
        TraceEntry.Kind.RESULT,
        request.call(),
        request.subject(),
        reason.isEmpty()
            ? Map.of("outcome", outcome.wireName())
            : Map.of("outcome", outcome.wireName(), "reason", reason),
        request.at());
  }

  /** None for a request that finishes in the host. */
  private static Optional<MissionEvent> stagingOf(MissionRequest request) {
    return switch (request.call()) {
      case "select_state", "hold_spawn", "restart_checkpoint", "actor_command" -> Optional.empty();
      case "complete_mission", "lifetime.set" ->
          Optional.of(
              new MissionEvent(EventType.AUTH_STATE_TRANSPORT_STAGED)
                  .withDecimal("state_revision", request.key()));
      case "send_incident" ->
          Optional.of(
              new MissionEvent(EventType.INCIDENT_TRANSPORT_STAGED)
                  .withDecimal("incident_revision", request.key())
                  .with("incident_target", request.arguments().integer("target"))
                  .with("incident_extra_targets", 0)
                  .with("incident_selector_bytes", 0)
                  .with("incident_payload_bytes", request.arguments().integer("payload")));
      default ->
          Optional.of(
              new MissionEvent(EventType.SCRIPTABLE_OVERRIDE_TRANSPORT_STAGED)
                  .withDecimal("scriptable_revision", request.key()));
    };
  }
}
