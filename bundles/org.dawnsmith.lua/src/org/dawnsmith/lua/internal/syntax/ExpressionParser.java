package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** Parses expressions. What is missing is noted and taken as read. */
final class ExpressionParser {
  private static final int UNARY_PRIORITY = 12;

  private final Cursor cursor;
  private final Scopes scopes;
  private final StatementParser statements;

  ExpressionParser(Cursor cursor, Scopes scopes, StatementParser statements) {
    this.cursor = cursor;
    this.scopes = scopes;
    this.statements = statements;
  }

  Expr expression() {
    return above(0);
  }

  List<Expr> list() {
    var values = new ArrayList<Expr>(2);
    do {
      values.add(expression());
    } while (cursor.accept(TokenKind.COMMA));
    return values;
  }

  /** An expression whose operators all bind more tightly than the limit. */
  private Expr above(int limit) {
    cursor.enter();
    Expr result = operand();
    if (cursor.kind().priority() > limit) {
      var steps = new ArrayList<Expr.Step>(2);
      for (TokenKind operator = cursor.kind();
          operator.priority() > limit;
          operator = cursor.kind()) {
        cursor.next();
        boolean toTheRight = operator == TokenKind.CONCAT || operator == TokenKind.POWER;
        steps.add(new Expr.Step(operator, above(operator.priority() - (toTheRight ? 1 : 0))));
      }
      result = new Expr.Operation(result.first(), cursor.previous(), result, steps);
    }
    cursor.leave();
    return result;
  }

  private Expr operand() {
    TokenKind kind = cursor.kind();
    return switch (kind) {
      case NUMBER, STRING, NIL, TRUE, FALSE -> new Expr.Literal(cursor.next());
      case NOT, MINUS, TILDE, LENGTH -> {
        int first = cursor.next();
        Expr operand = above(UNARY_PRIORITY);
        yield new Expr.Unary(first, cursor.previous(), kind, operand);
      }
      case DOTS -> new Expr.Vararg(cursor.next());
      case OPEN_BRACE -> table();
      case FUNCTION -> function(cursor.next(), "", false);
      default -> chain();
    };
  }

  Expr chain() {
    Expr head = primary();
    Suffix suffix = head instanceof Expr.Missing ? null : suffix(false);
    if (suffix == null) {
      return head;
    }
    var suffixes = new ArrayList<Suffix>(4);
    while (suffix != null) {
      suffixes.add(suffix);
      suffix = suffix(suffix instanceof Suffix.Field field && field.colon());
    }
    return new Expr.Chain(head.first(), cursor.previous(), head, suffixes);
  }

  private Expr primary() {
    int first = cursor.at();
    if (cursor.accept(TokenKind.NAME)) {
      return scopes.use(first);
    }
    if (cursor.accept(TokenKind.OPEN_PAREN)) {
      Expr inner = expression();
      cursor.close(TokenKind.CLOSE_PAREN, first);
      return new Expr.Paren(first, cursor.previous(), inner);
    }
    cursor.failNear("unexpected symbol");
    return new Expr.Missing(first);
  }

  private @Nullable Suffix suffix(boolean mustCall) {
    TokenKind kind = cursor.kind();
    if (kind == TokenKind.OPEN_PAREN || kind == TokenKind.OPEN_BRACE || kind == TokenKind.STRING) {
      return call();
    }
    if (mustCall) {
      cursor.failNear("function arguments expected");
    }
    if (kind == TokenKind.DOT || kind == TokenKind.COLON) {
      return field();
    }
    return kind == TokenKind.OPEN_BRACKET ? new Suffix.Index(cursor.at(), bracketed()) : null;
  }

  Suffix.Field field() {
    boolean colon = cursor.kind() == TokenKind.COLON;
    return new Suffix.Field(cursor.next(), cursor.name(), colon);
  }

  private Expr bracketed() {
    cursor.next();
    Expr key = expression();
    cursor.expect(TokenKind.CLOSE_BRACKET);
    return key;
  }

  private Suffix call() {
    int first = cursor.at();
    if (cursor.accept(TokenKind.STRING)) {
      return new Suffix.Call(first, first, List.of(new Expr.Literal(first)), true);
    }
    if (!cursor.accept(TokenKind.OPEN_PAREN)) {
      Expr table = table();
      return new Suffix.Call(
          first,
          table.last(),
          List.of(table),
          cursor.tokens().kind(table.last()) == TokenKind.CLOSE_BRACE);
    }
    List<Expr> arguments = cursor.kind() == TokenKind.CLOSE_PAREN ? List.of() : list();
    boolean closed = cursor.close(TokenKind.CLOSE_PAREN, first);
    return new Suffix.Call(first, cursor.previous(), arguments, closed);
  }

  private Expr table() {
    int first = cursor.next();
    var items = new ArrayList<Expr.Item>();
    boolean more = true;
    while (more && cursor.kind() != TokenKind.CLOSE_BRACE) {
      items.add(item());
      more = cursor.accept(TokenKind.COMMA) || cursor.accept(TokenKind.SEMICOLON);
      if (!more && isAtNamedItem()) {
        // Only the comma is missing.
        more = !cursor.close(TokenKind.CLOSE_BRACE, first);
      }
    }
    cursor.close(TokenKind.CLOSE_BRACE, first);
    return new Expr.Table(first, cursor.previous(), items);
  }

  private boolean isAtNamedItem() {
    return cursor.kind() == TokenKind.NAME
        && cursor.tokens().kind(cursor.at() + 1) == TokenKind.ASSIGN;
  }

  private Expr.Item item() {
    if (!isAtNamedItem() && cursor.kind() != TokenKind.OPEN_BRACKET) {
      return new Expr.Item(null, expression());
    }
    Expr key = cursor.kind() == TokenKind.NAME ? new Expr.Literal(cursor.next()) : bracketed();
    cursor.expect(TokenKind.ASSIGN);
    return new Expr.Item(key, expression());
  }

  /** The parameters and the body, after the keyword and any name. */
  Expr.Function function(int keyword, String name, boolean method) {
    scopes.enterBlock();
    int open = cursor.at();
    cursor.expect(TokenKind.OPEN_PAREN);
    var parameters = new ArrayList<Local>();
    if (method) {
      parameters.add(scopes.declare("self", open));
    }
    boolean vararg = false;
    if (cursor.kind() != TokenKind.CLOSE_PAREN) {
      do {
        if (cursor.accept(TokenKind.DOTS)) {
          vararg = true;
        } else {
          statements.declareName(parameters);
        }
      } while (!vararg && cursor.accept(TokenKind.COMMA));
    }
    scopes.activate(parameters);
    cursor.expect(TokenKind.CLOSE_PAREN);
    List<Stat> body = statements.statements();
    int end = cursor.at();
    cursor.close(TokenKind.END, keyword);
    scopes.leaveBlock(end);
    return new Expr.Function(keyword, cursor.previous(), name, method, parameters, vararg, body);
  }
}
