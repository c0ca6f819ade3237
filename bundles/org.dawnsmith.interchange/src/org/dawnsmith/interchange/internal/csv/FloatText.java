package org.dawnsmith.interchange.internal.csv;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.stream.DoubleStream;

/**
 * Writes a finite float in the fewest digits that read back as it, with no exponent. It never has
 * three decimals, before which many locales take a point for a thousands separator.
 *
 * <p>The digits are those of {@link Float#toString}, which is too slow for the millions of numbers
 * in a sheet. A double is exact enough to find nearly all of them; the rest are left to Java.
 */
final class FloatText {
  /** No number's text is longer. */
  static final int LONGEST = 50;

  private static final int GROUP = 3;
  private static final int FRACTION_BITS = 23;

  /** From here on, a whole number's last digits may be no part of its shortest text. */
  private static final float LARGE = 1e7f;

  /** Those that a double holds exactly. */
  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();

  private static final double LOG_OF_TWO = Math.log10(2);

  /** Far more than a double is off by, in a number of nine digits. */
  private static final double DOUBT = 1e-6;

  private FloatText() {}

  static String of(float value) {
    var text = new byte[LONGEST];
    return new String(text, 0, put(value, text, 0), StandardCharsets.US_ASCII);
  }

  /** The same digits as a number. */
  static BigDecimal shortest(float value) {
    return new BigDecimal(Float.toString(value)).stripTrailingZeros();
  }

  /** Writes the text from a place on, and returns where it ends. */
  static int put(float value, byte[] text, int start) {
    int at = start;
    if (value < 0) {
      text[at++] = '-';
    }
    float size = Math.abs(value);
    if (size >= LARGE) {
      return putSlowly(size, text, at);
    } else if (size == (int) size) {
      return putDigits((int) size, 0, text, at);
    }
    // With so many decimals, neighbouring floats are from 1 to 10 units apart.
    int decimals = (int) ((FRACTION_BITS - Math.getExponent(size)) * LOG_OF_TWO) + 1;
    int units = decimals < POWERS_OF_TEN.length ? unitsOf(size, POWERS_OF_TEN[decimals]) : 0;
    return units > 0 ? putDigits(units, decimals, text, at) : putSlowly(size, text, at);
  }

  /**
   * The multiple of ten that reads back as the scaled number, of which there is at most one, or
   * else the nearest whole number; 0 if that is too close to call.
   */
  private static int unitsOf(float size, double scale) {
    double exact = size * scale;
    int tens = (int) (exact * 0.1 + 0.5) * 10;
    double distance = Math.abs(exact - tens);
    // Below a power of two the next float is nearer than above it.
    double above = (Math.nextUp(size) - size) * scale / 2;
    double below = (size - Math.nextDown(size)) * scale / 2;
    if (distance < below - DOUBT) {
      return tens;
    }
    int nearest = (int) (exact + 0.5);
    boolean isCertain =
        distance > above + DOUBT && Math.abs(exact - nearest) < Math.min(0.5, below) - DOUBT;
    return isCertain ? nearest : 0;
  }

  private static int putDigits(int units, int allDecimals, byte[] text, int start) {
    int digits = units;
    int decimals = allDecimals;
    for (; decimals > 0 && digits % 10 == 0; decimals--) {
      digits /= 10;
    }
    if (decimals == GROUP) {
      digits *= 10;
      decimals++;
    }
    int count = decimals + 1;
    while (count < POWERS_OF_TEN.length && digits >= POWERS_OF_TEN[count]) {
      count++;
    }
    int end = start + count + (decimals > 0 ? 1 : 0);
    int point = start + count - decimals;
    for (int at = end - 1; at >= start; at--) {
      if (at == point) {
        text[at] = '.';
      } else {
        text[at] = (byte) ('0' + digits % 10);
        digits /= 10;
      }
    }
    return end;
  }

  private static int putSlowly(float size, byte[] text, int start) {
    BigDecimal number = shortest(size);
    byte[] digits =
        number
            .setScale(number.scale() == GROUP ? GROUP + 1 : number.scale())
            .toPlainString()
            .getBytes(StandardCharsets.US_ASCII);
    System.arraycopy(digits, 0, text, start, digits.length);
    return start + digits.length;
  }
}
