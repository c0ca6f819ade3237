package org.dawnsmith.lua.internal.syntax;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The lines of a text as Lua counts them: CR and LF together, in either order, are one break. */
public final class Lines {
  private final String text;
  private final int[] starts;

  public Lines(String text) {
    this.text = text;
    IntStream.Builder found = IntStream.builder().add(0);
    int at = 0;
    while (at < text.length()) {
      if (isBreak(text.charAt(at))) {
        at = afterBreak(text, at);
        found.add(at);
      } else {
        at++;
      }
    }
    starts = found.build().toArray();
  }

  static boolean isBreak(int c) {
    return c == '\n' || c == '\r';
  }

  static int afterBreak(String text, int at) {
    boolean pair =
        at + 1 < text.length()
            && isBreak(text.charAt(at + 1))
            && text.charAt(at + 1) != text.charAt(at);
    return at + (pair ? 2 : 1);
  }

  /** The line of an offset, from 1. */
  public int at(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Where a line is, without the space around it. One past the end stands for the last. */
  Span span(int line) {
    int index = Math.min(line, starts.length) - 1;
    int start = starts[index];
    int end = index + 1 < starts.length ? starts[index + 1] : text.length();
    while (end > start && Lexer.isSpace(text.charAt(end - 1))) {
      end--;
    }
    while (start < end && Lexer.isSpace(text.charAt(start))) {
      start++;
    }
    return new Span(start, end);
  }

  /** The text of a line, without the space around it. */
  public String text(int line) {
    return text.substring(starts[line - 1], line < starts.length ? starts[line] : text.length())
        .strip();
  }
}
