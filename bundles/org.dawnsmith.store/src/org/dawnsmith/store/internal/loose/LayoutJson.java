package org.dawnsmith.store.internal.loose;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.fields.internal.classes.ClassField;
import org.dawnsmith.fields.internal.classes.FieldType;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.store.internal.json.JsonValue;
import org.dawnsmith.store.internal.json.StudioJson;

/** A file's layout in its text form, which has the keys of the registry. */
final class LayoutJson {
  private LayoutJson() {}

  static JsonObject write(TftLayout layout) {
    var json = new JsonObject();
    json.add("classes", StudioJson.array(layout.classes(), described -> write(described, layout)));
    json.add("enums", StudioJson.array(layout.enums(), LayoutJson::parsed));
    json.add("field_types", StudioJson.array(layout.types(), LayoutJson::write));
    return json;
  }

  static TftLayout read(JsonValue json) {
    json.only("classes", "enums", "field_types");
    var types = new ArrayList<FieldType>();
    for (JsonValue type : json.get("field_types").list(row -> row)) {
      type.only("id", "name", "size", "align", "kind");
      if (type.get("id").i32() != types.size()) {
        throw type.get("id").refusal("this must be the type's place in the list, " + types.size());
      }
      types.add(
          new FieldType(
              types.size(),
              TextValues.terminable(type.get("name")),
              TextValues.required(type.get("size")).u32(),
              TextValues.required(type.get("align")).u32(),
              TextValues.terminable(type.get("kind"))));
    }
    List<String> enums = json.get("enums").listOrEmpty(LayoutJson::compact);
    return new TftLayout(
        types, json.get("classes").list(row -> readClass(row, types, enums)), enums);
  }

  private static TagClass readClass(JsonValue json, List<FieldType> types, List<String> enums) {
    json.only("class", "name", "size", "align", "fields");
    return new TagClass(
        json.get("class").hex(8),
        TextValues.terminable(json.get("name")),
        number(json.get("size")),
        number(json.get("align")),
        json.get("fields").list(row -> readField(row, types, enums)),
        TagClass.Traits.NONE);
  }

  private static ClassField readField(JsonValue json, List<FieldType> types, List<String> enums) {
    json.only("name", "offset", "type", "element", "struct", "count", "length", "enum", "key");
    return new ClassField(
        TextValues.terminable(json.get("name")),
        TextValues.required(json.get("offset")).i32(),
        row(json.get("type"), types),
        classId(json.get("element")),
        classId(json.get("struct")),
        number(json.get("count")),
        number(json.get("length")),
        TftLayout.details(
            json.get("enum").orNull(value -> enumOf(value, enums)),
            json.get("key").orNull(JsonValue::bool)));
  }

  /** A field gives its enum by its place in the list, or repeats it. */
  private static String enumOf(JsonValue value, List<String> enums) {
    return !value.compact().matches("-?[0-9]+") && enums.contains(compact(value))
        ? compact(value)
        : row(value, enums);
  }

  private static String compact(JsonValue value) {
    return StudioJson.compactStable(parsed(value.compact()));
  }

  private static <T> T row(JsonValue index, List<T> rows) {
    return rows.get((int) TextValues.required(index).integer(0, rows.size() - 1));
  }

  private static int number(JsonValue value) {
    return value.isPresent() ? value.i32() : -1;
  }

  private static int classId(JsonValue value) {
    return value.isPresent() ? value.hex(8) : 0;
  }

  private static JsonElement write(FieldType type) {
    var json = new JsonObject();
    json.addProperty("id", type.id());
    json.addProperty("name", type.name());
    json.add("size", StudioJson.unsigned(type.size()));
    json.add("align", StudioJson.unsigned(type.align()));
    json.addProperty("kind", type.kind());
    return json;
  }

  private static JsonElement write(TagClass described, TftLayout layout) {
    var json = new JsonObject();
    json.add("class", TextValues.id(described.id()));
    json.addProperty("name", described.name());
    addNumber(json, "size", described.size());
    addNumber(json, "align", described.align());
    json.add("fields", StudioJson.array(described.fields(), field -> write(field, layout)));
    return json;
  }

  private static JsonElement write(ClassField field, TftLayout layout) {
    var json = new JsonObject();
    json.addProperty("name", field.name());
    json.addProperty("offset", field.offset());
    json.addProperty("type", field.type().id());
    addClass(json, "element", field.element());
    addClass(json, "struct", field.struct());
    addNumber(json, "count", field.count());
    addNumber(json, "length", field.length());
    addNumber(json, "enum", layout.enumRow(field));
    if (field.details().key() instanceof Boolean isKey) {
      json.addProperty("key", isKey);
    }
    return json;
  }

  private static void addNumber(JsonObject json, String key, int number) {
    if (number != -1) {
      json.addProperty(key, number);
    }
  }

  private static void addClass(JsonObject json, String key, int id) {
    if (id != 0) {
      json.add(key, TextValues.id(id));
    }
  }

  /** What is not JSON becomes null, which the export's own check then notices. */
  private static JsonElement parsed(String text) {
    try {
      return JsonParser.parseString(text);
    } catch (JsonParseException e) {
      return JsonNull.INSTANCE;
    }
  }
}
