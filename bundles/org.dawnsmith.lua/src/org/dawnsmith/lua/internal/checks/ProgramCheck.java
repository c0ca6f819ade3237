package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.Location;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Warns of what the game would refuse or never call in a program. */
record ProgramCheck(Analysis facts, ScriptChecks.Setting setting, DiagnosticList report) {
  private static final String REFUSED_KEY = "on_event";
  private static final String NO_ROW =
      "'initial_state' must be a whole row of mission.states, or a table with a region_index";

  private static final String INITIAL_STATE = "initial_state";

  /** A module may build the program, so the keys of every table are held to the game's. */
  void checkKey(Analysis.Key key) {
    String name = key.name();
    Lexicon lexicon = setting.lexicon();
    if (name.equals(INITIAL_STATE) && isStateNumber(key.token())) {
      report.warn(facts.tokens().span(key.token()), NO_ROW);
    }
    boolean event = name.startsWith(Callback.EVENT_PREFIX);
    if (name.length() < "onload".length()
        || !(event || name.contains("_") || key.value().likely() instanceof Value.Function)
        || lexicon.reads(name)) {
      return;
    }
    List<String> known = programKeys();
    Optional<String> meant = Spelling.closest(name, known);
    boolean slip =
        meant
            .filter(it -> it.length() > "on_start".length() || !lexicon.mayCompose(name))
            .isPresent();
    if (!known.contains(name) && (slip || event && !lexicon.mayCompose(name))) {
      warnUnknown(facts.tokens().span(key.token()), name);
    }
  }

  /** Whether the value after a key comes from {@code mission.State}. */
  private boolean isStateNumber(int key) {
    Tokens tokens = facts.tokens();
    int last = key + 2;
    while (tokens.kind(last + 1) == TokenKind.DOT) {
      last += 2;
    }
    return tokens.kind(key + 1) == TokenKind.ASSIGN
        && last > key + 2
        && tokens.source(last - 2, last - 2).equals("State")
        && facts.at(last - 1) instanceof TableValue table
        && table.isSdk();
  }

  private List<String> programKeys() {
    MissionApi api = facts.members().api();
    return Stream.concat(api.callbacks().keySet().stream(), api.program().stream().map(Type::name))
        .toList();
  }

  private void warnUnknown(Span span, String key) {
    String what = key.startsWith("on_") ? "callback" : "program field";
    report.unknown(span, key, "the game has no " + what + " '" + key + "'", this::programKeys);
  }

  /** The table that a controller returns is known to be the program. */
  void checkReturned() {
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
    if (!entry.location().file().equals(facts.file())) {
      return;
    }
    Span span = entry.location().span();
    if (key.equals(INITIAL_STATE)) {
      checkInitialState(entry.value(), span);
      return;
    }
    if (!key.startsWith("on_")) {
      if (Spelling.closest(key, programKeys()).filter(it -> !it.equals(key)).isPresent()
          && !isUsedByScript(key, entry.location())) {
        warnUnknown(span, key);
      }
      return;
    }
    Map<String, Callback> callbacks = facts.members().api().callbacks();
    Callback callback = callbacks.get(key);
    if (key.equals(REFUSED_KEY)) {
      report.warn(
          span,
          "the game refuses a controller with the key 'on_event'; write one on_event_<name> for each event");
    } else if (callback == null) {
      if (!isUsedByScript(key, entry.location())) {
        warnUnknown(span, key);
      }
    } else if (entry.value() instanceof Value.Constant || entry.value() instanceof TableValue) {
      report.warn(span, "the game refuses a controller whose '" + key + "' is not a function");
    } else if (!callback.isDelivered()) {
      report.warn(span, "the game accepts '" + key + "' but never calls it");
    }
  }

  private void checkInitialState(Value value, Span span) {
    if (value instanceof Value.Constant || value instanceof Value.Function) {
      report.warn(span, NO_ROW);
    } else if (value instanceof TableValue table && !table.isSdk()) {
      List<String> known = List.of("region_index", "spawn_set_hash", "omit");
      List<String> others = table.names().stream().filter(name -> !known.contains(name)).toList();
      for (String name : others) {
        if (table.get(name) instanceof TableValue.Entry entry
            && entry.location().file().equals(facts.file())
            && Spelling.closest(name, known).isPresent()) {
          report.unknown(
              entry.location().span(),
              name,
              "'initial_state' has no field '" + name + "'",
              () -> known);
        }
      }
      if (others.isEmpty()
          && !table.isOpen()
          && table.get("region_index") == null
          && !setting.lexicon().mayInject("region_index")) {
        report.warn(span, NO_ROW);
      }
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
