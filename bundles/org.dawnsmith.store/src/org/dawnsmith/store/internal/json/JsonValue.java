package org.dawnsmith.store.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A value in a JSON file, read as Studio reads it: an absent property is 0, false or null, and a
 * value of the wrong type is refused with its place.
 */
public final class JsonValue {

  private final JsonFile file;
  private final @Nullable JsonValue parent;

  /** The name of a property, or the index of an item. */
  private final Object step;

  private final @Nullable JsonElement element;

  JsonValue(JsonFile file, @Nullable JsonValue parent, Object step, @Nullable JsonElement element) {
    this.file = file;
    this.parent = parent;
    this.step = step;
    this.element = element;
  }

  /** Whether the value is there and not null. */
  public boolean isPresent() {
    return element instanceof JsonElement value && !value.isJsonNull();
  }

  public JsonValue get(String name) {
    return new JsonValue(file, this, name, object().get(name));
  }

  /** The names of an object's properties, in the file's order. */
  public List<String> names() {
    return List.copyOf(object().keySet());
  }

  public boolean isString() {
    return element instanceof JsonPrimitive value && value.isString();
  }

  public boolean isList() {
    return element instanceof JsonArray;
  }

  /** Refuses any other property, because saving would drop it. */
  public JsonValue only(String... names) {
    List<String> known = Arrays.asList(names);
    for (String name : object().keySet()) {
      if (!known.contains(name)) {
        String hint =
            known.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(right -> "it is spelled \"" + right + "\"")
                .orElse("a newer editor may have written it");
        throw get(name)
            .refusal("the property " + Texts.quote(name) + " is not understood; " + hint);
      }
    }
    return this;
  }

  /** The value read by a function, or null if it is absent or null. */
  public <T> @Nullable T orNull(Function<JsonValue, T> read) {
    return isPresent() ? read.apply(this) : null;
  }

  public <T> List<T> list(Function<JsonValue, T> read) {
    if (!(element instanceof JsonArray array)) {
      throw expected("a list");
    }
    var items = new ArrayList<T>(array.size());
    for (JsonElement item : array) {
      items.add(read.apply(new JsonValue(file, this, items.size(), item)));
    }
    return Collections.unmodifiableList(items);
  }

  public <T> List<T> listOrEmpty(Function<JsonValue, T> read) {
    return isPresent() ? list(read) : List.of();
  }

  public String string() {
    if (element instanceof JsonPrimitive value && value.isString()) {
      return value.getAsString();
    }
    throw expected("a string");
  }

  /** A string of {@code 0x} and at most that many hex digits, as the number's bits. */
  public int hex(int digits) {
    if (!isString() || !string().matches("0[xX]\\p{XDigit}{1," + digits + "}")) {
      throw expected("a string of 0x and " + digits + " hex digits");
    }
    return Integer.parseUnsignedInt(string().substring(2), 16);
  }

  public String stringOrEmpty() {
    return isPresent() ? string() : "";
  }

  /** A SHA-256 in either case, as upper case. */
  public String hash() {
    if (!Sha256.isWellFormed(string())) {
      throw expected("a SHA-256 of 64 hex digits");
    }
    return string().toUpperCase(Locale.ROOT);
  }

  public boolean bool() {
    if (element instanceof JsonPrimitive value && value.isBoolean()) {
      return value.getAsBoolean();
    } else if (element == null) {
      return false;
    }
    throw expected("true or false");
  }

  public int i32() {
    return (int) integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** An unsigned 32-bit number, as its bits. */
  public int u32() {
    return (int) integer(0, 0xFFFFFFFFL);
  }

  /** An unsigned 64-bit number, as its bits. It never passes through a double. */
  public long u64() {
    try {
      return Long.parseUnsignedLong(digits().equals("-0") ? "0" : digits());
    } catch (NumberFormatException e) {
      throw expected("a whole number from 0 to " + Long.toUnsignedString(-1));
    }
  }

  public long integer(long lowest, long highest) {
    try {
      long number = Long.parseLong(digits());
      if (number >= lowest && number <= highest) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Refused below, as a number out of range is.
    }
    throw expected("a whole number from " + lowest + " to " + highest);
  }

  public float f32() {
    if (element instanceof JsonPrimitive value && value.isNumber()) {
      return Float.parseFloat(value.getAsString());
    }
    throw expected("a number");
  }

  /** One of the names, written in any case or as its position; any other string as it is. */
  public String nameAmong(List<String> names) {
    if (element instanceof JsonPrimitive value && value.isString()) {
      for (String name : names) {
        if (name.equalsIgnoreCase(value.getAsString())) {
          return name;
        }
      }
      return value.getAsString();
    }
    return names.get((int) integer(0, names.size() - 1));
  }

  /** A constant of an enum, whose {@code toString} or name is its name in the file. */
  public <E extends Enum<E>> E constant(Class<E> type) {
    List<String> names = Stream.of(type.getEnumConstants()).map(Enum::name).toList();
    int index = names.indexOf(nameAmong(names));
    if (index < 0) {
      throw expected("one of " + Arrays.toString(type.getEnumConstants()));
    }
    return type.getEnumConstants()[index];
  }

  /** The whole value as JSON with no white space. */
  public String compact() {
    return String.valueOf(element);
  }

  /** A refusal that gives the file, the line and the path of this value. */
  public Refusal refusal(String cause) {
    return file.refusal(line(), path().isEmpty() ? cause : Texts.printable(path()) + ": " + cause);
  }

  /** The line of this value or, if it is absent, of what should hold it. */
  public int line() {
    return parent instanceof JsonValue outer
        ? element == null ? outer.line() : file.lineOf(path())
        : 0;
  }

  private String path() {
    if (!(parent instanceof JsonValue outer)) {
      return "";
    }
    return step instanceof Integer index
        ? outer.path() + "[" + index + "]"
        : outer.parent == null ? step.toString() : outer.path() + "." + step;
  }

  private JsonObject object() {
    if (element instanceof JsonObject object) {
      return object;
    }
    throw expected("an object");
  }

  /** A number as it is written; empty for any other value. */
  private String digits() {
    return element == null
        ? "0"
        : element instanceof JsonPrimitive value && value.isNumber() ? value.getAsString() : "";
  }

  private Refusal expected(String what) {
    String found =
        switch (element) {
          case null -> "it is missing";
          case JsonPrimitive value when value.isString() ->
              "it is the text " + Texts.quote(value.getAsString());
          case JsonPrimitive value -> "it is " + Texts.quote(value.getAsString()).replace("\"", "");
          case JsonArray list -> "it is a list";
          case JsonObject object -> "it is an object";
          default -> "it is null";
        };
    return refusal("this must be " + what + ", but " + found);
  }
}
