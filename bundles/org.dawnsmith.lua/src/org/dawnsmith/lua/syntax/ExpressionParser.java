package org.dawnsmith.lua.syntax;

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
    } while (cursor.accept(Kind.COMMA));
    return values;
  }

  /** An expression whose operators all bind more tightly than the limit. */
  private Expr above(int limit) {
    cursor.enter();
    Expr result = operand();
    if (cursor.kind().priority() > limit) {
      var steps = new ArrayList<Expr.Step>(2);
      for (Kind operator = cursor.kind(); operator.priority() > limit; operator = cursor.kind()) {
        cursor.next();
        boolean toTheRight = operator == Kind.CONCAT || operator == Kind.POWER;
        steps.add(new Expr.Step(operator, above(operator.priority() - (toTheRight ? 1 : 0))));
      }
      result = new Expr.Operation(result.first(), cursor.previous(), result, steps);
    }
    cursor.leave(1);
    return result;
  }

  private Expr operand() {
    Kind kind = cursor.kind();
    return switch (kind) {
      case NUMBER, STRING, NIL, TRUE, FALSE -> new Expr.Literal(cursor.next());
      case NOT, MINUS, TILDE, LENGTH -> {
        int first = cursor.next();
        Expr operand = above(UNARY_PRIORITY);
        yield new Expr.Unary(first, cursor.previous(), kind, operand);
      }
      case DOTS -> {
        if (!scopes.allowsVararg()) {
          cursor.fail("cannot use '...' outside a vararg function");
        }
        yield new Expr.Vararg(cursor.next());
      }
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
    if (cursor.accept(Kind.NAME)) {
      return scopes.use(first);
    }
    if (cursor.accept(Kind.OPEN_PAREN)) {
      Expr inner = expression();
      cursor.close(Kind.CLOSE_PAREN, first);
      return new Expr.Paren(first, cursor.previous(), inner);
    }
    cursor.failNear("unexpected symbol");
    return new Expr.Missing(first);
  }

  private @Nullable Suffix suffix(boolean mustCall) {
    Kind kind = cursor.kind();
    if (kind == Kind.OPEN_PAREN || kind == Kind.OPEN_BRACE || kind == Kind.STRING) {
      return call();
    }
    if (mustCall) {
      cursor.failNear("function arguments expected");
    }
    if (kind == Kind.DOT || kind == Kind.COLON) {
      return field();
    }
    return kind == Kind.OPEN_BRACKET ? new Suffix.Index(cursor.at(), bracketed()) : null;
  }

  Suffix.Field field() {
    boolean colon = cursor.kind() == Kind.COLON;
    return new Suffix.Field(cursor.next(), cursor.name(), colon);
  }

  private Expr bracketed() {
    cursor.next();
    Expr key = expression();
    cursor.expect(Kind.CLOSE_BRACKET);
    return key;
  }

  private Suffix call() {
    int first = cursor.at();
    if (cursor.accept(Kind.STRING)) {
      return new Suffix.Call(first, first, List.of(new Expr.Literal(first)), true);
    }
    if (!cursor.accept(Kind.OPEN_PAREN)) {
      Expr table = table();
      return new Suffix.Call(
          first,
          table.last(),
          List.of(table),
          cursor.tokens().kind(table.last()) == Kind.CLOSE_BRACE);
    }
    List<Expr> arguments = cursor.kind() == Kind.CLOSE_PAREN ? List.of() : list();
    boolean closed = cursor.close(Kind.CLOSE_PAREN, first);
    return new Suffix.Call(first, cursor.previous(), arguments, closed);
  }

  private Expr table() {
    int first = cursor.next();
    var items = new ArrayList<Expr.Item>();
    boolean more = true;
    while (more && cursor.kind() != Kind.CLOSE_BRACE) {
      items.add(item());
      more = cursor.accept(Kind.COMMA) || cursor.accept(Kind.SEMICOLON);
      if (!more && isAtNamedItem()) {
        // Only the comma is missing.
        more = !cursor.close(Kind.CLOSE_BRACE, first);
      }
    }
    cursor.close(Kind.CLOSE_BRACE, first);
    return new Expr.Table(first, cursor.previous(), items);
  }

  private boolean isAtNamedItem() {
    return cursor.kind() == Kind.NAME && cursor.tokens().kind(cursor.at() + 1) == Kind.ASSIGN;
  }

  private Expr.Item item() {
    if (!isAtNamedItem() && cursor.kind() != Kind.OPEN_BRACKET) {
      return new Expr.Item(null, expression());
    }
    Expr key = cursor.kind() == Kind.NAME ? new Expr.Literal(cursor.next()) : bracketed();
    cursor.expect(Kind.ASSIGN);
    return new Expr.Item(key, expression());
  }

  /** The parameters and the body, after the keyword and any name. */
  Expr.Function function(int keyword, String name, boolean method) {
    scopes.enterFunction();
    int open = cursor.at();
    cursor.expect(Kind.OPEN_PAREN);
    var parameters = new ArrayList<Local>();
    if (method) {
      parameters.add(scopes.declare("self", open));
    }
    if (cursor.kind() != Kind.CLOSE_PAREN) {
      do {
        if (cursor.accept(Kind.DOTS)) {
          scopes.allowVararg();
        } else {
          statements.declareName(parameters);
        }
      } while (!scopes.allowsVararg() && cursor.accept(Kind.COMMA));
    }
    scopes.activate(parameters);
    cursor.expect(Kind.CLOSE_PAREN);
    boolean vararg = scopes.allowsVararg();
    List<Stat> body = statements.statements();
    int end = cursor.at();
    cursor.close(Kind.END, keyword);
    scopes.leaveFunction(end);
    return new Expr.Function(keyword, cursor.previous(), name, method, parameters, vararg, body);
  }
}
