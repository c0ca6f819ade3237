package org.dawnsmith.lua.internal.syntax;

/** Reads one string in quotes. One that is not closed ends with its line. */
final class QuotedString {
  private static final String ESCAPES = "abfnrtv\\\"'";
  private static final String ESCAPED = "\007\b\f\n\r\t\013\\\"'";
  private static final int MAX_BYTE = 255;
  private static final int ASCII = 128;

  private final Tokens tokens;
  private final String text;
  private final StringBuilder bytes = new StringBuilder();
  private int at;

  private QuotedString(Tokens tokens, int start) {
    this.tokens = tokens;
    text = tokens.text();
    at = start + 1;
  }

  /** Adds the token that starts at an offset, and returns its end. */
  static int read(Tokens tokens, int start) {
    var string = new QuotedString(tokens, start);
    string.readUntil(tokens.text().charAt(start), start);
    tokens.add(TokenKind.STRING, start, string.at, string.bytes.toString());
    return string.at;
  }

  private int peek() {
    return at < text.length() ? text.charAt(at) : -1;
  }

  private boolean accept(char c) {
    boolean found = peek() == c;
    at += found ? 1 : 0;
    return found;
  }

  private void readUntil(char quote, int start) {
    while (!accept(quote)) {
      int c = peek();
      if (c < 0 || Lines.isBreak(c)) {
        tokens.fail(start, at, "unfinished string");
        return;
      } else if (c == '\\') {
        escape(at++);
      } else if (c < ASCII) {
        bytes.append(text.charAt(at++));
      } else {
        int end = text.offsetByCodePoints(at, 1);
        bytes.append(Bytes.of(text.substring(at, end)));
        at = end;
      }
    }
  }

  private void escape(int start) {
    int c = peek();
    if (ESCAPES.indexOf(c) >= 0) {
      bytes.append(ESCAPED.charAt(ESCAPES.indexOf(c)));
      at++;
    } else if (Lines.isBreak(c)) {
      bytes.append('\n');
      at = Lines.afterBreak(text, at);
    } else if (accept('z')) {
      while (Lexer.isSpace(peek())) {
        at++;
      }
    } else if (accept('x')) {
      bytes.append((char) digits(16, 2));
      require(at == start + "\\x00".length(), start, "hexadecimal digit expected");
    } else if (accept('u')) {
      codePoint(start);
    } else if (Lexer.isDigit(c)) {
      long value = digits(10, 3);
      require(value <= MAX_BYTE, start, "decimal escape too large");
      bytes.append((char) value);
    } else if (c >= 0) {
      tokens.fail(start, at + 1, "invalid escape sequence '\\" + (char) c + "'");
    }
  }

  private void codePoint(int start) {
    require(accept('{'), start, "missing '{' in \\u{xxxx}");
    int first = at;
    long value = digits(16, Integer.MAX_VALUE);
    require(at > first, start, "hexadecimal digit expected");
    require(value <= Integer.MAX_VALUE, start, "UTF-8 value too large");
    require(accept('}'), start, "missing '}' in \\u{xxxx}");
    appendUtf8(value);
  }

  /** Lua encodes surrogates and values beyond Unicode too, so the JDK's encoder will not do. */
  private void appendUtf8(long value) {
    if (value < ASCII) {
      bytes.append((char) value);
      return;
    }
    int trailing = (Long.SIZE - Long.numberOfLeadingZeros(value) - 2) / 5;
    bytes.append((char) ((0xFF80 >> trailing | value >> 6 * trailing) & MAX_BYTE));
    for (int i = trailing - 1; i >= 0; i--) {
      bytes.append((char) (0x80 | value >> 6 * i & 0x3F));
    }
  }

  private long digits(int radix, int most) {
    long value = 0;
    for (int i = 0;
        i < most
            && value <= Integer.MAX_VALUE
            && peek() < ASCII
            && Character.digit(peek(), radix) >= 0;
        i++) {
      value = value * radix + Character.digit(text.charAt(at++), radix);
    }
    return value;
  }

  private void require(boolean condition, int start, String message) {
    if (!condition) {
      tokens.fail(start, at, message);
    }
  }
}
