package org.dawnsmith.simulator.internal.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * A copy of a Lua table of booleans, numbers, strings and tables. A field of another type than is
 * asked for counts as absent.
 */
record LuaTableCopy(Map<Object, Object> fields) {
  static final LuaTableCopy EMPTY = new LuaTableCopy(Map.of());

  <T> Optional<T> find(Object key, Class<T> type) {
    return Optional.ofNullable(fields.get(key)).filter(type::isInstance).map(type::cast);
  }

  String text(String key) {
    return find(key, String.class).orElse("");
  }

  long integer(String key) {
    return find(key, Long.class).orElse(0L);
  }

  double number(String key) {
    return find(key, Number.class).map(Number::doubleValue).orElse(0.0);
  }

  boolean is(String key) {
    return find(key, Boolean.class).orElse(false);
  }

  LuaTableCopy table(String key) {
    return find(key, LuaTableCopy.class).orElse(EMPTY);
  }

  /** The tables at 1, 2, 3 and so on. */
  List<LuaTableCopy> list() {
    return LongStream.rangeClosed(1, fields.size())
        .boxed()
        .flatMap(index -> find(index, LuaTableCopy.class).stream())
        .toList();
  }
}
