package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.Location;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Warns of what the game would refuse or never call in the table that a controller returns. */
record ProgramCheck(Analysis facts, DiagnosticList report) {
  private static final String REFUSED_KEY = "on_event";

  void check(ScriptChecks.Setting setting) {
    List<Value> returned = facts.returned();
    boolean noTable =
        returned.stream()
            .allMatch(
                value ->
                    value == Value.Plain.NIL
                        || value instanceof Value.Constant
                        || value instanceof Value.Function);
    if (noTable && facts.chunk().error().isEmpty() && setting.isRunByGame()) {
      report.warn(
          facts.tokens().span(Math.max(0, facts.tokens().count() - 2)),
          "a controller must return a table");
    }
    for (Value value : returned) {
      if (value instanceof TableValue program) {
        program.entries().forEach((key, entry) -> checkEntry(key.toString(), entry));
      }
    }
  }

  private void checkEntry(String key, TableValue.Entry entry) {
    if (!key.startsWith("on_") || !entry.location().file().equals(facts.file())) {
      return;
    }
    Span span = entry.location().span();
    Map<String, Callback> callbacks = facts.members().api().callbacks();
    Callback callback = callbacks.get(key);
    if (key.equals(REFUSED_KEY)) {
      report.warn(
          span,
          "the game refuses a controller with the key 'on_event'; write one on_event_<name> for each event");
    } else if (callback == null) {
      if (!isUsedByScript(key, entry.location())) {
        report.unknown(span, key, "the game has no callback '" + key + "'", callbacks::keySet);
      }
    } else if (entry.value() instanceof Value.Constant || entry.value() instanceof TableValue) {
      report.warn(span, "the game refuses a controller whose '" + key + "' is not a function");
    } else if (!callback.isDelivered()) {
      report.warn(span, "the game accepts '" + key + "' but never calls it");
    }
  }

  private boolean isUsedByScript(String key, Location definition) {
    Tokens tokens = facts.tokens();
    return IntStream.range(1, tokens.count())
        .anyMatch(
            token ->
                (tokens.kind(token - 1) == TokenKind.DOT
                        || tokens.kind(token - 1) == TokenKind.COLON)
                    && tokens.value(token).equals(key)
                    && !tokens.span(token).equals(definition.span()));
  }
}
