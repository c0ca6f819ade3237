package org.dawnsmith.fields.internal;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.TypedNumbers;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.FieldType;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.References;

/** One word of a field's value: a number, a hash or a reference of 1, 2, 4 or 8 bytes. */
public record Scalar(Encoding encoding, int size) {
  static final String NONE = "none";

  private static final int MOST_WORDS = 4096;
  private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d{1,20}");

  /** The words of a field, in order. It has none if it is only a run of bytes, or no value. */
  static List<Scalar> of(ClassMember member) {
    int width = member.width();
    return switch (member.encoding()) {
      case UNSIGNED, SIGNED, FLOAT, HASH -> List.of(new Scalar(member.encoding(), width));
      case VECTOR -> Collections.nCopies(width / Float.BYTES, new Scalar(Encoding.FLOAT, 4));
      case TAGREF -> List.of(new Scalar(Encoding.TAGREF, 4));
      case WIDEREF -> List.of(new Scalar(Encoding.WIDEREF, 8));
      case TAGPTR ->
          List.of(
              new Scalar(Encoding.TAGREF, 4),
              new Scalar(Encoding.BYTES, 4),
              new Scalar(Encoding.SIGNED, 8));
      case BYTES -> ofBytes(member);
      default -> List.of();
    };
  }

  /** Whether so many bytes make one number. */
  public static boolean isWord(int width) {
    return width == 1 || width == 2 || width == 4 || width == 8;
  }

  /** The bits of a word, unsigned. */
  public static long bits(TagData data, int offset, int size) {
    return switch (size) {
      case 1 -> data.u8(offset);
      case 2 -> data.u16(offset);
      case 4 -> Integer.toUnsignedLong(data.i32(offset));
      default -> data.i64(offset);
    };
  }

  /** The 32-bit FNV-1 hash of a text as it is, without the game's step to lower case. */
  public static long hash(String text) {
    int hash = References.NO_NAME;
    for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
      hash = hash * 0x01000193 ^ b & 0xFF;
    }
    return Integer.toUnsignedLong(hash);
  }

  private static List<Scalar> ofBytes(ClassMember member) {
    int width = member.width();
    if (member.field().type().name().equals("inline_array")
        && member.field().details().scalar() instanceof FieldType type
        && isWord(type.size())
        && width % type.size() == 0
        && width / type.size() <= MOST_WORDS) {
      Encoding each = type.encoding(type.size());
      boolean isPlain = each == Encoding.VECTOR || !each.isNumber();
      return Collections.nCopies(
          width / type.size(), new Scalar(isPlain ? Encoding.BYTES : each, type.size()));
    }
    return isWord(width) ? List.of(new Scalar(Encoding.BYTES, width)) : List.of();
  }

  /** Text that {@link #parse} turns back into the same value, unless it is not finite. */
  String format(TagData data, int offset) {
    long bits = bits(data, offset, size);
    int unused = Long.SIZE - Byte.SIZE * size;
    return switch (encoding) {
      case UNSIGNED -> Long.toUnsignedString(bits);
      case SIGNED -> Long.toString(bits << unused >> unused);
      case FLOAT ->
          (size == Double.BYTES
                  ? Double.toString(Double.longBitsToDouble(bits))
                  : Float.toString(
                      size == Float.BYTES
                          ? Float.intBitsToFloat((int) bits)
                          : Float.float16ToFloat((short) bits)))
              .replaceFirst("\\.0$", "");
      case TAGREF -> new Tag((int) bits).isNone() ? NONE : Numbers.hex((int) bits);
      case WIDEREF -> bits == 0 || bits == -1 ? NONE : "0x" + Numbers.hex(bits);
      default -> "0x" + Numbers.hex(bits).substring(unused / 4);
    };
  }

  /** The bits of a typed number or hash, of which the low {@link #size} bytes count. */
  long parse(String text) {
    return switch (encoding) {
      case UNSIGNED, SIGNED -> whole(text);
      case FLOAT -> floatBits(text);
      default -> hex(text);
    };
  }

  private long whole(String text) {
    int bits = Byte.SIZE * size - (encoding == Encoding.SIGNED ? 1 : 0);
    BigInteger most = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
    BigInteger least = encoding == Encoding.SIGNED ? most.not() : BigInteger.ZERO;
    String word = text.toLowerCase(Locale.ROOT);
    if (word.startsWith("0x")) {
      return TypedNumbers.hex(text, size);
    } else if (word.equals("true") || word.equals("false")) {
      return word.equals("true") ? 1 : 0;
    } else if (DECIMAL.matcher(text).matches()) {
      var number = new BigInteger(text);
      if (number.compareTo(least) >= 0 && number.compareTo(most) <= 0) {
        return number.longValue();
      }
    }
    throw new Refusal("\"" + text + "\" is not a whole number from " + least + " to " + most);
  }

  private long floatBits(String text) {
    if (size == Double.BYTES) {
      return Double.doubleToRawLongBits(TypedNumbers.parseDouble(text));
    }
    float number = TypedNumbers.parse(text);
    if (size == Float.BYTES) {
      return Float.floatToRawIntBits(number);
    } else if (!Float.isFinite(Float.float16ToFloat(Float.floatToFloat16(number)))) {
      throw new Refusal("\"" + text + "\" is too large for a 16-bit float, which ends at 65504");
    }
    return Float.floatToFloat16(number);
  }

  private long hex(String text) {
    if (size == Integer.BYTES && text.matches("\".*\"")) {
      return hash(text.substring(1, text.length() - 1));
    } else if (!DECIMAL.matcher(text).matches()) {
      return TypedNumbers.hex(text, size);
    } else if (size >= Integer.BYTES && text.matches("(?!0*\\d$)\\d{" + 2 * size + "}")) {
      throw new Refusal("\"" + text + "\" could mean two numbers; type 0x" + text + " or +" + text);
    }
    return whole(text);
  }
}
