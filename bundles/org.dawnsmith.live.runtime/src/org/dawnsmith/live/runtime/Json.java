package org.dawnsmith.live.runtime;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A JSON value. One that is absent, null or of another type reads as empty, as the protocol asks.
 */
public final class Json {
  public static final Json NULL = new Json(Void.TYPE);

  private final Object value;

  private Json(Object value) {
    this.value = value;
  }

  /** Of a string, a number, a boolean, a list or a map of such values, or a {@code Json}. */
  public static Json of(Object value) {
    return value instanceof Json json ? json : new Json(value);
  }

  /** Of names and values in turn. */
  public static Json object(Object... pairs) {
    var members = new LinkedHashMap<Object, Object>();
    for (int at = 0; at < pairs.length; at += 2) {
      members.put(pairs[at], pairs[at + 1]);
    }
    return new Json(members);
  }

  /**
   * @throws IllegalArgumentException if the text is not JSON
   */
  public static Json parse(String text) {
    return new JsonParser(text).document();
  }

  public boolean isNull() {
    return value == Void.TYPE;
  }

  public boolean isObject() {
    return value instanceof Map;
  }

  public Json get(String name) {
    return value instanceof Map<?, ?> members && members.get(name) instanceof Object member
        ? of(member)
        : NULL;
  }

  public Json at(int index) {
    return value instanceof List<?> items && index < items.size() ? of(items.get(index)) : NULL;
  }

  public List<String> names() {
    return value instanceof Map<?, ?> members
        ? members.keySet().stream().map(String::valueOf).toList()
        : List.of();
  }

  public List<Json> list() {
    return value instanceof List<?> items ? items.stream().map(Json::of).toList() : List.of();
  }

  /** A string, or the text of a number or a boolean. */
  public String text() {
    return value instanceof String || value instanceof Number || value instanceof Boolean
        ? value.toString()
        : "";
  }

  /** A number, or a string that holds one; otherwise NaN. */
  public float number() {
    try {
      return Float.parseFloat(text());
    } catch (NumberFormatException e) {
      return Float.NaN;
    }
  }

  public boolean isTrue() {
    return Boolean.TRUE.equals(value);
  }

  /** Compact, and in ASCII, which is all that survives the wire. */
  @Override
  public String toString() {
    return switch (value) {
      case String text -> quote(text);
      case List<?> items ->
          items.stream()
              .map(item -> of(item).toString())
              .collect(Collectors.joining(",", "[", "]"));
      case Map<?, ?> members ->
          members.entrySet().stream()
              .map(member -> quote(member.getKey().toString()) + ":" + of(member.getValue()))
              .collect(Collectors.joining(",", "{", "}"));
      case Number number when !Double.isFinite(number.doubleValue()) -> quote(text());
      default -> isNull() ? "null" : value.toString();
    };
  }

  private static String quote(String text) {
    var quoted = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c == '"' || c == '\\') {
        quoted.append('\\').append(c);
      } else if (c < ' ' || c > '~') {
        quoted.append('\\').append('u').append(HexFormat.of().toHexDigits(c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('"').toString();
  }
}
