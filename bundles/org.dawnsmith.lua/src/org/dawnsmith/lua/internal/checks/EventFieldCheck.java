package org.dawnsmith.lua.internal.checks;

import java.util.List;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;

/**
 * Warns of a field of other events, in a function that is written as one event's callback. Any
 * other function may serve several kinds of event.
 */
record EventFieldCheck(Analysis facts, Lexicon lexicon, DiagnosticList report) {
  /** What stands before a third parameter, backwards. */
  private static final List<TokenKind> LEAD =
      List.of(
          TokenKind.COMMA, TokenKind.NAME, TokenKind.COMMA, TokenKind.NAME, TokenKind.OPEN_PAREN);

  void check(Expr.Name use) {
    Tokens tokens = facts.tokens();
    int token = use.first() + 2;
    if (!(use.local() instanceof Local local)
        || local.isReassigned()
        || tokens.kind(token - 1) != TokenKind.DOT && tokens.kind(token - 1) != TokenKind.COLON
        || tokens.kind(token) != TokenKind.NAME) {
      return;
    }
    String key = keyOfFunctionWithThird(local);
    String field = tokens.name(token);
    if (facts.members().api().callbacks().get(key) instanceof Callback callback
        && callback.event().orElse(null) instanceof Receiver event
        && event.complete()
        && event.find(field).isEmpty()
        && !facts.members().api().anyEvent().find(field).isEmpty()
        && !lexicon.reads(key)) {
      String longer =
          event.members().keySet().stream()
              .filter(name -> name.startsWith(field + "_"))
              .sorted()
              .findFirst()
              .map(name -> "; did you mean '" + name + "'?")
              .orElse("");
      report.warn(
          tokens.span(token),
          "the event of " + key + " has no '" + field + "', so this is nil" + longer);
    }
  }

  /** From {@code key = function(a, b, local)} or {@code function t.key(a, b, local)}; or empty. */
  private String keyOfFunctionWithThird(Local local) {
    Tokens tokens = facts.tokens();
    int token = local.token() - 1;
    for (TokenKind expected : LEAD) {
      if (tokens.kind(token--) != expected) {
        return "";
      }
    }
    if (tokens.kind(token) == TokenKind.FUNCTION && tokens.kind(token - 1) == TokenKind.ASSIGN) {
      token -= 2;
      if (tokens.kind(token - 1) == TokenKind.LOCAL) {
        return "";
      }
    } else if (tokens.kind(token - 1) != TokenKind.DOT) {
      return "";
    }
    return tokens.kind(token) == TokenKind.NAME ? tokens.name(token) : "";
  }
}
