package org.dawnsmith.authoring.internal.reading;

import java.util.stream.DoubleStream;

/**
 * Walks through one statement of an OBJ file. It reads numbers where they lie, since making a
 * string of each took longer than all the rest of an import.
 */
final class ObjWords {
  /** A double holds every number of this many digits exactly. */
  private static final int EXACT_DIGITS = 15;

  private static final int MOST_INDEX_DIGITS = 9;
  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> 10 * power).limit(EXACT_DIGITS + 1).toArray();

  private final String line;
  private int at;

  ObjWords(String line) {
    this.line = line;
  }

  /** Moves to the next word, if there is one. */
  boolean hasNext() {
    while (at < line.length() && line.charAt(at) == ' ') {
      at++;
    }
    return at < line.length();
  }

  /** Empty at the end of the line. */
  String word() {
    hasNext();
    int start = at;
    while (!isAtEndOfWord()) {
      at++;
    }
    return line.substring(start, at);
  }

  String rest() {
    return line.substring(at).strip();
  }

  /**
   * @throws NumberFormatException if the next word is no number, or there is none
   */
  float number() {
    hasNext();
    int start = at;
    boolean isNegative = skip('-');
    int first = at;
    long digits = digitsAfter(0);
    int whole = at - first;
    int decimals = 0;
    if (skip('.')) {
      int point = at;
      digits = digitsAfter(digits);
      decimals = at - point;
    }
    if (!isAtEndOfWord() || whole + decimals == 0 || whole + decimals > EXACT_DIGITS) {
      at = start;
      return Float.parseFloat(word());
    }
    float size = (float) (digits / POWERS_OF_TEN[decimals]);
    return isNegative ? -size : size;
  }

  /**
   * One of the indices of a face's corner.
   *
   * @throws NumberFormatException if none starts here
   */
  int index() {
    boolean isNegative = skip('-');
    int first = at;
    long size = digitsAfter(0);
    if (at == first || at - first > MOST_INDEX_DIGITS || !isAtEndOfWord() && !isAt('/')) {
      throw new NumberFormatException();
    }
    return (int) (isNegative ? -size : size);
  }

  /** Passes a slash, and tells whether an index follows it. */
  boolean hasFurtherIndex() {
    return skip('/') && !isAtEndOfWord() && !isAt('/');
  }

  private long digitsAfter(long earlier) {
    long value = earlier;
    for (; at < line.length(); at++) {
      int digit = line.charAt(at) - '0';
      if (digit < 0 || digit > 9) {
        break;
      }
      value = 10 * value + digit;
    }
    return value;
  }

  private boolean skip(char wanted) {
    boolean isThere = isAt(wanted);
    at += isThere ? 1 : 0;
    return isThere;
  }

  private boolean isAt(char wanted) {
    return at < line.length() && line.charAt(at) == wanted;
  }

  private boolean isAtEndOfWord() {
    return at == line.length() || line.charAt(at) == ' ';
  }
}
