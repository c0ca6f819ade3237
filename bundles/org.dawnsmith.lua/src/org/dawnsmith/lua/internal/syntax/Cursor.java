package org.dawnsmith.lua.internal.syntax;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;

/** The parser's place among the tokens, and the earliest error so far. */
final class Cursor {
  /** Lua allows 200 nested C calls, counts a level of syntax as one, and has used two by then. */
  private static final int MAX_DEPTH = 198;

  private static final int MAX_QUOTED = 40;

  private final Tokens tokens;
  private int at;
  private TokenKind kind;
  private int depth;
  private @Nullable SyntaxError error;

  Cursor(Tokens tokens) {
    this.tokens = tokens;
    kind = tokens.kind(0);
    error = tokens.error();
  }

  Tokens tokens() {
    return tokens;
  }

  Optional<SyntaxError> error() {
    return Optional.ofNullable(error);
  }

  int at() {
    return at;
  }

  int previous() {
    return at - 1;
  }

  TokenKind kind() {
    return kind;
  }

  /** Returns the token that it leaves. */
  int next() {
    int left = at;
    if (kind != TokenKind.END_OF_FILE) {
      kind = tokens.kind(++at);
    }
    return left;
  }

  boolean accept(TokenKind wanted) {
    boolean found = kind == wanted;
    if (found) {
      next();
    }
    return found;
  }

  void expect(TokenKind wanted) {
    if (!accept(wanted)) {
      failNear("'" + wanted.text() + "' expected");
    }
  }

  /** Expects the token that closes an earlier one, and returns whether it is there. */
  boolean close(TokenKind wanted, int opener) {
    if (accept(wanted)) {
      return true;
    }
    if (isFirstError(at)) {
      failNear(
          "'"
              + wanted.text()
              + "' expected (to close '"
              + tokens.kind(opener).text()
              + "' at line "
              + line(opener)
              + ")");
    }
    return false;
  }

  /** The token of the name that comes next, or {@link Suffix#MISSING}. */
  int name() {
    if (kind == TokenKind.NAME) {
      return next();
    }
    failNear("a name is expected");
    return Suffix.MISSING;
  }

  /**
   * Goes one level deeper. Beyond the limit the rest of the text is skipped, which ends the
   * recursion.
   */
  void enter() {
    if (++depth > MAX_DEPTH) {
      fail("the code is nested too deeply (limit is " + MAX_DEPTH + " levels)");
      at = tokens.count() - 1;
      kind = TokenKind.END_OF_FILE;
    }
  }

  void leave(int levels) {
    depth -= levels;
  }

  /** Slow: for the message of the first error only. */
  int line(int token) {
    return new Lines(tokens.text()).at(tokens.start(token));
  }

  boolean isFirstError(int token) {
    SyntaxError known = error;
    return known == null || token < known.token();
  }

  void failNear(String message) {
    if (isFirstError(at)) {
      String found = tokens.source(at, at).lines().findFirst().orElse("");
      fail(
          message
              + (kind == TokenKind.END_OF_FILE
                  ? " at the end of the file"
                  : " near '" + found.substring(0, Math.min(found.length(), MAX_QUOTED)) + "'"));
    }
  }

  void fail(String message) {
    failAt(at, message);
  }

  /** Lua names the line of the token that it has got to, even if the cause lies further back. */
  void failAt(int token, String message) {
    if (isFirstError(token)) {
      error = new SyntaxError(token, tokens.span(Math.min(token, tokens.count() - 1)), message);
    }
  }
}
