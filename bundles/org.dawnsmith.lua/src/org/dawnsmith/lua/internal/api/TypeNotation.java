package org.dawnsmith.lua.internal.api;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the types of the built-in descriptions: {@code KIND}, {@code KIND/REF}, a receiver's name,
 * {@code [TYPE]} or <code>{NAME: TYPE, ...}</code>. Then, in this order and each optional:
 * {@code @N} for a slot type, {@code +} if a handle will do, {@code ^} if it must be of the
 * receiver's object, {@code (LOW..HIGH)}, and {@code ?} or {@code =DEFAULT}.
 */
final class TypeNotation {
  private static final Set<String> KINDS =
      Set.of(
          "any", "boolean", "integer", "number", "string", "name", "scalar", "table", "function");

  private final Matcher matcher;
  private int at;

  TypeNotation(String text) {
    matcher = Pattern.compile("").matcher(text);
  }

  /** Named types between brackets of any kind. */
  JsonArray fields() {
    var fields = new JsonArray();
    accept("[({]");
    while (accept("(?:, )?([\\w.]+): ")) {
      String name = matcher.group(1);
      JsonObject field = type();
      field.addProperty("name", name);
      fields.add(field);
    }
    accept("[)}]");
    return fields;
  }

  JsonArray results() {
    var results = new JsonArray();
    if (accept(" ")) {
      results.add(type());
    }
    return results;
  }

  JsonObject type() {
    JsonObject type = base();
    if (accept("@(\\d+)")) {
      type.add("slot_gate", Notation.object("slot_type", Integer.valueOf(matcher.group(1))));
    }
    if (accept("\\+")) {
      type.addProperty("handle_accepted", true);
    }
    if (accept("\\^")) {
      type.addProperty("scope", "same_object");
    }
    if (accept("\\((-?\\d+)\\.\\.(\\d+)\\)")) {
      List<String> keys =
          switch (type.get("kind").getAsString()) {
            case "list" -> List.of("min_count", "max_count");
            case "name", "scalar" -> List.of("min_length", "max_length");
            default -> List.of("minimum", "maximum");
          };
      type.addProperty(keys.getFirst(), Long.valueOf(matcher.group(1)));
      type.addProperty(keys.getLast(), Long.valueOf(matcher.group(2)));
    }
    if (accept("\\?|=([-\\w]+)")) {
      type.addProperty("optional", true);
      if (matcher.group(1) != null) {
        type.add("default", JsonParser.parseString(matcher.group(1)));
      }
    }
    return type;
  }

  private JsonObject base() {
    if (accept("\\[")) {
      JsonObject list = Notation.object("kind", "list", "element", type());
      accept("]");
      return list;
    }
    if (accept("(\\w+)/([\\w.]+)")) {
      return Notation.object("kind", matcher.group(1), "ref", matcher.group(2));
    }
    if (!accept("\\w+")) {
      return Notation.object("kind", "table", "fields", fields());
    }
    String word = matcher.group();
    return switch (word) {
      case "dec" -> Notation.object("kind", "decimal_string");
      case "int32" ->
          Notation.object(
              "kind", "integer", "minimum", Integer.MIN_VALUE, "maximum", Integer.MAX_VALUE);
      case "Key" -> Notation.object("kind", Type.HANDLE, "ref", "request_key");
      default ->
          KINDS.contains(word)
              ? Notation.object("kind", word)
              : Notation.object("kind", Type.HANDLE, "ref", word);
    };
  }

  private boolean accept(String pattern) {
    matcher.region(at, matcher.regionEnd()).usePattern(Pattern.compile(pattern));
    boolean found = matcher.lookingAt();
    at = found ? matcher.end() : at;
    return found;
  }
}
