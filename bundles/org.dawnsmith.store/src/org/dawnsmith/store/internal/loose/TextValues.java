package org.dawnsmith.store.internal.loose;

import com.google.gson.JsonPrimitive;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.store.internal.json.JsonValue;

/** How the text form spells keys, texts and bytes. */
final class TextValues {
  static final String CLASS = "@class";
  static final String ROWS = "@rows";
  static final String UNKNOWN = "@unknown";

  private TextValues() {}

  /** The fields of a class by offset, under their keys. A name that repeats gains its offset. */
  static Map<String, ClassMember> keyed(List<ClassMember> members) {
    Map<String, Long> uses =
        members.stream().collect(Collectors.groupingBy(ClassMember::name, Collectors.counting()));
    var keyed = new LinkedHashMap<String, ClassMember>();
    for (ClassMember member : members) {
      keyed.putIfAbsent(
          member.name() + (uses.get(member.name()) > 1 ? "@" + member.offset() : ""), member);
    }
    return keyed;
  }

  static JsonPrimitive id(int value) {
    return new JsonPrimitive("0x" + Numbers.hex(value));
  }

  static JsonValue required(JsonValue value) {
    if (!value.isPresent()) {
      throw value.refusal("this is missing");
    }
    return value;
  }

  static String checked(JsonValue value, Function<String, Optional<String>> faultOf) {
    if (faultOf.apply(value.string()).orElse(null) instanceof String fault) {
      throw value.refusal(fault);
    }
    return value.string();
  }

  /** Text that UTF-8 can hold. */
  static String unicode(JsonValue value) {
    if (!StandardCharsets.UTF_8.newEncoder().canEncode(value.string())) {
      throw value.refusal("this text holds half of a surrogate pair");
    }
    return value.string();
  }

  /** Text that is stored with a NUL after it. */
  static String terminable(JsonValue value) {
    if (value.string().indexOf(0) >= 0) {
      throw value.refusal("this text holds a NUL, which would end it");
    }
    return unicode(value);
  }

  static byte[] plainHex(JsonValue value) {
    try {
      return HexFormat.of().parseHex(value.string());
    } catch (IllegalArgumentException e) {
      throw value.refusal("this must be two hex digits for each byte, with no 0x and no spaces");
    }
  }

  /** Writes runs of bytes, given by their offsets in a stretch. */
  static void putRuns(JsonValue runs, byte[] into, int start, int size) {
    for (String key : runs.names()) {
      byte[] run = plainHex(runs.get(key));
      if (!key.matches("[0-9]{1,9}")) {
        throw runs.get(key).refusal("this key must be an offset in decimal");
      } else if (Integer.parseInt(key) > size - run.length) {
        throw runs.get(key).refusal("these bytes pass the end, which is at " + size);
      }
      System.arraycopy(run, 0, into, start + Integer.parseInt(key), run.length);
    }
  }
}
