package org.dawnsmith.lua.internal.syntax;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits a text into tokens. A malformed token is noted, and kept as what it most resembles. */
final class Lexer {
  private static final int ASCII = 128;
  private static final TokenKind[][] SYMBOLS =
      IntStream.range(0, ASCII)
          .mapToObj(
              c ->
                  Stream.of(TokenKind.values())
                      .filter(kind -> !kind.isKeyword() && kind.text().indexOf(c) == 0)
                      .toArray(TokenKind[]::new))
          .toArray(TokenKind[][]::new);
  private final String text;
  private final Tokens tokens;
  private int at;

  Lexer(String text) {
    this.text = text;
    tokens = new Tokens(text);
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isSpace(int c) {
    return c == ' ' || c >= '\t' && c <= '\r';
  }

  private static boolean isLetter(int c) {
    return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_';
  }

  /** Lua skips a file's first line if it starts with {@code #}, but counts the line's end. */
  static int codeStart(String text) {
    if (!text.startsWith("#")) {
      return 0;
    }
    return text.indexOf('\n') < 0 ? text.length() : text.indexOf('\n');
  }

  Tokens run() {
    at = codeStart(text);
    if (at > 0) {
      tokens.comments().add(new Span(0, at));
    }
    while (at < text.length()) {
      next(text.charAt(at));
    }
    tokens.add(TokenKind.END_OF_FILE, at, at, "");
    return tokens;
  }

  private int peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : -1;
  }

  private void next(char c) {
    if (isSpace(c)) {
      at++;
    } else if (isLetter(c)) {
      word();
    } else if (isDigit(c) || c == '.' && isDigit(peek(1))) {
      number();
    } else if (c == '"' || c == '\'') {
      at = QuotedString.read(tokens, at);
    } else if (c == '-' && peek(1) == '-') {
      comment();
    } else if (c == '[' && (peek(1) == '[' || peek(1) == '=')) {
      longString();
    } else {
      symbol(c);
    }
  }

  private void word() {
    int start = at;
    while (isLetter(peek(0)) || isDigit(peek(0))) {
      at++;
    }
    String word = text.substring(start, at);
    tokens.add(TokenKind.ofWord(word), start, at, word);
  }

  private void symbol(char c) {
    int start = at;
    for (TokenKind kind : SYMBOLS[c < ASCII ? c : 0]) {
      if (text.startsWith(kind.text(), at)) {
        at += kind.text().length();
        tokens.add(kind, start, at, "");
        return;
      }
    }
    at = text.offsetByCodePoints(at, 1);
    tokens.add(TokenKind.UNKNOWN, start, at, "");
  }

  /** Like Lua, takes all that might belong to a numeral and judges it afterwards. */
  private void number() {
    int start = at;
    boolean hex = peek(0) == '0' && Character.toLowerCase(peek(1)) == 'x';
    at += hex ? 2 : 1;
    for (int c = peek(0); isLetter(c) || isDigit(c) || c == '.'; c = peek(0)) {
      boolean signed =
          Character.toLowerCase(c) == (hex ? 'p' : 'e') && (peek(1) == '+' || peek(1) == '-');
      at += signed ? 2 : 1;
    }
    String numeral = text.substring(start, at);
    Number value = Numerals.parse(numeral);
    if (value == null) {
      tokens.fail(start, at, "malformed number near '" + numeral + "'");
    }
    tokens.add(TokenKind.NUMBER, start, at, value == null ? Long.valueOf(0) : value);
  }

  private void comment() {
    int start = at;
    at += 2;
    int level = bracketLevel();
    if (level >= 0) {
      skipBrackets(level, "comment");
    } else {
      while (at < text.length() && !Lines.isBreak(text.charAt(at))) {
        at++;
      }
    }
    tokens.comments().add(new Span(start, at));
  }

  private void longString() {
    int start = at;
    int level = bracketLevel();
    if (level < 0) {
      tokens.fail(start, start + 2, "invalid long string delimiter");
      symbol('[');
      return;
    }
    int end = skipBrackets(level, "string");
    String content = text.substring(start + level + 2, end).replaceAll("\r\n|\n\r|\r", "\n");
    tokens.add(
        TokenKind.STRING,
        start,
        at,
        Bytes.of(content.startsWith("\n") ? content.substring(1) : content));
  }

  /** The number of equals signs in the long bracket that opens here, or -1. */
  private int bracketLevel() {
    if (peek(0) != '[') {
      return -1;
    }
    int level = 0;
    while (peek(level + 1) == '=') {
      level++;
    }
    return peek(level + 1) == '[' ? level : -1;
  }

  /** Returns where the content ends. */
  private int skipBrackets(int level, String what) {
    String closer = "]" + "=".repeat(level) + "]";
    int end = text.indexOf(closer, at + level + 2);
    if (end < 0) {
      tokens.fail(
          at,
          text.length(),
          "unfinished long " + what + " (starting at line " + new Lines(text).at(at) + ")");
      at = text.length();
      return at;
    }
    at = end + closer.length();
    return end;
  }
}
