package org.dawnsmith.core.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.Locale;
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
    return Integer.toHexString(value).toUpperCase(Locale.ROOT);
  }

  /** At most that many decimals, with no trailing zeros and no exponent. */
  public static String rounded(float value, int decimals) {
    if (!Float.isFinite(value)) {
      return Float.toString(value);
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
