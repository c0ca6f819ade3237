package org.dawnsmith.interchange.internal.csv;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.internal.Texts;

/**
 * Reads the numbers of one sheet. A lone point or comma before three digits could also group
 * thousands, so the sheet's other numbers decide.
 *
 * @param marks the decimal marks that some number shows beyond doubt
 */
record Decimals(Set<Character> marks, char delimiter) {
  private static final String SPACES = "[ '\u2019]";
  private static final Pattern DOUBTFUL = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern PLAIN =
      Pattern.compile("[+-]?(?:\\d+[.,]?\\d*|[.,]\\d+)(?:[eE][+-]?\\d+)?");
  private static final Pattern GROUPED =
      Pattern.compile(
          "[+-]?[1-9]\\d{0,2}(?:(?:,\\d{3}){1,12}\\.\\d*|(?:\\.\\d{3}){1,12},\\d*|(?:"
              + SPACES
              + "\\d{3}){1,12}(?:[.,]\\d*)?)");
  private static final Pattern WHOLE =
      Pattern.compile("-?[1-9](?:\\d{0,20}|\\d{0,2}(?:[.,]\\d{3}){1,6})");
  private static final int LONGEST = 400;
  private static final int GROUP = 3;

  static Decimals of(Stream<String> cells, char delimiter) {
    return new Decimals(
        cells
            .map(Decimals::signed)
            .filter(
                cell -> markAt(cell) >= 0 && isNumber(cell) && !DOUBTFUL.matcher(cell).matches())
            .map(cell -> cell.charAt(markAt(cell)))
            .collect(Collectors.toSet()),
        delimiter);
  }

  /**
   * The shortest text that reads back as the same float, with no exponent. It never has three
   * decimals, before which many locales take a point for a thousands separator.
   */
  static String text(float value) {
    BigDecimal number = shortest(value);
    return (number.scale() == GROUP ? number.setScale(GROUP + 1) : number).toPlainString();
  }

  /** Whether a cell is what such a locale makes of a number: the same digits, as a whole number. */
  static boolean hasLostItsMark(String cell, float value) {
    if (!WHOLE.matcher(cell).matches() || !Float.isFinite(value)) {
      return false;
    }
    BigDecimal number = shortest(value);
    var digits = new BigDecimal(cell.replaceAll("[.,]", ""));
    return number.scale() >= GROUP
        && !cell.replace(',', '.').equals(number.toPlainString())
        && Stream.of(number, new BigDecimal(text(value)))
            .anyMatch(written -> digits.equals(new BigDecimal(written.unscaledValue())));
  }

  private static BigDecimal shortest(float value) {
    return new BigDecimal(Float.toString(value)).stripTrailingZeros();
  }

  /**
   * @throws Refusal with only the cause, if the cell is no number or could be two
   */
  float read(String cell) {
    String text = signed(cell);
    if (!isNumber(text)) {
      throw new Refusal(
          Texts.quote(cell)
              + " is not a number"
              + (text.matches("-?\\d.*|\\p{L}+\\W\\d+")
                  ? "; the spreadsheet may have taken a decimal point for a thousands separator or a date, so open the file with English number formats"
                  : ""));
    }
    int mark = markAt(text);
    String whole = (mark < 0 ? text : text.substring(0, mark)).replaceAll("[.,]|" + SPACES, "");
    String fraction = mark < 0 ? "" : text.substring(mark + 1);
    if (DOUBTFUL.matcher(text).matches() && !isDecimalMark(text.charAt(mark))) {
      throw new Refusal(
          Texts.quote(cell)
              + " could be "
              + whole
              + "."
              + fraction
              + " or "
              + whole
              + fraction
              + "; write "
              + text
              + "0 or "
              + whole
              + fraction);
    }
    float value = Float.parseFloat(mark < 0 ? whole : whole + "." + fraction);
    if (!Float.isFinite(value)) {
      throw new Refusal(Texts.quote(cell) + " is too large");
    }
    return value;
  }

  /** Where no number tells, a point is decimal, and so is a comma in a sheet with semicolons. */
  private boolean isDecimalMark(char mark) {
    return marks.isEmpty() ? mark == '.' || delimiter == ';' : marks.equals(Set.of(mark));
  }

  private static boolean isNumber(String text) {
    return text.length() <= LONGEST
        && (PLAIN.matcher(text).matches() || GROUPED.matcher(text).matches());
  }

  private static int markAt(String text) {
    return Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
  }

  /**
   * With the ways of writing a digit, a space and a minus made one, and without the apostrophe that
   * marks text.
   */
  private static String signed(String cell) {
    String text =
        Normalizer.normalize(cell.startsWith("'") ? cell.substring(1) : cell, Normalizer.Form.NFKC)
            .replace('\u2212', '-')
            .replace('\u2013', '-');
    if (text.endsWith("-")) {
      return "-" + text.substring(0, text.length() - 1);
    }
    return text.startsWith("(") && text.endsWith(")")
        ? "-" + text.substring(1, text.length() - 1)
        : text;
  }
}
