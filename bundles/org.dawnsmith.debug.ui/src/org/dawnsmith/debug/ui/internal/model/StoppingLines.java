package org.dawnsmith.debug.ui.internal.model;

import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.Set;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;

/** Finds where a script can stop. Lua never reports a line that holds no code of its own. */
public final class StoppingLines {
  private static final Set<TokenKind> IDLE =
      EnumSet.of(
          TokenKind.DO,
          TokenKind.ELSE,
          TokenKind.END,
          TokenKind.REPEAT,
          TokenKind.THEN,
          TokenKind.CLOSE_BRACE,
          TokenKind.CLOSE_BRACKET,
          TokenKind.CLOSE_PAREN,
          TokenKind.COMMA,
          TokenKind.SEMICOLON,
          TokenKind.END_OF_FILE);

  private StoppingLines() {}

  /**
   * The offset of the first code from the start of a line on. A line that ends with the head of a
   * function stands for the function's body: who marks it wants to stop at the call.
   */
  public static OptionalInt firstCode(String text, int lineStart) {
    Tokens tokens = Tokens.of(text);
    int token = 0;
    while (token < tokens.count()) {
      if (tokens.start(token) < lineStart || IDLE.contains(tokens.kind(token))) {
        token++;
      } else if (endsWithFunctionHead(tokens, token)) {
        token = lastOnLine(tokens, token) + 1;
      } else {
        return OptionalInt.of(tokens.start(token));
      }
    }
    return OptionalInt.empty();
  }

  private static boolean endsWithFunctionHead(Tokens tokens, int first) {
    int last = lastOnLine(tokens, first);
    int token = last - 1;
    while (token > first && isInHead(tokens.kind(token))) {
      token--;
    }
    return tokens.kind(last) == TokenKind.CLOSE_PAREN
        && token >= first
        && tokens.kind(token) == TokenKind.FUNCTION;
  }

  private static boolean isInHead(TokenKind kind) {
    return switch (kind) {
      case NAME, DOT, COLON, COMMA, DOTS, OPEN_PAREN -> true;
      default -> false;
    };
  }

  private static int lastOnLine(Tokens tokens, int first) {
    int last = first;
    while (last + 1 < tokens.count()
        && tokens.kind(last + 1) != TokenKind.END_OF_FILE
        && tokens
            .text()
            .substring(tokens.start(last), tokens.start(last + 1))
            .chars()
            .noneMatch(letter -> letter == '\n' || letter == '\r')) {
      last++;
    }
    return last;
  }
}
