package org.dawnsmith.store.internal.json;

import com.google.gson.FormattingStyle;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.dawnsmith.core.internal.Numbers;

/**
 * Writes JSON byte for byte as Studio does, so that Git shows only real changes. Gson does the
 * layout; the spelling of strings and floats is .NET's.
 */
public final class StudioJson {
  public static final String LF = "\n";
  public static final String CRLF = "\r\n";

  private static final String ALWAYS_ESCAPED = "\"&'+<>`";

  private StudioJson() {}

  /** A manifest or receipt: ASCII, with no final line end. */
  public static byte[] write(JsonElement value, String lineEnd) {
    return text(value, lineEnd, c -> c > 0x7E || ALWAYS_ESCAPED.indexOf(c) >= 0)
        .getBytes(StandardCharsets.US_ASCII);
  }

  /** A {@code mod.json}: ordinary text stays raw UTF-8, and every line ends with LF. */
  public static byte[] writeReadable(JsonElement value) {
    return writeReadable(value, LF);
  }

  /** As {@link #writeReadable(JsonElement)}, with that text after the value. */
  public static byte[] writeReadable(JsonElement value, String end) {
    return (text(value, LF, StudioJson::isInvisible) + end).getBytes(StandardCharsets.UTF_8);
  }

  /** A tag, class or other 32-bit word, as the unsigned number that is stored. */
  public static JsonPrimitive unsigned(int value) {
    return new JsonPrimitive(Integer.toUnsignedLong(value));
  }

  public static <T> JsonArray array(Collection<T> items, Function<T, JsonElement> toJson) {
    var array = new JsonArray(items.size());
    items.forEach(item -> array.add(toJson.apply(item)));
    return array;
  }

  public static JsonArray strings(Collection<?> items) {
    return array(items, item -> new JsonPrimitive(item.toString()));
  }

  public static JsonArray floats(float... values) {
    var array = new JsonArray(values.length);
    for (float value : values) {
      array.add(value);
    }
    return array;
  }

  /** The fewest digits that read back as the same float. */
  static String number(float value) {
    if (value == 0) {
      return Float.floatToRawIntBits(value) == 0 ? "0" : "-0";
    }
    var digits = new BigDecimal(Float.toString(value)).stripTrailingZeros();
    // Java never gives fewer than two digits, which shows in the very smallest floats.
    BigDecimal oneDigit = digits.round(new MathContext(1));
    digits = oneDigit.floatValue() == value ? oneDigit : digits;
    int exponent = digits.precision() - digits.scale() - 1;
    if (exponent >= -4 && exponent < 9) {
      return digits.toPlainString();
    }
    return digits.scaleByPowerOfTen(-exponent).toPlainString()
        + (exponent < 0 ? "E-" : "E+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static String text(JsonElement value, String lineEnd, IntPredicate escaped) {
    var text = new StringWriter();
    try (var out = new JsonWriter(text)) {
      out.setFormattingStyle(FormattingStyle.PRETTY.withNewline(lineEnd));
      write(value, out, escaped);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonElement value, JsonWriter out, IntPredicate escaped)
      throws IOException {
    switch (value) {
      case JsonObject object -> {
        out.beginObject();
        for (var member : object.entrySet()) {
          write(member.getValue(), out.name(member.getKey()), escaped);
        }
        out.endObject();
      }
      case JsonArray array -> {
        out.beginArray();
        for (JsonElement item : array) {
          write(item, out, escaped);
        }
        out.endArray();
      }
      case JsonPrimitive text when text.isString() ->
          out.jsonValue(quoted(text.getAsString(), escaped));
      case JsonPrimitive real when real.isNumber() && real.getAsNumber() instanceof Float single ->
          // Game data may hold a NaN, which JSON has no word for.
          out.jsonValue(Float.isFinite(single) ? number(single) : "null");
      case JsonPrimitive other -> out.jsonValue(other.getAsString());
      default -> out.nullValue();
    }
  }

  private static String quoted(String text, IntPredicate escaped) {
    var out = new StringBuilder(text.length() + 2).append('"');
    for (char c : text.toCharArray()) {
      int shortForm = "\\\b\t\n\f\r".indexOf(c);
      if (shortForm >= 0) {
        out.append('\\').append("\\btnfr".charAt(shortForm));
      } else if (c < ' ' || escaped.test(c)) {
        out.append("\\u").append(Numbers.hex(c), 4, 8);
      } else {
        out.append(c == '"' ? "\\" : "").append(c);
      }
    }
    return out.append('"').toString();
  }

  private static boolean isInvisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.SURROGATE,
          Character.PRIVATE_USE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      case Character.SPACE_SEPARATOR -> c != ' ';
      default -> c == 0xFEFF;
    };
  }
}
