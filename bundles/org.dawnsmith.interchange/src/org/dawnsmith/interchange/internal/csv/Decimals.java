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
  private static final int LONGEST = 400;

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

  /** The shortest text that reads back as the same float, with no exponent. */
  static String text(float value) {
    return new BigDecimal(Float.toString(value)).stripTrailingZeros().toPlainString();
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
              + (text.matches("[-\\d.,]+")
                  ? "; the spreadsheet may have taken a decimal mark for a thousands separator"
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
