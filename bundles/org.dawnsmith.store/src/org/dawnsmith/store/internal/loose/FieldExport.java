package org.dawnsmith.store.internal.loose;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.StructValue;
import org.dawnsmith.fields.internal.data.TagBlock;
import org.dawnsmith.fields.internal.data.TagPointer;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Shows the data of a loose tag as nested JSON, by the file's own layout. */
final class FieldExport {
  private final ParsedTag tag;
  private final byte[] data;
  private final Map<Integer, TagPointer> unfollowed = new HashMap<>();
  private final Map<Integer, TftReference> references = new HashMap<>();
  private final Set<TftReference> shown = new HashSet<>();
  private final Map<Integer, Map<String, ClassMember>> keys = new HashMap<>();
  private boolean isFaithful = true;

  /**
   * @param hidden the references that the fields do not show
   */
  record View(JsonObject fields, List<TftReference> hidden) {}

  private FieldExport(ParsedTag tag, TftFile file) {
    this.tag = tag;
    data = file.data();
    tag.pointers().forEach(pointer -> unfollowed.put(pointer.at(), pointer));
    file.references().forEach(reference -> references.put(reference.offset(), reference));
  }

  /** Empty unless the data is a tree. */
  static Optional<View> of(ClassSet classes, TftFile file) {
    ParsedTag tag = ParsedTag.of(classes, file.tagClass(), TagData.wrap(Tag.NONE, file.data()));
    if (StructValue.of(tag).isEmpty()) {
      return Optional.empty();
    }
    var export = new FieldExport(tag, file);
    JsonObject fields = export.struct(file.tagClass(), 0, Long.BYTES);
    List<TftReference> hidden =
        file.references().stream().filter(Predicate.not(export.shown::contains)).toList();
    return export.isFaithful ? Optional.of(new View(fields, hidden)) : Optional.empty();
  }

  /**
   * @param covered how many of its first bytes count as a field
   */
  private JsonObject struct(int classId, int start, int covered) {
    var json = new JsonObject();
    var unknown = new JsonObject();
    int size = Math.min(tag.classes().sizeOf(classId), data.length - start);
    int done = covered;
    for (var keyed :
        keys.computeIfAbsent(classId, id -> TextValues.keyed(tag.classes().members(id)))
            .entrySet()) {
      ClassMember member = keyed.getValue();
      addUncovered(unknown, start, done, Math.min(member.offset(), size));
      done = Math.max(done, member.offset() + member.width());
      field(member, start + member.offset()).ifPresent(value -> json.add(keyed.getKey(), value));
    }
    addUncovered(unknown, start, done, size);
    if (!unknown.isEmpty()) {
      json.add(TextValues.UNKNOWN, unknown);
    }
    return json;
  }

  private void addUncovered(JsonObject unknown, int start, int from, int to) {
    int first = from;
    int end = to;
    while (first < end && data[start + first] == 0) {
      first++;
    }
    while (first < end && data[start + end - 1] == 0) {
      end--;
    }
    if (first < end) {
      unknown.addProperty(
          Integer.toString(first), HexFormat.of().formatHex(data, start + first, start + end));
    }
  }

  private Optional<JsonElement> field(ClassMember member, int at) {
    return switch (member.encoding()) {
      case ARRAY -> pointer(member, at + Long.BYTES);
      case RELPTR, BLOCKPTR, STRING -> pointer(member, at);
      case STRUCT -> Optional.of(struct(member.field().struct(), at, 0));
      case INLINE_ARRAY ->
          Optional.of(rows(member.field().struct(), at, member.structCount(), member.stride()));
      case TAGREF, WIDEREF -> Optional.of(reference(TftReference.Kind.of(member.encoding()), at));
      case TAGPTR -> Optional.of(tagPointer(at));
      default -> Optional.of(TextNumbers.write(member.encoding(), data, at, member.width()));
    };
  }

  private Optional<JsonElement> pointer(ClassMember member, int at) {
    if (!(unfollowed.remove(at) instanceof TagPointer pointer)) {
      // Unless it is null, an overlapping field has shown its target already.
      isFaithful &= tag.data().i64(at) == 0;
      return Optional.empty();
    } else if (pointer.kind() == TagPointer.Kind.STRING) {
      String text = tag.data().text(pointer.target());
      byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
      int end = Math.min(data.length, pointer.target() + utf8.length);
      isFaithful &= Arrays.equals(utf8, 0, utf8.length, data, pointer.target(), end);
      return Optional.of(new JsonPrimitive(text));
    } else if (pointer.kind() == TagPointer.Kind.OBJECT) {
      int classId = tag.data().classAt(pointer.target());
      JsonObject object = struct(classId, pointer.target(), 0);
      object.add(TextValues.CLASS, TextValues.id(classId));
      return Optional.of(object);
    }
    TagBlock block = tag.blockAt(pointer.target()).orElseThrow();
    JsonArray rows = rows(block.classId(), block.start(), block.count(), block.rowSize());
    if (member.encoding() == Encoding.ARRAY && block.classId() == member.field().element()) {
      return Optional.of(rows);
    }
    var typed = new JsonObject();
    typed.add(TextValues.CLASS, TextValues.id(block.classId()));
    typed.add(TextValues.ROWS, rows);
    return Optional.of(typed);
  }

  private JsonArray rows(int classId, int start, int count, int stride) {
    var rows = new JsonArray(count);
    for (int row = 0; row < count; row++) {
      rows.add(struct(classId, start + row * stride, 0));
    }
    return rows;
  }

  private JsonElement reference(TftReference.Kind kind, int at) {
    if (references.get(at) instanceof TftReference reference
        && reference.kind() == kind
        && reference.flags() == 0) {
      shown.add(reference);
      return new JsonPrimitive(reference.target());
    }
    return TextNumbers.write(Encoding.BYTES, data, at, kind.width);
  }

  private JsonElement tagPointer(int at) {
    var json = new JsonObject();
    json.add("tag", reference(TftReference.Kind.TAGREF, at));
    json.add("word", TextNumbers.write(Encoding.UNSIGNED, data, at + Integer.BYTES, Integer.BYTES));
    json.add("offset", TextNumbers.write(Encoding.SIGNED, data, at + Long.BYTES, Long.BYTES));
    return json;
  }
}
