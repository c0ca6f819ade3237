package org.dawnsmith.debug.internal.game;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToIde;
import org.dawnsmith.debug.internal.wire.ToIde.Topic;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.missions.internal.RequestOutcome;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.SourceLine;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.eclipse.jdt.annotation.Nullable;

/** Words a mission's trace and state for the IDE. */
final class TraceRows {
  /** The fields of events that scripts seldom read, which go last. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(".*(sequence|revision|generation|_bytes|_tick|_code|_id|_mask.*)|volume_.*");

  private TraceRows() {}

  static ToIde.Traced of(TraceEntry entry) {
    Map<String, Object> values = entry.values();
    return switch (entry.kind()) {
      case SCRIPT -> row(entry, Topic.SCRIPT, entry.name(), fields(values));
      case EVENT -> row(entry, Topic.EVENT, entry.name(), fields(values));
      case REQUEST -> row(entry, Topic.REQUEST, entry.name(), fields(values));
      case PLAYER -> row(entry, Topic.PLAYER, entry.name(), fields(values));
      case RESULT -> result(entry);
      case VARIABLE -> row(entry, Topic.VARIABLE, entry.name() + "_variable", only(values, ""));
      case TIMER -> row(entry, Topic.TIMER, entry.name() + "_timer", only(values, " ms"));
      case PHASE -> row(entry, Topic.PHASE, "set_phase", only(values, ""));
      case WARNING -> row(entry, Topic.WARNING, "warning", entry.name());
      case FAULT -> row(entry, Topic.FAULT, "error", entry.name());
    };
  }

  static ToIde.Faulted of(ScriptFault fault) {
    return new ToIde.Faulted(
        fault.message(),
        place(fault.at()),
        fault.traceback().stream()
            .map(frame -> new ToIde.Call(frame.function(), place(Optional.of(frame.at()))))
            .toList());
  }

  static ToIde.Kept of(MissionState state) {
    return new ToIde.Kept(
        state.phase(),
        state.variables().entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, variable -> text(variable.getValue()))),
        state.timers().entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, timer -> timer.getValue().deadline())));
  }

  /** A request that failed is a warning, so that no filter hides it. */
  private static ToIde.Traced result(TraceEntry entry) {
    Object outcome = entry.values().getOrDefault("outcome", "");
    return outcome.equals(RequestOutcome.TRANSPORT_STAGED.wireName())
        ? row(entry, Topic.RESULT, entry.name(), "sent")
        : row(
            entry,
            Topic.WARNING,
            entry.name(),
            outcome + (entry.values().get("reason") instanceof String why ? ": " + why : ""));
  }

  private static ToIde.Traced row(TraceEntry entry, Topic topic, String name, String details) {
    return new ToIde.Traced(entry.time(), topic, name, entry.subject(), details, place(entry.at()));
  }

  private static ScriptPlace place(Optional<SourceLine> at) {
    return at.map(line -> ScriptPlace.of(line.file(), line.line())).orElse(ScriptPlace.NOWHERE);
  }

  private static String only(Map<String, Object> values, String unit) {
    return values.values().stream().map(value -> text(value) + unit).collect(Collectors.joining());
  }

  private static String fields(Map<?, ?> values) {
    return values.entrySet().stream()
        .sorted(
            Comparator.comparing(
                field -> BOOKKEEPING.matcher(String.valueOf(field.getKey())).matches()))
        .map(field -> field.getKey() + " = " + bare(field.getValue()))
        .collect(Collectors.joining(", "));
  }

  /** An argument's strings are mostly keys and names, which a script writes without quotes. */
  private static String bare(@Nullable Object value) {
    return switch (value) {
      case List<?> items ->
          items.stream().map(TraceRows::bare).collect(Collectors.joining(", ", "{", "}"));
      case Map<?, ?> table -> "{" + fields(table) + "}";
      case null, default -> String.valueOf(value);
    };
  }

  private static String text(Object value) {
    return value instanceof String text ? '"' + text + '"' : value.toString();
  }
}
