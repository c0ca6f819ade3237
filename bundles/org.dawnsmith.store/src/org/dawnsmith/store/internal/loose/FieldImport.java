package org.dawnsmith.store.internal.loose;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.fields.internal.data.CanonicalLayout;
import org.dawnsmith.fields.internal.data.StructValue;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.json.JsonValue;

/** Lays the fields of a text form out as a tag's data. */
final class FieldImport {
  /** More than the header and the padding of any array or object, apart from its alignment. */
  private static final int OVERHEAD = 40;

  private final ClassSet classes;
  private final List<Pending> pending = new ArrayList<>();
  private final Map<Integer, Map<String, ClassMember>> keys = new HashMap<>();
  private long bytesLeft = TftFile.LARGEST;

  record Content(byte[] data, List<Written> references) {}

  /** A reference, and the value of the text that gave it. */
  record Written(TftReference reference, JsonValue place) {}

  /** A reference whose structure has no place yet. */
  private record Pending(StructValue owner, int offset, TftReference.Kind kind, JsonValue target) {}

  private FieldImport(ClassSet classes) {
    this.classes = classes;
  }

  static Content of(ClassSet classes, int rootClass, JsonValue fields) {
    var reader = new FieldImport(classes);
    var layout = new CanonicalLayout(classes, reader.block(rootClass, fields, Set.of()));
    var references = new ArrayList<Written>();
    for (Pending each : reader.pending) {
      int offset = layout.offsetOf(each.owner) + each.offset;
      references.add(
          new Written(new TftReference(offset, each.kind, 0, each.target.string()), each.target));
    }
    return new Content(layout.bytes(), references);
  }

  private StructValue block(int classId, JsonValue json, Set<String> otherKeys) {
    int size = classes.sizeOf(classId);
    if (size == 0) {
      throw json.refusal("the layout has no class " + Numbers.hex(classId) + " with a size");
    }
    spend(size, json);
    var value = new StructValue(classId, new byte[size]);
    fill(value, classId, 0, json, otherKeys);
    return value;
  }

  private void spend(long bytes, JsonValue json) {
    bytesLeft -= bytes;
    if (bytesLeft < 0) {
      throw json.refusal(
          "this takes the tag over the limit of " + (TftFile.LARGEST >> 20) + " MiB");
    }
  }

  private void fill(
      StructValue owner, int classId, int start, JsonValue json, Set<String> otherKeys) {
    Map<String, ClassMember> members =
        keys.computeIfAbsent(classId, id -> TextValues.keyed(classes.members(id)));
    for (String key : json.names()) {
      if (key.equals(TextValues.UNKNOWN)) {
        TextValues.putRuns(
            json.get(key),
            owner.bytes(),
            start,
            Math.min(classes.sizeOf(classId), owner.bytes().length - start));
      } else if (!members.containsKey(key) && !otherKeys.contains(key)) {
        throw json.get(key)
            .refusal(
                "class "
                    + Numbers.hex(classId)
                    + " has no field "
                    + Texts.quote(key)
                    + " in the file's layout");
      }
    }
    members.forEach(
        (key, member) -> {
          JsonValue value = json.get(key);
          if (!value.isPresent()) {
            return;
          } else if (member.offset() < 0
              || (long) start + member.offset() + member.width() > owner.bytes().length) {
            throw value.refusal("the layout puts this field outside its structure");
          }
          field(owner, member, start + member.offset(), value);
        });
  }

  private void field(StructValue owner, ClassMember member, int at, JsonValue value) {
    switch (member.encoding()) {
      case ARRAY ->
          own(
              owner,
              at,
              value,
              value.isList() ? rows(member.field().element(), value) : typedRows(value));
      case RELPTR, BLOCKPTR -> pointer(owner, at, value);
      case STRING ->
          own(
              owner,
              at,
              value,
              new StructValue.OwnedText(
                  TextValues.terminable(value).getBytes(StandardCharsets.UTF_8)));
      case STRUCT -> fill(owner, member.field().struct(), at, value, Set.of());
      case INLINE_ARRAY -> inlineRows(owner, member, at, value);
      case TAGREF, WIDEREF -> reference(owner, TftReference.Kind.of(member.encoding()), at, value);
      case TAGPTR -> tagPointer(owner, at, value.only("offset", "tag", "word"));
      default -> TextNumbers.read(value, member.encoding(), owner.bytes(), at, member.width());
    }
  }

  private void pointer(StructValue owner, int at, JsonValue value) {
    if (value.get(TextValues.ROWS).isPresent()) {
      own(owner, at - Long.BYTES, value, typedRows(value));
    } else {
      int classId = value.get(TextValues.CLASS).hex(8);
      spend(Math.max(0, classes.find(classId).map(TagClass::align).orElse(0)), value);
      own(
          owner,
          at,
          value,
          new StructValue.OwnedObject(block(classId, value, Set.of(TextValues.CLASS))));
    }
  }

  private void own(StructValue owner, int at, JsonValue value, StructValue.Owned owned) {
    spend(OVERHEAD, value);
    if (at < 0) {
      throw value.refusal("there is no room before this pointer for the number of rows");
    } else if (owner.owned().put(at, owned) != null) {
      throw value.refusal("another field has set this pointer already");
    }
  }

  private StructValue.Owned typedRows(JsonValue value) {
    value.only(TextValues.CLASS, TextValues.ROWS);
    return rows(value.get(TextValues.CLASS).hex(8), value.get(TextValues.ROWS));
  }

  private StructValue.Owned rows(int classId, JsonValue list) {
    return new StructValue.OwnedRows(classId, list.list(row -> block(classId, row, Set.of())));
  }

  private void inlineRows(StructValue owner, ClassMember member, int at, JsonValue value) {
    List<JsonValue> rows = value.list(row -> row);
    if (rows.size() != member.structCount()) {
      throw value.refusal(
          "this must have "
              + Numbers.count(member.structCount(), "row")
              + ", but has "
              + rows.size());
    }
    for (int row = 0; row < rows.size(); row++) {
      fill(owner, member.field().struct(), at + row * member.stride(), rows.get(row), Set.of());
    }
  }

  private void reference(StructValue owner, TftReference.Kind kind, int at, JsonValue value) {
    if (value.string().regionMatches(true, 0, "0x", 0, 2)) {
      TextNumbers.read(value, Encoding.BYTES, owner.bytes(), at, kind.width);
    } else {
      TextValues.checked(value, kind::faultOfTarget);
      Unsigned.put(owner.bytes(), at, kind.width, kind.placeholder);
      pending.add(new Pending(owner, at, kind, value));
    }
  }

  private void tagPointer(StructValue owner, int at, JsonValue value) {
    if (value.get("tag").isPresent()) {
      reference(owner, TftReference.Kind.TAGREF, at, value.get("tag"));
    }
    TextNumbers.read(
        value.get("word"), Encoding.UNSIGNED, owner.bytes(), at + Integer.BYTES, Integer.BYTES);
    TextNumbers.read(
        value.get("offset"), Encoding.SIGNED, owner.bytes(), at + Long.BYTES, Long.BYTES);
  }
}
