package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * Parses statements, taking the tokens in the order that Lua does so that errors fall on its lines.
 */
final class StatementParser {
  private final Cursor cursor;
  private final Scopes scopes;
  private final ExpressionParser expressions;

  StatementParser(Cursor cursor, Scopes scopes) {
    this.cursor = cursor;
    this.scopes = scopes;
    expressions = new ExpressionParser(cursor, scopes, this);
  }

  List<Stat> file() {
    scopes.enterBlock();
    List<Stat> body = statements();
    while (cursor.kind() != TokenKind.END_OF_FILE) {
      cursor.failNear("there is no block to close");
      cursor.next();
      body.addAll(statements());
    }
    scopes.leaveBlock(cursor.at());
    return body;
  }

  List<Stat> statements() {
    var body = new ArrayList<Stat>();
    while (!isAtBlockEnd()) {
      int before = cursor.at();
      statement(body);
      if (cursor.at() == before) {
        cursor.next();
      }
    }
    return body;
  }

  void declareName(List<Local> into) {
    int token = cursor.name();
    if (token != Suffix.MISSING) {
      into.add(scopes.declare(token));
    }
  }

  private boolean isAtBlockEnd() {
    return switch (cursor.kind()) {
      case END, ELSE, ELSEIF, UNTIL, END_OF_FILE -> true;
      default -> false;
    };
  }

  private void statement(List<Stat> body) {
    cursor.enter();
    switch (cursor.kind()) {
      case SEMICOLON, BREAK -> cursor.next();
      case IF -> conditional(body);
      case WHILE -> body.add(whileLoop());
      case DO -> {
        int keyword = cursor.next();
        body.add(new Stat.Block(null, block()));
        cursor.close(TokenKind.END, keyword);
      }
      case FOR -> body.add(forLoop());
      case REPEAT -> body.add(repeatLoop());
      case FUNCTION -> body.add(function());
      case LOCAL -> body.add(local());
      case LABEL -> {
        cursor.next();
        cursor.name();
        cursor.expect(TokenKind.LABEL);
      }
      case RETURN -> body.add(returned());
      case GOTO -> {
        cursor.next();
        cursor.name();
      }
      default -> body.add(assignmentOrCall());
    }
    cursor.leave();
  }

  private List<Stat> block() {
    scopes.enterBlock();
    List<Stat> body = statements();
    scopes.leaveBlock(cursor.at());
    return body;
  }

  private void conditional(List<Stat> body) {
    int keyword = cursor.at();
    do {
      cursor.next();
      Expr condition = expressions.expression();
      cursor.expect(TokenKind.THEN);
      body.add(new Stat.Block(condition, block()));
    } while (cursor.kind() == TokenKind.ELSEIF);
    if (cursor.accept(TokenKind.ELSE)) {
      body.add(new Stat.Block(null, block()));
    }
    cursor.close(TokenKind.END, keyword);
  }

  private Stat whileLoop() {
    int keyword = cursor.next();
    Expr condition = expressions.expression();
    cursor.expect(TokenKind.DO);
    List<Stat> body = block();
    cursor.close(TokenKind.END, keyword);
    return new Stat.Block(condition, body);
  }

  private Stat repeatLoop() {
    int keyword = cursor.next();
    scopes.enterBlock();
    List<Stat> body = statements();
    cursor.close(TokenKind.UNTIL, keyword);
    Expr condition = expressions.expression();
    scopes.leaveBlock(cursor.at());
    return new Stat.Repeat(body, condition);
  }

  private Stat forLoop() {
    int keyword = cursor.next();
    scopes.enterBlock();
    int name = cursor.name();
    boolean numeric = cursor.kind() == TokenKind.ASSIGN;
    var variables = new ArrayList<Local>();
    if (name != Suffix.MISSING) {
      variables.add(scopes.declare(name));
    }
    while (!numeric && cursor.accept(TokenKind.COMMA)) {
      declareName(variables);
    }
    cursor.expect(numeric ? TokenKind.ASSIGN : TokenKind.IN);
    List<Expr> values = numeric ? range() : expressions.list();
    cursor.expect(TokenKind.DO);
    scopes.activate(variables);
    List<Stat> body = block();
    scopes.leaveBlock(cursor.at());
    cursor.close(TokenKind.END, keyword);
    return new Stat.For(variables, values, body);
  }

  private List<Expr> range() {
    var values = new ArrayList<>(List.of(expressions.expression()));
    cursor.expect(TokenKind.COMMA);
    values.add(expressions.expression());
    if (cursor.accept(TokenKind.COMMA)) {
      values.add(expressions.expression());
    }
    return values;
  }

  private Stat function() {
    int keyword = cursor.next();
    int name = cursor.name();
    if (name == Suffix.MISSING) {
      return new Stat.Evaluate(expressions.function(keyword, "", false));
    }
    Expr target = scopes.use(name);
    var fields = new ArrayList<Suffix>();
    while (cursor.kind() == TokenKind.DOT) {
      fields.add(expressions.field());
    }
    boolean method = cursor.kind() == TokenKind.COLON;
    if (method) {
      fields.add(expressions.field());
    }
    if (!fields.isEmpty()) {
      target = new Expr.Chain(name, cursor.previous(), target, fields);
    }
    Expr function =
        expressions.function(keyword, cursor.tokens().source(name, cursor.previous()), method);
    scopes.assign(target);
    return new Stat.Assign(List.of(target), List.of(function));
  }

  private Stat local() {
    cursor.next();
    int keyword = cursor.at();
    var locals = new ArrayList<Local>(2);
    if (cursor.accept(TokenKind.FUNCTION)) {
      declareName(locals);
      scopes.activate(locals);
      Expr function =
          expressions.function(keyword, locals.isEmpty() ? "" : locals.getFirst().name(), false);
      return new Stat.Declare(locals, List.of(function));
    }
    do {
      declareName(locals);
      if (!locals.isEmpty() && cursor.accept(TokenKind.LESS)) {
        cursor.name();
        cursor.expect(TokenKind.GREATER);
      }
    } while (cursor.accept(TokenKind.COMMA));
    List<Expr> values = cursor.accept(TokenKind.ASSIGN) ? expressions.list() : List.of();
    scopes.activate(locals);
    return new Stat.Declare(locals, values);
  }

  private Stat returned() {
    cursor.next();
    List<Expr> values =
        isAtBlockEnd() || cursor.kind() == TokenKind.SEMICOLON ? List.of() : expressions.list();
    cursor.accept(TokenKind.SEMICOLON);
    if (!isAtBlockEnd()) {
      cursor.failNear("a return must end its block, but there is more");
    }
    return new Stat.Return(values);
  }

  private Stat assignmentOrCall() {
    Expr first = expressions.chain();
    if (cursor.kind() != TokenKind.ASSIGN && cursor.kind() != TokenKind.COMMA) {
      if (!(first instanceof Expr.Chain chain
          && chain.suffixes().getLast() instanceof Suffix.Call)) {
        cursor.failNear("an assignment or a call is expected");
      }
      return new Stat.Evaluate(first);
    }
    var targets = new ArrayList<>(List.of(first));
    scopes.assign(first);
    while (cursor.accept(TokenKind.COMMA)) {
      targets.add(expressions.chain());
      scopes.assign(targets.getLast());
    }
    cursor.expect(TokenKind.ASSIGN);
    List<Expr> values = expressions.list();
    return new Stat.Assign(targets, values);
  }
}
