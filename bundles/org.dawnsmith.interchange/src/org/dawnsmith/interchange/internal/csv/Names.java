package org.dawnsmith.interchange.internal.csv;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Keeps names as text on their way through a spreadsheet program. */
final class Names {
  /** What such a program would run, or turn into a number, a date or a truth value. */
  private static final Pattern NOT_TEXT =
      Pattern.compile("'*+(?:[=+@-].*|[.,]?\\d[\\d.,:/ %eE+-]*|(?i:true|false))", Pattern.DOTALL);

  private Names() {}

  /** With a leading apostrophe where one is needed. */
  static String guarded(String name) {
    return NOT_TEXT.matcher(name).matches() ? "'" + name : name;
  }

  /** The name in a cell, on one line. */
  static String unguarded(String cell) {
    String line = cell.replaceAll("[\\t\\r\\n]+", " ");
    return line.startsWith("'") && NOT_TEXT.matcher(line).matches() ? line.substring(1) : line;
  }

  /**
   * Whether a cell is what a code page makes of a name: other letters, or question marks, for all
   * that is not ASCII.
   */
  static boolean isDamaged(String name, String cell, boolean isUnicode) {
    return name.length() == cell.length()
        && IntStream.range(0, name.length())
            .allMatch(
                i ->
                    name.charAt(i) == cell.charAt(i)
                        || !isAscii(name.charAt(i))
                            && (cell.charAt(i) == '?' || !isUnicode && !isAscii(cell.charAt(i))));
  }

  static boolean isAscii(String text) {
    return text.chars().allMatch(Names::isAscii);
  }

  private static boolean isAscii(int character) {
    return character < 0x80;
  }
}
