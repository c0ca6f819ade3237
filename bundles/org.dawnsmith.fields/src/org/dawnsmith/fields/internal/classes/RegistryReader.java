package org.dawnsmith.fields.internal.classes;

import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.Spelling;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads descriptions of classes in the JSON form of Studio's registry. The real one is large, so it
 * is streamed. Its keys come in any order, so fields get their types at the end.
 */
public final class RegistryReader {
  /** The game build whose classes Dawnsmith reads. */
  public static final String BUILD = "86657";

  static final long LARGEST_FILE = 64 << 20;

  private static final String FORMAT = "sunrise-tag-registry";
  private static final int LARGEST = 1 << 30;
  private static final int LARGEST_ALIGNMENT = 1 << 16;

  private final RegistryJson json;
  private final List<DraftClass> classes = new ArrayList<>();
  private final Set<Integer> ids = new HashSet<>();
  private final List<FieldType> types = new ArrayList<>();
  private final Map<String, FieldType> typesByName = new HashMap<>();
  private final List<String> enums = new ArrayList<>();

  private record DraftClass(
      int id, String name, int size, int align, List<DraftField> fields, TagClass.Traits traits) {}

  private static final class DraftField {
    @Nullable String name;
    int offset = -1;
    int typeId = -1;
    @Nullable String typeName;
    int element;
    int struct;
    int count = -1;
    int length = -1;
    int nameHash;
    @Nullable String scalar;
    List<Integer> targets = List.of();
    int enumRow = -1;
    @Nullable String enumeration;
    @Nullable Boolean key;
  }

  @FunctionalInterface
  private interface Item<T> {
    T read() throws IOException;
  }

  private RegistryReader(RegistryJson json) {
    this.json = json;
  }

  /**
   * @throws Refusal with the file, the place and the cause, if it is damaged or of another build
   */
  public static List<TagClass> read(Path file) {
    byte[] bytes = SafeFiles.read(file, LARGEST_FILE);
    // Holding the text would take half as long again as parsing it.
    Reader text = FileText.reader(bytes);
    return read(new RegistryJson(file, text, () -> FileText.decode(file, bytes)));
  }

  /** As {@link #read(Path)}; the path only names the text in messages. */
  public static List<TagClass> read(Path file, String text) {
    return read(new RegistryJson(file, text));
  }

  private static List<TagClass> read(RegistryJson json) {
    try {
      return new RegistryReader(json).root();
    } catch (IOException e) {
      throw json.syntaxError(e);
    }
  }

  private List<TagClass> root() throws IOException {
    var seen = new HashSet<String>();
    json.openObject();
    while (json.hasNext()) {
      String key = json.nextName();
      if (!seen.add(key)) {
        throw json.refuseLast("is there twice");
      }
      switch (key) {
        case "format" -> require(json.string().equals(FORMAT), "must be \"" + FORMAT + "\"");
        case "version" -> require(json.whole(0, LARGEST) == 1, "is not 1, which Dawnsmith reads");
        case "build" -> build();
        case "classes" -> classes.addAll(list(this::tagClass));
        case "field_types" -> list(this::type);
        case "enums" -> enums();
        default -> json.skipValue();
      }
    }
    json.endObject();
    json.peek(); // Fails on anything after the object.
    for (String key : List.of("format", "version", "build", "classes")) {
      if (!seen.contains(key)) {
        throw json.refusal(0, "this is not a tag registry: it has no \"" + key + "\"");
      }
    }
    var finished = new ArrayList<TagClass>(classes.size());
    for (DraftClass draft : classes) {
      var fields = new ArrayList<ClassField>(draft.fields.size());
      for (DraftField field : draft.fields) {
        fields.add(finish(field, finished.size(), fields.size()));
      }
      finished.add(
          new TagClass(
              draft.id, draft.name, draft.size, draft.align, List.copyOf(fields), draft.traits));
    }
    return finished;
  }

  private void build() throws IOException {
    boolean hasId = false;
    json.openObject();
    while (json.hasNext()) {
      if (json.nextName().equals("id")) {
        String id = json.string();
        require(
            id.equals(BUILD),
            "is " + RegistryJson.quote(id) + ", but Dawnsmith works with game build " + BUILD);
        hasId = true;
      } else {
        json.skipValue();
      }
    }
    json.endObject();
    require(hasId, "has no \"id\"");
  }

  private void enums() throws IOException {
    if (json.peek() == JsonToken.BEGIN_ARRAY) {
      enums.addAll(list(json::compact));
    } else {
      json.skipValue();
    }
  }

  private FieldType type() throws IOException {
    String name = null;
    String kind = "";
    int size = -1;
    int align = 1;
    json.openObject();
    while (json.hasNext()) {
      switch (nextKey()) {
        case "" -> {}
        case "id" ->
            require(
                json.whole(0, LARGEST) == types.size(),
                "must be " + types.size() + ", the type's place in the list");
        case "name" -> name = json.string();
        case "size" -> size = json.whole(0, LARGEST);
        case "align" -> align = json.whole(0, LARGEST_ALIGNMENT);
        case "kind" -> kind = json.string();
        default -> json.skipValue();
      }
    }
    json.endObject();
    require(size >= 0, "has no \"size\"");
    var type = new FieldType(types.size(), present(name, "name"), size, align, kind);
    types.add(type);
    typesByName.putIfAbsent(type.name(), type);
    return type;
  }

  private DraftClass tagClass() throws IOException {
    Integer id = null;
    String name = null;
    List<DraftField> fields = null;
    int size = -1;
    int align = -1;
    String keyField = null;
    String tftType = null;
    boolean pokeSafe = false;
    int liveTier = 0;
    String label = null;
    List<String> entryTypes = List.of();
    json.openObject();
    while (json.hasNext()) {
      switch (nextKey()) {
        case "" -> {}
        case "class" -> id = newId();
        case "name" -> name = json.string();
        case "fields" -> fields = list(this::field);
        case "size" -> size = json.whole(0, LARGEST);
        case "align" -> align = json.whole(0, LARGEST_ALIGNMENT);
        case "key_field" -> keyField = json.string();
        case "tft_type" -> tftType = json.string();
        case "poke_safe" -> pokeSafe = json.truth();
        case "live_tier" -> liveTier = json.whole(1, 3);
        case "label" -> label = json.string();
        case "entry_types" -> entryTypes = List.copyOf(list(json::string));
        default -> json.skipValue();
      }
    }
    json.endObject();
    return new DraftClass(
        this.<Integer>present(id, "class"),
        present(name, "name"),
        size,
        align,
        present(fields, "fields"),
        new TagClass.Traits(keyField, tftType, pokeSafe, liveTier, label, entryTypes));
  }

  private int newId() throws IOException {
    int id = json.id();
    if (!ids.add(id)) {
      throw json.refuseLast("is 0x" + Numbers.hex(id) + ", which an earlier class is too");
    }
    return id;
  }

  private DraftField field() throws IOException {
    var field = new DraftField();
    json.openObject();
    while (json.hasNext()) {
      switch (nextKey()) {
        case "" -> {}
        case "name" -> field.name = json.string();
        case "offset" -> field.offset = json.whole(0, LARGEST);
        case "type" -> {
          if (json.peek() == JsonToken.STRING) {
            field.typeName = json.string();
          } else {
            field.typeId = json.whole(0, LARGEST);
          }
        }
        case "name_hash" -> field.nameHash = json.id();
        case "element" -> field.element = json.id();
        case "struct" -> field.struct = json.id();
        case "element_scalar" -> field.scalar = json.string();
        case "count" -> field.count = json.whole(0, LARGEST);
        case "length" -> field.length = json.whole(0, LARGEST);
        case "targets" -> field.targets = List.copyOf(list(json::id));
        case "enum" -> {
          if (json.peek() == JsonToken.NUMBER) {
            field.enumRow = json.whole(0, LARGEST);
          } else {
            field.enumeration = json.compact();
          }
        }
        case "key" -> field.key = json.truth();
        default -> json.skipValue();
      }
    }
    json.endObject();
    require(field.name != null, "has no \"name\"");
    require(field.offset >= 0, "has no \"offset\"");
    require(field.typeId >= 0 || field.typeName != null, "has no \"type\"");
    return field;
  }

  private ClassField finish(DraftField field, int classRow, int row) throws IOException {
    FieldType type;
    if (field.typeName instanceof String name) {
      type = typeNamed(name, classRow, row, "type");
    } else if (field.typeId < types.size()) {
      type = types.get(field.typeId);
    } else {
      throw refuse(classRow, row, "type", "is " + field.typeId + ", which is not in field_types");
    }
    if (field.enumRow >= enums.size()) {
      throw refuse(classRow, row, "enum", "is " + field.enumRow + ", which is not in enums");
    }
    var details =
        new ClassField.Details(
            field.nameHash,
            field.scalar instanceof String name
                ? typeNamed(name, classRow, row, "element_scalar")
                : null,
            field.targets,
            field.enumRow >= 0 ? enums.get(field.enumRow) : field.enumeration,
            field.key);
    return new ClassField(
        present(field.name, "name"),
        field.offset,
        type,
        field.element,
        field.struct,
        field.count,
        field.length,
        details);
  }

  private FieldType typeNamed(String name, int classRow, int row, String key) throws IOException {
    if (typesByName.get(name) instanceof FieldType listed) {
      return listed;
    } else if (FieldType.standard(name).orElse(null) instanceof FieldType standard) {
      return standard;
    }
    String hint =
        Spelling.closest(name, FieldType.standardNames())
            .map(near -> "; did you mean " + near + "?")
            .orElse("");
    throw refuse(
        classRow, row, key, "is " + RegistryJson.quote(name) + ", which is no type" + hint);
  }

  private Refusal refuse(int classRow, int row, String key, String cause) throws IOException {
    return json.refuseAt("classes[" + classRow + "].fields[" + row + "]." + key, cause);
  }

  /** Empty if nothing is left to read of the key: it was null, or itself empty. */
  private String nextKey() throws IOException {
    String key = json.nextName();
    if (key.isEmpty()) {
      json.skipValue();
      return key;
    }
    return json.skipsNull() ? "" : key;
  }

  private <T> List<T> list(Item<T> item) throws IOException {
    var items = new ArrayList<T>();
    json.openList();
    while (json.hasNext()) {
      items.add(item.read());
    }
    json.endArray();
    return items;
  }

  private <T> T present(@Nullable T value, String key) {
    if (value == null) {
      throw json.refuseLast("has no \"" + key + "\"");
    }
    return value;
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw json.refuseLast(otherwise);
    }
  }
}
