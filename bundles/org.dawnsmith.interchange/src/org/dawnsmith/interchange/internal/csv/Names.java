package org.dawnsmith.interchange.internal.csv;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Keeps names as text on their way through a spreadsheet program. */
final class Names {
  private static final Pattern FORMULA_OR_TRUTH =
      Pattern.compile(
          "[=+@-].*|true|false|wahr|falsch|vrai|faux", Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

  private static final Pattern NUMERIC = Pattern.compile("[.,]?\\d[\\d.,:/ %eE+-]*");

  /** The words that a number, a date or a time can have, in English and German. */
  private static final Pattern WORDS_OF_VALUES =
      Pattern.compile(
          "jan(?:uary?)?|feb(?:ruary?)?|march|m\u00E4rz|m[a\u00E4]r|mrz|apr(?:il)?|ma[iy]|jun[ei]?|jul[iy]?"
              + "|aug(?:ust)?|sept?(?:ember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?"
              + "|(?<=\\d ?)(?:[ap]m?|e|t)",
          Pattern.CASE_INSENSITIVE);

  private Names() {}

  /** With a leading apostrophe where one is needed. */
  static String guarded(String name) {
    return isNotText(name) ? "'" + name : name;
  }

  /** The name in a cell, on one line. */
  static String unguarded(String cell) {
    String line = cell.replaceAll("[\\t\\r\\n]+", " ");
    return line.startsWith("'") && isNotText(line) ? line.substring(1) : line;
  }

  /** Whether such a program would run it, or turn it into a number, a date or a truth value. */
  private static boolean isNotText(String name) {
    String bare = name.replaceFirst("^'++", "");
    return FORMULA_OR_TRUTH.matcher(bare).matches()
        || NUMERIC.matcher(bare).matches()
        || bare.chars().anyMatch(Character::isDigit)
            && WORDS_OF_VALUES.matcher(bare).replaceAll("").chars().noneMatch(Character::isLetter);
  }

  /** Whether a cell is a name with question marks for the letters that a code page lacks. */
  static boolean isDamaged(String name, String cell) {
    return name.length() == cell.length()
        && IntStream.range(0, name.length())
            .allMatch(
                i ->
                    name.charAt(i) == cell.charAt(i)
                        || !isAscii(name.charAt(i)) && cell.charAt(i) == '?');
  }

  static boolean isAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (!isAscii(text.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isAscii(int character) {
    return character < 0x80;
  }
}
