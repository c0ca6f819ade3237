package org.dawnsmith.missions.internal.testing;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;

/**
 * What a test passed to a function, by position or by name. A value of the wrong type is refused.
 *
 * @param owner the function
 */
record TestArguments(String owner, LuaTableCopy values) {
  static Refusal unknown(String what, String name, Collection<String> known) {
    return new Refusal(
        "there is no %s '%s'%s"
            .formatted(
                what,
                name,
                Spelling.closest(name, known)
                    .map(like -> "; did you mean '" + like + "'?")
                    .orElse("")));
  }

  /** The constant whose name in lower case is the given one. */
  static <T extends Enum<T>> T constant(Class<T> type, String what, String name) {
    List<T> all = List.of(type.getEnumConstants());
    List<String> names = all.stream().map(value -> value.name().toLowerCase(Locale.ROOT)).toList();
    if (!names.contains(name)) {
      throw unknown(what, name, names);
    }
    return all.get(names.indexOf(name));
  }

  boolean has(Object key) {
    return values.fields().containsKey(luaKey(key));
  }

  String text(Object key) {
    return get(key, String.class, "a string");
  }

  Optional<String> optionalText(Object key) {
    return has(key) ? Optional.of(text(key)) : Optional.empty();
  }

  String textOrInteger(Object key) {
    return values.find(luaKey(key), Long.class).map(Object::toString).orElseGet(() -> text(key));
  }

  boolean flag(Object key) {
    return get(key, Boolean.class, "true or false");
  }

  long integer(Object key, long least, long most) {
    String wanted = "a whole number from " + least + " to " + most;
    long value = get(key, Long.class, wanted);
    if (value < least || value > most) {
      throw wrong(key, wanted);
    }
    return value;
  }

  int count(Object key) {
    return (int) integer(key, 0, Integer.MAX_VALUE);
  }

  double number(Object key, long most) {
    String wanted = "a number from 0 to " + most;
    double value = get(key, Number.class, wanted).doubleValue();
    if (!(value >= 0 && value <= most)) {
      throw wrong(key, wanted);
    }
    return value;
  }

  TestArguments table(Object key) {
    return new TestArguments(
        key instanceof String name ? name : owner, get(key, LuaTableCopy.class, "a table"));
  }

  /** The keys, in their order as texts. */
  List<String> names() {
    return values.fields().keySet().stream().map(Object::toString).sorted().toList();
  }

  private <T> T get(Object key, Class<T> type, String wanted) {
    return values.find(luaKey(key), type).orElseThrow(() -> wrong(key, wanted));
  }

  private Refusal wrong(Object key, String wanted) {
    return new Refusal(
        (key instanceof String ? "'" + key + "'" : "argument " + key)
            + " of "
            + owner
            + " must be "
            + wanted);
  }

  private static Object luaKey(Object key) {
    return key instanceof Integer position ? (Object) position.longValue() : key;
  }
}
