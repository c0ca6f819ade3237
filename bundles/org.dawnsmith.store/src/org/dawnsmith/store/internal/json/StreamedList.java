package org.dawnsmith.store.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A long list in a file's outermost object, whose items are read as they are parsed. As a tree, it
 * would take several times the memory of its text.
 */
public final class StreamedList<T> {
  private final String name;
  private final Function<JsonValue, T> read;
  private final List<T> items = new ArrayList<>();

  /** Kept for later, so that faults of the whole file, such as a newer version, are told first. */
  private @Nullable Refusal fault;

  public StreamedList(String name, Function<JsonValue, T> read) {
    this.name = name;
    this.read = read;
  }

  /**
   * The items; none if the list is absent.
   *
   * @param root what the file gave when it was parsed with this
   * @throws Refusal if an item was refused, or the value is no list
   */
  public List<T> items(JsonValue root) {
    if (fault instanceof Refusal first) {
      throw first;
    }
    return root.get(name).isList() ? items : root.get(name).listOrEmpty(read);
  }

  /** The file's value, in which this list is empty. */
  JsonElement parse(JsonFile file, JsonReader reader) throws IOException {
    if (reader.peek() != JsonToken.BEGIN_OBJECT) {
      return JsonParser.parseReader(reader);
    }
    var root = new JsonObject();
    for (reader.beginObject(); reader.hasNext(); ) {
      String property = reader.nextName();
      // Unlike the parser, this fails where the text ends.
      if (reader.peek() == JsonToken.BEGIN_ARRAY && property.equals(name)) {
        root.add(name, new JsonArray());
        readItems(file, new JsonValue(file, null, "", root).get(name), reader);
      } else {
        root.add(property, JsonParser.parseReader(reader));
      }
    }
    reader.endObject();
    return root;
  }

  private void readItems(JsonFile file, JsonValue list, JsonReader reader) throws IOException {
    for (reader.beginArray(); reader.hasNext(); ) {
      JsonElement item = JsonParser.parseReader(reader);
      try {
        if (fault == null) {
          items.add(read.apply(new JsonValue(file, list, items.size(), item)));
        }
      } catch (Refusal e) {
        fault = e;
      }
    }
    reader.endArray();
  }
}
