package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The tokens of a text, numbered from 0 and kept in flat arrays. The last is the end of the file.
 */
public final class Tokens {
  private static final TokenKind[] KINDS = TokenKind.values();
  private final String text;
  private final List<Span> comments = new ArrayList<>();
  private byte[] kinds;
  private int[] starts;
  private int[] ends;
  private Object[] values;
  private int count;
  private @Nullable SyntaxError error;
  private int errorToken = Integer.MAX_VALUE;

  Tokens(String text) {
    this.text = text;
    int capacity = text.length() / 4 + 8;
    kinds = new byte[capacity];
    starts = new int[capacity];
    ends = new int[capacity];
    values = new Object[capacity];
  }

  public static Tokens of(String text) {
    return new Lexer(text).run();
  }

  public String text() {
    return text;
  }

  public int count() {
    return count;
  }

  /** There is only the end of the file before the first token and after the last. */
  public TokenKind kind(int token) {
    return token >= 0 && token < count ? KINDS[kinds[token]] : TokenKind.END_OF_FILE;
  }

  public int start(int token) {
    return starts[token];
  }

  public int end(int token) {
    return ends[token];
  }

  public Span span(int token) {
    return span(token, token);
  }

  public Span span(int first, int last) {
    return new Span(starts[first], Math.max(starts[first], ends[Math.max(last, 0)]));
  }

  public String source(int first, int last) {
    Span span = span(first, last);
    return text.substring(span.start(), span.end());
  }

  /** A name's text; a {@code Long} or a {@code Double}; or a string's bytes, one to a character. */
  public Object value(int token) {
    return values[token];
  }

  public String name(int token) {
    return values[token].toString();
  }

  public List<Span> comments() {
    return comments;
  }

  /** The last token that starts before an offset, or -1. */
  public int before(int offset) {
    int found = Arrays.binarySearch(starts, 0, count, offset);
    return found >= 0 ? found - 1 : -found - 2;
  }

  /** The name or literal that a caret at the offset touches, or -1. */
  public int wordAt(int offset) {
    for (int token : new int[] {before(offset + 1), before(offset)}) {
      TokenKind kind = kind(token);
      if ((kind == TokenKind.NAME || kind == TokenKind.NUMBER || kind == TokenKind.STRING)
          && span(token).touches(offset)) {
        return token;
      }
    }
    return -1;
  }

  /** The place in {@link #comments} of the last one that starts before an offset, or -1. */
  public int commentBefore(int offset) {
    int found =
        Collections.binarySearch(
            comments, new Span(offset, offset), Comparator.comparingInt(Span::start));
    return found >= 0 ? found - 1 : -found - 2;
  }

  @Nullable
  SyntaxError error() {
    return error;
  }

  /** The token that {@link #error} is in; past every token if there is none. */
  int errorToken() {
    return errorToken;
  }

  void add(TokenKind kind, int start, int end, Object value) {
    if (count == kinds.length) {
      kinds = Arrays.copyOf(kinds, 2 * count);
      starts = Arrays.copyOf(starts, 2 * count);
      ends = Arrays.copyOf(ends, 2 * count);
      values = Arrays.copyOf(values, 2 * count);
    }
    kinds[count] = (byte) kind.ordinal();
    starts[count] = start;
    ends[count] = end;
    values[count++] = value;
  }

  /** Notes a fault in the token that is added next, unless there has been one. */
  void fail(int start, int end, String message) {
    if (error == null) {
      error = new SyntaxError(new Span(start, end), message);
      errorToken = count;
    }
  }
}
