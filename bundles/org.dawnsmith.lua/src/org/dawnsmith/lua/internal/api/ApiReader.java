package org.dawnsmith.lua.internal.api;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the schema of {@code mission_api.json}, in which nearly every key may be missing. */
final class ApiReader {
  static final String SCHEMA = "sunrise-mission-lua-api-v1";

  private static final String ATOM_FIELDS =
      "{kind: string/atom_kinds, target: slot?, value: any?, enabled: any?, seconds: number?, channel: any?, "
          + "ability: mission_row/mission.ActorAbility?, quantized: integer(0..2047)?}";

  private ApiReader() {}

  static MissionApi read(JsonObject root) {
    var callbacks = new LinkedHashMap<String, Callback>();
    var settings = new ArrayList<Type>();
    List<Type> entries =
        root.get("program") instanceof JsonObject program ? types(program, "entries") : List.of();
    for (String start : List.of("on_start", "on_load")) {
      String note =
          entries.stream()
              .filter(entry -> entry.name().equals(start))
              .map(Type::note)
              .findFirst()
              .orElse("");
      callbacks.put(start, new Callback(start, Optional.empty(), note));
    }
    entries.stream().filter(entry -> !entry.kind().equals("function")).forEach(settings::add);
    var shared = new LinkedHashMap<String, ApiMember>();
    for (JsonObject event : objects(root, "events")) {
      List<ApiMember> fields = objects(event, "fields").stream().map(ApiReader::member).toList();
      fields.forEach(field -> shared.putIfAbsent(field.name(), field));
      String name = text(event, "name").toLowerCase(Locale.ROOT);
      String callback =
          event.has("callback") ? text(event, "callback") : Callback.EVENT_PREFIX + name;
      callbacks.put(
          callback,
          new Callback(
              callback,
              Optional.of(Receiver.of(name, true, fields.stream())),
              text(event, "note")));
    }
    var enums = new HashMap<String, List<String>>();
    for (JsonObject list : objects(root, "enums")) {
      enums.put(
          text(list, "name"),
          objects(list, "entries").stream().map(entry -> text(entry, "name")).toList());
    }
    Map<String, Receiver> receivers = receivers(root);
    if (enums.get(Type.ATOM_KINDS) instanceof List<String> kinds) {
      // These are plain strings in a plain table, for which the file has no receiver.
      Stream<ApiMember> fields =
          kinds.stream()
              .map(kind -> new ApiMember.Field(kind, Type.of("string", Type.ATOM_KINDS), ""));
      receivers.put(Type.ATOM_KINDS, Receiver.of(Type.ATOM_KINDS, true, fields));
    }
    return new MissionApi(
        receivers,
        callbacks,
        Receiver.of("event", true, shared.values().stream()),
        settings,
        enums);
  }

  private static Map<String, Receiver> receivers(JsonObject root) {
    Map<String, List<JsonObject>> members =
        objects(root, "members").stream()
            .collect(Collectors.groupingBy(member -> text(member, "receiver")));
    var receivers = new HashMap<String, Receiver>();
    for (JsonObject receiver : objects(root, "receivers")) {
      String name = text(receiver, "name");
      String served = text(receiver, "entries");
      Stream<ApiMember> entries =
          objects(root, "enums").stream()
              .filter(list -> text(list, "name").equals(served))
              .flatMap(list -> objects(list, "entries").stream())
              .map(
                  entry ->
                      new ApiMember.Field(
                          text(entry, "name"), Type.of(Type.ENUM, served), text(entry, "note")));
      boolean complete =
          flag(receiver, "complete", false) && text(receiver, "dynamic_keys").isEmpty();
      receivers.put(
          name,
          Receiver.of(
              name,
              complete,
              Stream.concat(
                  members.getOrDefault(name, List.of()).stream().map(ApiReader::member), entries)));
    }
    return receivers;
  }

  private static ApiMember member(JsonObject json) {
    String name = text(json, "name");
    if (text(json, "kind").equals("field")) {
      return new ApiMember.Field(
          name,
          type(json.get("type") instanceof JsonObject type ? type : new JsonObject()),
          text(json, "note"));
    }
    return new ApiMember.Method(
        name,
        flag(json, "colon", true),
        text(json, "call").equals("named"),
        flag(json, "refuses_unknown_keys", true),
        gate(json.get("gate")),
        types(json, "arguments"),
        types(json, "returns"),
        text(json, "note"));
  }

  private static List<Type> types(JsonObject parent, String key) {
    return objects(parent, key).stream().map(ApiReader::type).toList();
  }

  private static Type type(JsonObject json) {
    String fallback = text(json, json.has("default_text") ? "default_text" : "default");
    Type.Range size =
        json.has("min_count") || json.has("max_count")
            ? range(json, "min_count", "max_count")
            : range(json, "min_length", "max_length");
    return new Type(
        text(json, "name"),
        json.has("kind") ? text(json, "kind") : "any",
        text(json, "ref"),
        flag(json, "optional", false),
        fallback,
        range(json, "minimum", "maximum"),
        size,
        gate(json.get("slot_gate")),
        text(json, "scope").equals("same_object"),
        flag(json, "handle_accepted", false),
        json.get("element") instanceof JsonObject element ? type(element) : null,
        text(json, "kind").equals(Type.ATOM) ? atomFields() : types(json, "fields"),
        text(json, "note"));
  }

  /** The fields of all kinds of atom together. */
  private static List<Type> atomFields() {
    var fields = new JsonObject();
    fields.add("fields", new TypeNotation(ATOM_FIELDS).fields());
    return types(fields, "fields");
  }

  private static int gate(@Nullable JsonElement gate) {
    JsonElement type = gate instanceof JsonObject object ? object.get("slot_type") : gate;
    return type instanceof JsonPrimitive number ? number.getAsInt() : SlotTypes.ANY;
  }

  private static Type.Range range(JsonObject json, String lowest, String highest) {
    return new Type.Range(
        json.get(lowest) instanceof JsonPrimitive minimum
            ? minimum.getAsDouble()
            : Double.NEGATIVE_INFINITY,
        json.get(highest) instanceof JsonPrimitive maximum
            ? maximum.getAsDouble()
            : Double.POSITIVE_INFINITY);
  }

  private static String text(JsonObject json, String key) {
    return json.get(key) instanceof JsonPrimitive value ? value.getAsString() : "";
  }

  private static boolean flag(JsonObject json, String key, boolean missing) {
    return json.get(key) instanceof JsonPrimitive value ? value.getAsBoolean() : missing;
  }

  private static List<JsonObject> objects(JsonObject json, String key) {
    return json.get(key) instanceof JsonArray array
        ? array.asList().stream().map(JsonElement::getAsJsonObject).toList()
        : List.of();
  }
}
