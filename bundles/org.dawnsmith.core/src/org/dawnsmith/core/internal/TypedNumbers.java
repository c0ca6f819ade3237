package org.dawnsmith.core.internal;

import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;

/** Decimal numbers as people type them into a field, whatever their locale. */
public final class TypedNumbers {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

  private TypedNumbers() {}

  /**
   * Reads a number with a point or a comma as its decimal mark.
   *
   * @throws Refusal if it is no finite number, or its comma could also separate thousands
   */
  public static float parse(String typed) {
    return (float) finite(Float.parseFloat(decimal(typed)), typed);
  }

  /** As {@link #parse}, with the precision and the range of 64 bits. */
  public static double parseDouble(String typed) {
    return finite(Double.parseDouble(decimal(typed)), typed);
  }

  private static String decimal(String typed) {
    String text = typed.strip().replace('\u2212', '-');
    if (!DECIMAL.matcher(text).matches()) {
      throw new Refusal(
          text.isEmpty()
              ? "Type a number, such as 1.5"
              : "\"" + text + "\" is not a number, such as 1.5");
    } else if (MAYBE_THOUSANDS.matcher(text).matches()) {
      throw new Refusal(
          "\""
              + text
              + "\" could mean two numbers; type "
              + text.replace(',', '.')
              + " or "
              + text.replace(",", ""));
    }
    return text.replace(',', '.');
  }

  private static double finite(double number, String typed) {
    if (!Double.isFinite(number)) {
      throw new Refusal("\"" + typed.strip() + "\" is too large");
    }
    return number;
  }

  /**
   * Reads hex digits, with or without {@code 0x}.
   *
   * @throws Refusal if they are none, or too many for that number of bytes
   */
  public static long hex(String typed, int bytes) {
    String digits = typed.strip().replaceFirst("^0[xX]", "");
    if (!digits.matches("\\p{XDigit}{1," + 2 * bytes + "}")) {
      throw new Refusal(
          "\"" + typed.strip() + "\" is not a number of up to " + 2 * bytes + " hex digits");
    }
    return Long.parseUnsignedLong(digits, 16);
  }
}
