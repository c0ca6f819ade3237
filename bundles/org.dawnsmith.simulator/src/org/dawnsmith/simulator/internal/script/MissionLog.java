package org.dawnsmith.simulator.internal.script;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.dawnsmith.missions.internal.RequestOutcome;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.SourceLine;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.dawnsmith.simulator.internal.GameLog;
import org.eclipse.jdt.annotation.Nullable;

/** Words a mission's trace as the game's log would. */
final class MissionLog {
  private final Consumer<String> output;
  private final long activityRow;
  private final UnaryOperator<Path> originals;
  private int session;

  /** The line of a callback that runs, which holds only if no fault follows. */
  private Optional<String> uncommitted = Optional.empty();

  MissionLog(Consumer<String> output, long activityRow, UnaryOperator<Path> originals) {
    this.originals = originals;
    this.output = output;
    this.activityRow = activityRow;
  }

  void beginSession() {
    session++;
  }

  void add(TraceEntry entry) {
    Map<String, Object> values = entry.values();
    String details = (entry.name() + " " + entry.details()).strip();
    String place = entry.at().map(this::place).orElse("");
    if (entry.kind() == TraceEntry.Kind.FAULT && !"reload".equals(values.get("stage"))) {
      uncommitted = Optional.empty();
    }
    flush();
    switch (entry.kind()) {
      case SCRIPT -> script(entry);
      case EVENT -> hold("event", "on_event_" + (entry.name() + " " + entry.subject()).strip());
      case REQUEST -> write("intent", "queued", " " + details);
      case RESULT -> result(entry);
      case VARIABLE ->
          write(
              "variable",
              entry.name(),
              " " + entry.subject() + (values.isEmpty() ? "" : "=" + oneLine(values.get("value"))));
      case TIMER -> write("timer", entry.name(), " " + entry.details());
      case PHASE -> write("phase", "entered", " " + entry.details());
      case PLAYER -> write("player", entry.name(), (" " + entry.details()).stripTrailing());
      case WARNING -> write("warning", "noted", place + " text=" + GameLog.quoted(entry.name()));
      case FAULT ->
          write(
              oneLine(values.get("stage")),
              oneLine(values.get("result")),
              place + " error=\"" + values.get("error") + "\"");
    }
  }

  void addTraceback(ScriptFault fault) {
    for (ScriptFault.Frame frame : fault.traceback()) {
      write("traceback", "frame", place(frame.at()) + " in=" + GameLog.quoted(frame.function()));
    }
  }

  void flush() {
    uncommitted.ifPresent(output);
    uncommitted = Optional.empty();
  }

  void write(String stage, String result, String details) {
    output.accept(line(stage, result, details));
  }

  private void script(TraceEntry entry) {
    switch (entry.name()) {
      case "open" -> write("open", "ready", "");
      case "attempt" -> write("attempt", "begun", " " + entry.details());
      default -> hold(entry.name().substring("on_".length()), entry.name());
    }
  }

  private void result(TraceEntry entry) {
    String request = (" " + entry.name() + " " + entry.subject()).stripTrailing();
    Object outcome = entry.values().get("outcome");
    if (RequestOutcome.REFUSED.wireName().equals(outcome)) {
      write("intent_refused", oneLine(entry.values().get("reason")), request);
    } else {
      write("intent", oneLine(outcome), request);
    }
  }

  private String place(SourceLine at) {
    return " at="
        + GameLog.quoted(new SourceLine(originals.apply(at.file()), at.line()).toString());
  }

  private void hold(String stage, String callback) {
    uncommitted = Optional.of(line(stage, "committed", " callback=" + callback));
  }

  private String line(String stage, String result, String details) {
    return "ev=mission_script stage="
        + stage
        + " result="
        + result
        + " session="
        + session
        + " activity_row="
        + activityRow
        + details;
  }

  private static String oneLine(@Nullable Object value) {
    return String.valueOf(value).replaceAll("\\p{Cntrl}", " ");
  }
}
