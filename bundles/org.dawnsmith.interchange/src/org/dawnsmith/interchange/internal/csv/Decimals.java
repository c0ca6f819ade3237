package org.dawnsmith.interchange.internal.csv;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.internal.Texts;

/**
 * Reads the numbers of one sheet. A lone point or comma before three digits could also group
 * thousands, so the sheet's other numbers decide.
 */
final class Decimals {
  private static final String SPACES = "[ '\u2019]";
  private static final Pattern GROUPING = Pattern.compile("[.,]|" + SPACES);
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
  private static final int LONGEST_PLAIN = 60;
  private static final int GROUP = 3;

  /** The decimal marks that some number shows beyond doubt. */
  private String marks = "";

  private final char delimiter;

  Decimals(char delimiter) {
    this.delimiter = delimiter;
  }

  /** To be told of every cell of numbers before one is read. */
  void learnFrom(String cell) {
    int mark = markAt(cell);
    if (mark >= 0 ? marks.indexOf(cell.charAt(mark)) >= 0 : Names.isAscii(cell)) {
      return;
    }
    String text = signed(cell);
    if (markAt(text) >= 0 && isNumber(text) && !DOUBTFUL.matcher(text).matches()) {
      char found = text.charAt(markAt(text));
      marks += marks.indexOf(found) < 0 ? found : "";
    }
  }

  /**
   * The number in a cell, if it is the same whatever the rest of the sheet has; otherwise NaN. It
   * may be off by a rounding, so it is only for comparing.
   */
  static float certain(String cell) {
    int start = cell.charAt(0) == '-' ? 1 : 0;
    double digits = 0;
    double divisor = 1;
    int mark = -1;
    int at = start;
    for (; at < Math.min(cell.length(), LONGEST_PLAIN); at++) {
      char c = cell.charAt(at);
      if (c >= '0' && c <= '9') {
        digits = digits * 10 + (c - '0');
        divisor *= mark < 0 ? 1 : 10;
      } else if (mark < 0 && at > start && (c == '.' || c == ',')) {
        mark = at;
      } else {
        break;
      }
    }
    if (at == cell.length() && at > start && (mark < 0 || at - mark - 1 != GROUP)) {
      return (float) ((start == 0 ? digits : -digits) / divisor);
    }
    String text = signed(cell);
    return isNumber(text) && !DOUBTFUL.matcher(text).matches() ? parse(text) : Float.NaN;
  }

  /** Whether a cell is what such a locale makes of a number: the same digits, as a whole number. */
  static boolean hasLostItsMark(String cell, float value) {
    if (!WHOLE.matcher(cell).matches() || !Float.isFinite(value)) {
      return false;
    }
    BigDecimal number = FloatText.shortest(value);
    var digits = new BigDecimal(cell.replaceAll("[.,]", ""));
    return number.scale() >= GROUP
        && !cell.replace(',', '.').equals(number.toPlainString())
        && Stream.of(number, new BigDecimal(FloatText.of(value)))
            .anyMatch(written -> digits.equals(new BigDecimal(written.unscaledValue())));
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
    if (DOUBTFUL.matcher(text).matches() && !isDecimalMark(text.charAt(mark))) {
      String whole = text.substring(0, mark);
      String fraction = text.substring(mark + 1);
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
    float value = parse(text);
    if (!Float.isFinite(value)) {
      throw new Refusal(Texts.quote(cell) + " is too large");
    }
    return value;
  }

  private static float parse(String number) {
    int mark = markAt(number);
    String whole = GROUPING.matcher(mark < 0 ? number : number.substring(0, mark)).replaceAll("");
    return Float.parseFloat(mark < 0 ? whole : whole + "." + number.substring(mark + 1));
  }

  /** Where no number tells, a point is decimal, and so is a comma in a sheet with semicolons. */
  private boolean isDecimalMark(char mark) {
    return marks.isEmpty() ? mark == '.' || delimiter == ';' : marks.equals(String.valueOf(mark));
  }

  private static boolean isNumber(String text) {
    return text.length() <= LONGEST
        && (PLAIN.matcher(text).matches() || GROUPED.matcher(text).matches());
  }

  private static int markAt(String text) {
    int at = text.length() - 1;
    while (at >= 0 && text.charAt(at) != '.' && text.charAt(at) != ',') {
      at--;
    }
    return at;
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
