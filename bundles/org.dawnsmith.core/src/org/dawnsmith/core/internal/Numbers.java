package org.dawnsmith.core.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import org.dawnsmith.core.geometry.Vec3;

/** Numbers as text that is the same in every locale. */
public final class Numbers {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Numbers() {}

  /** Eight upper-case hex digits. */
  public static String hex(int value) {
    return HEX.toHexDigits(value);
  }

  /** Sixteen upper-case hex digits. */
  public static String hex(long value) {
    return HEX.toHexDigits(value);
  }

  /** Upper-case hex digits without leading zeros. */
  public static String shortHex(int value) {
    return hex(value).substring(Integer.numberOfLeadingZeros(value | 1) / 4);
  }

  /** At most that many decimals, with no trailing zeros and no exponent. */
  public static String rounded(float value, int decimals) {
    if (!Float.isFinite(value)) {
      return Float.toString(value);
    }
    double unit = Math.pow(10, decimals);
    double units = Math.abs(value) * unit;
    // Near a half, what counts is the number as it is written, not its binary value.
    if (Math.abs(units - Math.floor(units) - 0.5) <= Math.ulp(value) * unit) {
      units = Double.parseDouble(Float.toString(Math.abs(value))) * unit;
    }
    if (units < 1e11 && decimals <= 9) {
      // BigDecimal takes a twelfth of a short command to initialise. The factor lifts an exact
      // half over the error of the product.
      long rounded = Math.round(units * (1 + 1e-12));
      long one = (long) unit;
      var text = new StringBuilder(value < 0 && rounded > 0 ? "-" : "").append(rounded / one);
      if (rounded % one > 0) {
        text.append('.');
      }
      for (long rest = rounded % one; rest > 0; rest = rest * 10 % one) {
        text.append(rest * 10 / one);
      }
      return text.toString();
    }
    return new BigDecimal(Float.toString(value))
        .setScale(decimals, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** The three components to the millimetre, separated by spaces. */
  public static String rounded(Vec3 v) {
    return rounded(v.x(), 3) + " " + rounded(v.y(), 3) + " " + rounded(v.z(), 3);
  }

  /** Such as "1 object" and "2 objects". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
