package org.dawnsmith.missions.internal.lua;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;

/**
 * A copy of a Lua table of booleans, numbers, strings and tables. A field of another type than is
 * asked for counts as absent.
 */
public record LuaTableCopy(Map<Object, Object> fields) {
  public static final LuaTableCopy EMPTY = new LuaTableCopy(Map.of());

  public <T> Optional<T> find(Object key, Class<T> type) {
    return Optional.ofNullable(fields.get(key)).filter(type::isInstance).map(type::cast);
  }

  public String text(String key) {
    return find(key, String.class).orElse("");
  }

  public long integer(String key) {
    return find(key, Long.class).orElse(0L);
  }

  public double number(String key) {
    return find(key, Number.class).map(Number::doubleValue).orElse(0.0);
  }

  public boolean is(String key) {
    return find(key, Boolean.class).orElse(false);
  }

  public LuaTableCopy table(String key) {
    return find(key, LuaTableCopy.class).orElse(EMPTY);
  }

  /** The tables at 1, 2, 3 and so on. */
  public List<LuaTableCopy> list() {
    return list(LuaTableCopy.class);
  }

  /** The values of one type at 1, 2, 3 and so on. */
  public <T> List<T> list(Class<T> type) {
    return LongStream.rangeClosed(1, fields.size())
        .boxed()
        .flatMap(index -> find(index, type).stream())
        .toList();
  }

  /** The fields by name, with each table among them as a list or as such a map. */
  public SortedMap<String, Object> named() {
    var named = new TreeMap<String, Object>();
    fields.forEach((key, value) -> named.put(key.toString(), plain(value)));
    return named;
  }

  private static Object plain(Object value) {
    if (!(value instanceof LuaTableCopy table)) {
      return value;
    }
    List<Object> items = table.list(Object.class);
    return items.size() == table.fields.size()
        ? items.stream().map(LuaTableCopy::plain).toList()
        : table.named();
  }
}
