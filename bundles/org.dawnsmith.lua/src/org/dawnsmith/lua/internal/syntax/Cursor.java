package org.dawnsmith.lua.internal.syntax;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;

/** The parser's place among the tokens, and the earliest error so far. */
final class Cursor {
  static final String TOO_DEEP = "the code is nested too deeply (limit is about 200 levels)";

  /** Bounds the recursion. Lua itself gives up just before. */
  private static final int MAX_DEPTH = 200;

  private static final int MAX_QUOTED = 40;

  private final Tokens tokens;
  private int at;
  private TokenKind kind;
  private int depth;
  private @Nullable SyntaxError error;
  private int errorToken;

  Cursor(Tokens tokens) {
    this.tokens = tokens;
    kind = tokens.kind(0);
    error = tokens.error();
    errorToken = tokens.errorToken();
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
    if (isFirstError()) {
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
      fail(TOO_DEEP);
      at = tokens.count() - 1;
      kind = TokenKind.END_OF_FILE;
    }
  }

  void leave() {
    depth--;
  }

  /** Slow: for the message of the first error only. */
  private int line(int token) {
    return new Lines(tokens.text()).at(tokens.start(token));
  }

  private boolean isFirstError() {
    return at < errorToken;
  }

  private void fail(String message) {
    if (isFirstError()) {
      error = new SyntaxError(tokens.span(at), message);
      errorToken = at;
    }
  }

  void failNear(String message) {
    if (isFirstError()) {
      String found = tokens.source(at, at).lines().findFirst().orElse("");
      fail(
          message
              + (kind == TokenKind.END_OF_FILE
                  ? " at the end of the file"
                  : " near '" + found.substring(0, Math.min(found.length(), MAX_QUOTED)) + "'"));
    }
  }
}
