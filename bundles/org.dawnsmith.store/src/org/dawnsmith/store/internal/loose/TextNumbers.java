package org.dawnsmith.store.internal.loose;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.HexFormat;
import java.util.List;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/** How the text form spells numbers, and bytes that are as wide as one. */
final class TextNumbers {
  private static final int HALF = 2;
  private static final int FIRST_WITH_EXPONENT = 17;

  private TextNumbers() {}

  static JsonElement write(Encoding encoding, byte[] data, int at, int width) {
    if (encoding == Encoding.VECTOR) {
      var lanes = new JsonArray();
      for (int lane = at; lane < at + width; lane += Float.BYTES) {
        lanes.add(write(Encoding.FLOAT, data, lane, Float.BYTES));
      }
      return lanes;
    } else if (!isWord(width)) {
      return new JsonPrimitive(HexFormat.of().formatHex(data, at, at + width));
    }
    long bits = Unsigned.get(data, at, width);
    int spare = Long.SIZE - width * Byte.SIZE;
    return switch (encoding) {
      case UNSIGNED -> new JsonPrimitive(new BigInteger(Long.toUnsignedString(bits)));
      case SIGNED -> new JsonPrimitive(bits << spare >> spare);
      case FLOAT -> real(bits, width);
      default -> hex(bits, width);
    };
  }

  static void read(JsonValue value, Encoding encoding, byte[] into, int at, int width) {
    if (encoding == Encoding.VECTOR) {
      List<JsonValue> lanes = value.list(lane -> lane);
      if (lanes.size() != width / Float.BYTES) {
        throw value.refusal(
            "this must have " + width / Float.BYTES + " numbers, but has " + lanes.size());
      }
      for (int lane = 0; lane < lanes.size(); lane++) {
        read(lanes.get(lane), Encoding.FLOAT, into, at + lane * Float.BYTES, Float.BYTES);
      }
    } else if (isWord(width)) {
      Unsigned.put(into, at, width, bits(value, encoding, width));
    } else {
      byte[] bytes = TextValues.plainHex(value);
      if (bytes.length != width) {
        throw value.refusal("this must have " + width + " bytes, but has " + bytes.length);
      }
      System.arraycopy(bytes, 0, into, at, width);
    }
  }

  private static boolean isWord(int width) {
    return width <= Long.BYTES && Integer.bitCount(width) == 1;
  }

  private static JsonPrimitive hex(long bits, int width) {
    return new JsonPrimitive("0x" + Unsigned.hex(bits, width));
  }

  private static long bits(JsonValue value, Encoding encoding, int width) {
    if (value.isString() || !encoding.isNumber()) {
      if (!value.isString() || !value.string().matches("0[xX]\\p{XDigit}{1," + 2 * width + "}")) {
        throw value.refusal(
            "this must be "
                + (encoding.isNumber() ? "a number, or " : "")
                + "a string of 0x and at most "
                + 2 * width
                + " hex digits");
      }
      return HexFormat.fromHexDigitsToLong(value.string().substring(2));
    } else if (encoding == Encoding.FLOAT) {
      value.f32();
      long bits = floatBits(value.compact(), width);
      if (!Double.isFinite(toDouble(bits, width))) {
        throw value.refusal("this is too large for a float of " + width + " bytes");
      }
      return bits;
    }
    long highest = Long.MAX_VALUE >> Long.SIZE - width * Byte.SIZE;
    return encoding == Encoding.SIGNED
        ? value.integer(~highest, highest)
        : width == Long.BYTES ? value.u64() : value.integer(0, 2 * highest + 1);
  }

  /** The fewest digits that read back as the same bits. */
  private static JsonElement real(long bits, int width) {
    double value = toDouble(bits, width);
    if (!Double.isFinite(value) || value == 0 && bits != 0) {
      return hex(bits, width);
    } else if (width == Float.BYTES || value == 0) {
      return new JsonPrimitive((float) value);
    }
    var exact = new BigDecimal(Double.toString(value));
    BigDecimal digits = exact.round(new MathContext(1));
    for (int precision = 2; floatBits(digits.toString(), width) != bits; precision++) {
      digits = exact.round(new MathContext(precision));
    }
    // Gson keeps the spelling of a number that it has parsed.
    return JsonParser.parseString(
        StudioJson.spelled(digits.stripTrailingZeros(), FIRST_WITH_EXPONENT));
  }

  private static double toDouble(long bits, int width) {
    return switch (width) {
      case HALF -> Float.float16ToFloat((short) bits);
      case Float.BYTES -> Float.intBitsToFloat((int) bits);
      default -> Double.longBitsToDouble(bits);
    };
  }

  private static long floatBits(String digits, int width) {
    return switch (width) {
      case HALF -> Short.toUnsignedLong(Float.floatToFloat16(Float.parseFloat(digits)));
      case Float.BYTES -> Integer.toUnsignedLong(Float.floatToRawIntBits(Float.parseFloat(digits)));
      default -> Double.doubleToRawLongBits(Double.parseDouble(digits));
    };
  }
}
