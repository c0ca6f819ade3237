package org.dawnsmith.lua.internal.syntax;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;

/** Lua's numerals, and the arithmetic that its compiler does on them. */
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

  static boolean isWhole(Number number) {
    double value = number.doubleValue();
    return number instanceof Long
        || value == Math.rint(value) && value >= -0x1p63 && value < 0x1p63;
  }

  /** The result of a binary operator, or null where the compiler leaves it to run time. */
  static @Nullable Number fold(TokenKind operator, Number left, Number right) {
    return switch (operator) {
      case BIT_AND, BIT_OR, TILDE, SHIFT_LEFT, SHIFT_RIGHT ->
          isWhole(left) && isWhole(right)
              ? integers(operator, left.longValue(), right.longValue())
              : null;
      case DIVIDE, FLOOR_DIVIDE, MODULO ->
          right.doubleValue() == 0 ? null : arithmetic(operator, left, right);
      case PLUS, MINUS, TIMES, POWER -> arithmetic(operator, left, right);
      default -> null;
    };
  }

  private static @Nullable Number arithmetic(TokenKind operator, Number left, Number right) {
    if (left instanceof Long a
        && right instanceof Long b
        && operator != TokenKind.DIVIDE
        && operator != TokenKind.POWER) {
      return integers(operator, a, b);
    }
    double result = floats(operator, left.doubleValue(), right.doubleValue());
    return Double.isNaN(result) || result == 0 ? null : Double.valueOf(result);
  }

  private static Long integers(TokenKind operator, long a, long b) {
    return switch (operator) {
      case PLUS -> a + b;
      case MINUS -> a - b;
      case TIMES -> a * b;
      case FLOOR_DIVIDE -> Math.floorDiv(a, b);
      case MODULO -> Math.floorMod(a, b);
      case BIT_AND -> a & b;
      case BIT_OR -> a | b;
      case TILDE -> a ^ b;
      default -> shiftLeft(a, operator == TokenKind.SHIFT_LEFT ? b : -b);
    };
  }

  private static long shiftLeft(long value, long by) {
    if (by <= -Long.SIZE || by >= Long.SIZE) {
      return 0;
    }
    return by < 0 ? value >>> -by : value << by;
  }

  private static double floats(TokenKind operator, double a, double b) {
    return switch (operator) {
      case PLUS -> a + b;
      case MINUS -> a - b;
      case TIMES -> a * b;
      case DIVIDE -> a / b;
      case FLOOR_DIVIDE -> Math.floor(a / b);
      case MODULO -> a % b * b < 0 ? a % b + b : a % b;
      default -> Math.pow(a, b);
    };
  }
}
