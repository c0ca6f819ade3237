package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.steps.WrittenTable;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Warns of a flow's fact that waits for a kind of event which never reaches the flow. */
record FactEventCheck(Analysis facts, Evaluator.Role role, Lexicon lexicon, DiagnosticList report) {
  private static final int EVENT_PARAMETER = 2;

  void check(WrittenTable flow) {
    for (Expr fact : flow.list("facts").known()) {
      Expr observer =
          flow.literals().table(fact).flatMap(table -> table.get("observe")).orElse(fact);
      Expr source = flow.literals().resolve(observer);
      for (int token = source.first(); token <= source.last(); token++) {
        checkMention(token);
      }
    }
  }

  private void checkMention(int token) {
    Tokens tokens = facts.tokens();
    if (tokens.kind(token) != TokenKind.NAME
        || tokens.kind(token - 1) != TokenKind.DOT
        || !isEventKinds(token - 1)) {
      return;
    }
    String callback = Callback.EVENT_PREFIX + tokens.name(token).toLowerCase(Locale.ROOT);
    if (facts.members().api().callbacks().containsKey(callback) && isDropped(callback)) {
      report.warn(
          tokens.span(token),
          "this fact never sees such an event, since no "
              + callback
              + " passes it to the flow's 'handle'");
    }
  }

  private boolean isEventKinds(int dot) {
    return facts.tokens().source(dot - 1, dot - 1).equals("EventKind")
        || facts.at(dot) instanceof TableValue table && table.get("TIMER_ELAPSED") != null;
  }

  private boolean isDropped(String callback) {
    if (role != Evaluator.Role.CONTROLLER
        || !(facts.exports().value() instanceof TableValue program)
        || program.isOpen()
        || facts.excuses(callback) && program.get(callback) == null) {
      return lexicon.complete() && !lexicon.defines(callback) && !lexicon.mayCompose(callback);
    }
    return program.get(callback) == null
        || program.value(callback) instanceof Value.Function handler && keepsEvent(handler);
  }

  /** Whether a callback hands its event to nothing. */
  private boolean keepsEvent(Value.Function handler) {
    if (handler.parameters().contains("...") || !handler.location().file().equals(facts.file())) {
      return false;
    }
    Tokens tokens = facts.tokens();
    List<String> parameters = handler.parameters();
    Optional<Local> event =
        facts.chunk().locals().stream()
            .filter(local -> parameters.size() > EVENT_PARAMETER)
            .filter(local -> tokens.start(local.token()) > handler.location().span().start())
            .filter(local -> local.name().equals(parameters.get(EVENT_PARAMETER)))
            .findFirst();
    return event.isEmpty()
        || facts.chunk().names().stream()
            .filter(name -> name.local() == event.get())
            .map(name -> tokens.kind(name.first() + 1))
            .allMatch(next -> next == TokenKind.DOT || next == TokenKind.COLON);
  }
}
