package org.dawnsmith.store.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads JSON and notes a name that one object has twice, as a merge by lines can leave it. Letting
 * the last win would drop the other's list, or a value of an item in a list.
 */
final class RepeatedNames extends JsonReader {
  private final Deque<Set<String>> open = new ArrayDeque<>();
  private final boolean notesAll;
  private @Nullable String first;

  /**
   * @param notesAll whether every repeat counts, also one of a single value outside the lists
   */
  RepeatedNames(String text, boolean notesAll) {
    super(new StringReader(text));
    this.notesAll = notesAll;
  }

  /** The path of the first repeat that loses something. */
  @Nullable
  String first() {
    return first;
  }

  @Override
  public void beginObject() throws IOException {
    super.beginObject();
    open.push(new HashSet<>());
  }

  @Override
  public void endObject() throws IOException {
    super.endObject();
    open.pop();
  }

  @Override
  public String nextName() throws IOException {
    String name = super.nextName();
    if (!open.getFirst().add(name) && first == null) {
      JsonToken value = peek();
      if (notesAll
          || value == JsonToken.BEGIN_ARRAY
          || value == JsonToken.BEGIN_OBJECT
          || getPath().contains("[")) {
        first = getPath().substring("$.".length());
      }
    }
    return name;
  }

  /**
   * Well-formed JSON without its repeats: two lists of one name become one, and an item with
   * several values of one name becomes an item for each.
   */
  static JsonElement unfold(String text) {
    try {
      return versions(new JsonReader(new StringReader(text))).getLast();
    } catch (IOException e) {
      throw new UncheckedIOException("The text has been parsed once", e);
    }
  }

  private static List<JsonElement> versions(JsonReader reader) throws IOException {
    if (reader.peek() == JsonToken.BEGIN_ARRAY) {
      var list = new JsonArray();
      for (reader.beginArray(); reader.hasNext(); ) {
        versions(reader).forEach(list::add);
      }
      reader.endArray();
      return List.of(list);
    } else if (reader.peek() != JsonToken.BEGIN_OBJECT) {
      return List.of(JsonParser.parseReader(reader));
    }
    var object = new JsonObject();
    var others = new ArrayList<JsonObject>();
    for (reader.beginObject(); reader.hasNext(); ) {
      String name = reader.nextName();
      for (JsonElement value : versions(reader)) {
        put(object, name, value, others);
      }
    }
    reader.endObject();
    var versions = new ArrayList<JsonElement>();
    for (JsonObject displaced : others) {
      JsonObject version = object.deepCopy();
      displaced.asMap().forEach(version::add);
      versions.add(version);
    }
    versions.add(object);
    return versions;
  }

  private static void put(
      JsonObject object, String name, JsonElement value, List<JsonObject> others) {
    JsonElement old = object.get(name);
    if (old instanceof JsonArray list && value instanceof JsonArray more && !isVector(list)) {
      list.addAll(more);
    } else if (old == null || !value.isJsonNull()) {
      if (old != null && !old.isJsonNull()) {
        var displaced = new JsonObject();
        displaced.add(name, old);
        others.add(displaced);
      }
      object.add(name, value);
    }
  }

  private static boolean isVector(JsonArray list) {
    return !list.isEmpty()
        && list.get(0).isJsonPrimitive()
        && list.get(0).getAsJsonPrimitive().isNumber();
  }
}
