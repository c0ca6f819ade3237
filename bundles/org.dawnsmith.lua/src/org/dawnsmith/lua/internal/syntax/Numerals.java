package org.dawnsmith.lua.internal.syntax;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/** Lua's numerals. */
final class Numerals {
  private static final Pattern HEX_INTEGER = Pattern.compile("0[xX]\\p{XDigit}++");
  private static final Pattern HEX_FLOAT =
      Pattern.compile("0[xX](?=\\.?\\p{XDigit})\\p{XDigit}*+\\.?\\p{XDigit}*+([pP][+-]?\\d++)?");
  private static final Pattern DECIMAL_FLOAT = Pattern.compile("\\d*+\\.?\\d*+([eE][+-]?\\d++)?");
  private static final int HEX_DIGITS = 16;

  private Numerals() {}

  /** A hex integer wraps around, while a decimal one that is too large becomes a float. */
  static @Nullable Number parse(String text) {
    if (text.chars().allMatch(Lexer::isDigit)) {
      try {
        return Long.valueOf(text);
      } catch (NumberFormatException tooLarge) {
        return Double.valueOf(text);
      }
    }
    if (HEX_INTEGER.matcher(text).matches()) {
      return HexFormat.fromHexDigitsToLong(
          text, Math.max(2, text.length() - HEX_DIGITS), text.length());
    }
    Matcher hex = HEX_FLOAT.matcher(text);
    if (hex.matches()) {
      return Double.valueOf(hex.group(1) == null ? text + "p0" : text);
    }
    return DECIMAL_FLOAT.matcher(text).matches() ? Double.valueOf(text) : null;
  }
}
