package org.dawnsmith.store.internal.loose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassField;
import org.dawnsmith.fields.internal.classes.FieldType;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.model.internal.Texts;

/** Reads the five tables of a file's layout. */
final class TftTables {
  private final TftCursor types;
  private final TftCursor classes;
  private final TftCursor fields;
  private final TftCursor enums;
  private final Map<Integer, String> strings = new HashMap<>();

  TftTables(TftCursor chunk) {
    types = table(chunk, "tgft", 16);
    classes = table(chunk, "clss", 24);
    fields = table(chunk, "flds", 36);
    enums = table(chunk, "enms", 4);
    TftCursor texts = table(chunk, "strs", 0);
    chunk.requireEnd();
    for (int start = texts.position(); texts.left() > 0; ) {
      strings.put(texts.position() - start, texts.terminatedText());
    }
  }

  TftLayout layout() {
    var allTypes = new ArrayList<FieldType>();
    while (types.left() > 0) {
      allTypes.add(
          new FieldType(allTypes.size(), string(types), types.word(), types.word(), string(types)));
    }
    var allEnums = new ArrayList<String>();
    while (enums.left() > 0) {
      allEnums.add(string(enums));
    }
    var allClasses = new ArrayList<TagClass>();
    int fieldCount = 0;
    while (classes.left() > 0) {
      var own = new ArrayList<ClassField>();
      allClasses.add(
          new TagClass(
              classes.word(),
              string(classes),
              classes.word(),
              classes.word(),
              own,
              TagClass.Traits.NONE));
      if (classes.word() != fieldCount) {
        throw classes.refusal("the fields of this class must start at row " + fieldCount);
      }
      for (long left = classes.number(Integer.BYTES); left > 0; left--) {
        own.add(field(allTypes, allEnums));
        fieldCount++;
      }
    }
    fields.requireEnd();
    return new TftLayout(allTypes, allClasses, allEnums);
  }

  /** The string that the next word stands for. */
  String string(TftCursor in) {
    int offset = in.word();
    if (strings.get(offset) instanceof String text) {
      return text;
    }
    throw in.refusal(
        "no string starts at " + Integer.toUnsignedString(offset) + " in the table \"strs\"");
  }

  private ClassField field(List<FieldType> allTypes, List<String> allEnums) {
    return new ClassField(
        string(fields),
        fields.word(),
        row(allTypes, fields.word(), "tgft"),
        fields.word(),
        fields.word(),
        fields.word(),
        fields.word(),
        details(allEnums));
  }

  private ClassField.Details details(List<String> allEnums) {
    int row = fields.word();
    String enumeration = row == -1 ? null : row(allEnums, row, "enms");
    int key = fields.word();
    return TftLayout.details(enumeration, key == 0 ? null : Boolean.valueOf(key == 3));
  }

  private <T> T row(List<T> rows, int index, String table) {
    if (index < 0 || index >= rows.size()) {
      throw fields.refusal("the table " + Texts.quote(table) + " has no row " + index);
    }
    return rows.get(index);
  }

  /**
   * @param rowSize 0 if the rows differ in size
   */
  private static TftCursor table(TftCursor chunk, String id, int rowSize) {
    String name = "the table " + Texts.quote(id);
    if (!chunk.letters().equals(id)) {
      throw chunk.refusal(name + " must come here");
    }
    long count = chunk.number(Integer.BYTES);
    long length = chunk.number(Integer.BYTES);
    if (rowSize > 0 && length != count * rowSize) {
      throw chunk.refusal(
          name
              + " cannot hold "
              + Numbers.count(count, "row")
              + " in "
              + Numbers.count(length, "byte"));
    }
    chunk.word();
    return chunk.part(name, length);
  }
}
