package org.dawnsmith.mods.internal.content;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Collection;
import java.util.function.BiConsumer;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.Nullable;

/** Builds a JSON object whose properties keep the order in which they are put. */
public record JsonFields(JsonObject object) {
  public JsonFields() {
    this(new JsonObject());
  }

  public JsonFields put(String name, @Nullable Number value) {
    object.addProperty(name, value);
    return this;
  }

  public JsonFields put(String name, boolean value) {
    object.addProperty(name, value);
    return this;
  }

  public JsonFields unsigned(String name, int value) {
    object.add(name, StudioJson.unsigned(value));
    return this;
  }

  /** The value's {@code toString}, or null. */
  public JsonFields text(String name, @Nullable Object value) {
    object.addProperty(name, value == null ? null : value.toString());
    return this;
  }

  public JsonFields texts(String name, Collection<?> values) {
    object.add(name, StudioJson.strings(values));
    return this;
  }

  /** An array with one object for each item. */
  public <T> JsonFields objects(String name, Collection<T> items, BiConsumer<JsonFields, T> fill) {
    object.add(
        name,
        StudioJson.array(
            items,
            item -> {
              var fields = new JsonFields();
              fill.accept(fields, item);
              return fields.object;
            }));
    return this;
  }

  /** Removes the properties that are null, empty texts or empty arrays. */
  public JsonFields withoutEmpty() {
    object
        .asMap()
        .values()
        .removeIf(
            value ->
                value.isJsonNull()
                    || value.equals(new JsonPrimitive(""))
                    || value.equals(new JsonArray()));
    return this;
  }
}
