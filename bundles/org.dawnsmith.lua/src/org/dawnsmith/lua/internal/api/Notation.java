package org.dawnsmith.lua.internal.api;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns the built-in descriptions into the schema of {@code mission_api.json}. Each line is a
 * heading or a member of the last heading, and may end in {@code -- note}.
 *
 * <pre>
 * receiver NAME [open]          open: it has further members
 * group NAME                    fields that events share; every event has the group "all"
 * event KIND NAME [GROUP...]
 * program                       the keys of a controller's table
 * enum NAME...                  entries that the receiver serves
 * NAME...: TYPE                 fields
 * [@SLOT_TYPE] :NAME(ARGUMENTS) [TYPE]    a method; with a dot, a function; with braces, named arguments
 * </pre>
 *
 * {@link TypeNotation} describes types.
 */
final class Notation {
  private static final Pattern METHOD = Pattern.compile("(?:@(\\d+) )?([:.])(\\w+)([({].*)");

  private final JsonArray receivers = new JsonArray();
  private final JsonArray members = new JsonArray();
  private final JsonArray events = new JsonArray();
  private final JsonArray enums = new JsonArray();
  private final JsonArray program = new JsonArray();
  private final Map<String, JsonArray> groups = new HashMap<>();

  /** Where the members of the last heading go, and what names it in them. */
  private JsonArray section = members;

  private String heading = "";

  private Notation() {}

  static JsonObject read(String resource) {
    var notation = new Notation();
    try (InputStream in = Notation.class.getResourceAsStream(resource)) {
      new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .forEach(notation::line);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return object(
        "schema",
        ApiReader.SCHEMA,
        "receivers",
        notation.receivers,
        "members",
        notation.members,
        "events",
        notation.events,
        "program",
        object("entries", notation.program),
        "enums",
        notation.enums);
  }

  /** Takes keys and values by turns, and leaves out empty texts. */
  static JsonObject object(Object... pairs) {
    var object = new JsonObject();
    for (int i = 0; i < pairs.length; i += 2) {
      String key = pairs[i].toString();
      switch (pairs[i + 1]) {
        case JsonElement element -> object.add(key, element);
        case Boolean flag -> object.addProperty(key, flag);
        case Number number -> object.addProperty(key, number);
        case String text when text.isEmpty() -> {}
        default -> object.addProperty(key, pairs[i + 1].toString());
      }
    }
    return object;
  }

  private void line(String line) {
    String[] parts = line.split(" -- ", 2);
    String note = parts.length > 1 ? parts[1] : "";
    List<String> words = List.of(parts[0].split(" "));
    switch (words.getFirst()) {
      case "receiver" -> {
        begin(words.get(1), members);
        receivers.add(object("name", heading, "complete", !words.contains("open")));
      }
      case "group" ->
          begin(words.get(1), groups.computeIfAbsent(words.get(1), name -> new JsonArray()));
      case "event" -> event(words, note);
      case "program" -> begin("", program);
      case "enum" -> {
        var entries = new JsonArray();
        words.stream().skip(1).forEach(name -> entries.add(object("name", name)));
        enums.add(object("name", heading, "entries", entries));
        receivers.asList().getLast().getAsJsonObject().addProperty("entries", heading);
      }
      default -> member(parts[0], note);
    }
  }

  private void begin(String name, JsonArray list) {
    heading = name;
    section = list;
  }

  private void event(List<String> words, String note) {
    begin(words.get(2), new JsonArray());
    Stream.concat(Stream.of("all"), words.stream().skip(3))
        .forEach(group -> section.addAll(groups.get(group)));
    events.add(
        object(
            "kind",
            Integer.valueOf(words.get(1)),
            "name",
            heading,
            "callback",
            Callback.EVENT_PREFIX + heading,
            "fields",
            section,
            "note",
            note));
  }

  private void member(String text, String note) {
    String owner = section == members ? "receiver" : "group";
    Matcher method = METHOD.matcher(text);
    if (method.matches()) {
      var rest = new TypeNotation(method.group(4));
      boolean named = method.group(4).startsWith("{");
      JsonArray arguments = rest.fields();
      JsonObject json =
          object(
              owner,
              heading,
              "name",
              method.group(3),
              "kind",
              text.contains("Key") ? "request" : "query",
              "note",
              note,
              "call",
              named ? "named" : "positional",
              "colon",
              method.group(2).equals(":"),
              "refuses_unknown_keys",
              named,
              "arguments",
              arguments,
              "returns",
              rest.results());
      if (method.group(1) != null) {
        json.add("gate", object("slot_type", Integer.valueOf(method.group(1))));
      }
      section.add(json);
      return;
    }
    String[] field = text.split(": ", 2);
    for (String name : field[0].split(" ")) {
      JsonObject type = new TypeNotation(field[1]).type();
      if (section == program) {
        type.addProperty("name", name);
        type.addProperty("note", note);
      }
      section.add(
          section == program
              ? type
              : object(owner, heading, "name", name, "kind", "field", "type", type, "note", note));
    }
  }
}
