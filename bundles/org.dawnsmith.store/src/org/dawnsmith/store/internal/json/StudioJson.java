package org.dawnsmith.store.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Numbers;

/**
 * Writes JSON byte for byte as Studio does, so that Git shows only real changes. The layout and the
 * spelling of strings and floats are .NET's.
 */
public final class StudioJson {
  public static final String LF = "\n";
  public static final String CRLF = "\r\n";

  static final String INDENT = "  ";

  private static final String ALWAYS_ESCAPED = "\"&'+<>`";

  private StudioJson() {}

  /**
   * A manifest or receipt: ASCII, with no final line end.
   *
   * @param lineEnd for a value inside a larger text, followed by that value's indentation
   */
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
    return (readable(value, LF) + end).getBytes(StandardCharsets.UTF_8);
  }

  /** A value inside a readable file, whose further lines start with that text. */
  public static String readable(JsonElement value, String newLine) {
    return text(value, newLine, StudioJson::isInvisible);
  }

  /** As {@link #write}, with the keys of every object in order, and a final line end. */
  public static byte[] writeStable(JsonElement value) {
    return (new String(write(sorted(value), LF), StandardCharsets.US_ASCII) + LF)
        .getBytes(StandardCharsets.US_ASCII);
  }

  /** As {@link #writeStable}, with no white space. */
  public static String compactStable(JsonElement value) {
    return switch (sorted(value)) {
      case JsonObject object ->
          object.entrySet().stream()
              .map(
                  member ->
                      compactStable(new JsonPrimitive(member.getKey()))
                          + ":"
                          + compactStable(member.getValue()))
              .collect(Collectors.joining(",", "{", "}"));
      case JsonArray list ->
          list.asList().stream()
              .map(StudioJson::compactStable)
              .collect(Collectors.joining(",", "[", "]"));
      default -> new String(write(value, LF), StandardCharsets.US_ASCII);
    };
  }

  private static JsonElement sorted(JsonElement value) {
    if (value instanceof JsonObject object) {
      var copy = new JsonObject();
      new TreeMap<>(object.asMap()).forEach((key, member) -> copy.add(key, sorted(member)));
      return copy;
    }
    return value instanceof JsonArray list ? array(list.asList(), StudioJson::sorted) : value;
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
    String shortest = Float.toString(value);
    if (shortest.indexOf('E') < 0) {
      return shortest.endsWith(".0") ? shortest.substring(0, shortest.length() - 2) : shortest;
    }
    var digits = new BigDecimal(shortest).stripTrailingZeros();
    // Java never gives fewer than two digits, which shows in the very smallest floats.
    BigDecimal oneDigit = digits.round(new MathContext(1));
    return spelled(oneDigit.floatValue() == value ? oneDigit : digits, 9);
  }

  /**
   * @param firstWithExponent the lowest power of ten that is not written out
   */
  public static String spelled(BigDecimal digits, int firstWithExponent) {
    int exponent = digits.precision() - digits.scale() - 1;
    if (exponent >= -4 && exponent < firstWithExponent) {
      return digits.toPlainString();
    }
    return digits.scaleByPowerOfTen(-exponent).toPlainString()
        + (exponent < 0 ? "E-" : "E+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static String text(JsonElement value, String lineEnd, IntPredicate escaped) {
    var out = new StringBuilder();
    write(value, lineEnd, escaped, out);
    return out.toString();
  }

  private static void write(
      JsonElement value, String newLine, IntPredicate escaped, StringBuilder out) {
    switch (value) {
      case JsonObject object -> {
        String inner = newLine.concat(INDENT);
        char before = '{';
        for (var member : object.entrySet()) {
          quote(member.getKey(), escaped, out.append(before).append(inner));
          write(member.getValue(), inner, escaped, out.append(": "));
          before = ',';
        }
        out.append(object.isEmpty() ? "{" : newLine).append('}');
      }
      case JsonArray array -> {
        String inner = newLine.concat(INDENT);
        char before = '[';
        for (JsonElement item : array) {
          write(item, inner, escaped, out.append(before).append(inner));
          before = ',';
        }
        out.append(array.isEmpty() ? "[" : newLine).append(']');
      }
      case JsonPrimitive text when text.isString() -> quote(text.getAsString(), escaped, out);
      case JsonPrimitive real when real.isNumber() && real.getAsNumber() instanceof Float single ->
          // Game data may hold a NaN, which JSON has no word for.
          out.append(Float.isFinite(single) ? number(single) : "null");
      case JsonPrimitive other -> out.append(other.getAsString());
      default -> out.append("null");
    }
  }

  private static void quote(String text, IntPredicate escaped, StringBuilder out) {
    out.append('"');
    int done = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!isAsciiLetterOrDigit(c) && (c < ' ' || c == '\\' || c == '"' || escaped.test(c))) {
        out.append(text, done, at).append(escape(c, escaped));
        done = at + 1;
      }
    }
    out.append(done == 0 ? text : text.substring(done)).append('"');
  }

  private static String escape(char c, IntPredicate escaped) {
    int shortForm = "\\\b\t\n\f\r".indexOf(c);
    if (shortForm >= 0) {
      return "\\" + "\\btnfr".charAt(shortForm);
    }
    return c == '"' && !escaped.test(c) ? "\\\"" : "\\u" + Numbers.hex(c).substring(4);
  }

  private static boolean isAsciiLetterOrDigit(char c) {
    return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9';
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
