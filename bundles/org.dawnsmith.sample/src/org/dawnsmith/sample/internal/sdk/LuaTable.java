package org.dawnsmith.sample.internal.sdk;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;

/** The text of a Lua table constructor. */
final class LuaTable {
  private final List<String> fields = new ArrayList<>();

  static String quoted(String text) {
    return '"' + text + '"';
  }

  static String hex(int value) {
    return "0x" + Numbers.hex(value);
  }

  static LuaTable of(Vec3 point) {
    return new LuaTable().put("x", point.x()).put("y", point.y()).put("z", point.z());
  }

  /** The value is written as it prints. */
  LuaTable put(String key, Object value) {
    return add(key + " = " + value);
  }

  LuaTable text(String key, String value) {
    return put(key, quoted(value));
  }

  LuaTable add(Object item) {
    fields.add(item.toString());
    return this;
  }

  /** With each field on a line of its own. */
  String lines() {
    return fields.stream()
        .map(field -> (field + ",").indent(2))
        .collect(Collectors.joining("", "{\n", "}"));
  }

  @Override
  public String toString() {
    return "{ " + String.join(", ", fields) + " }";
  }
}
