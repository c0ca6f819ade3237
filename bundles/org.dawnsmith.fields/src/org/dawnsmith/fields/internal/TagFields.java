package org.dawnsmith.fields.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.ClassField;
import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.FieldType;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.References;

/** Finds the fields of one tag, as far as they are asked for. */
public record TagFields(ClassSet classes, Entry entry, TagData data) {
  private static final FieldType STRUCT = FieldType.standard("struct").orElseThrow();
  private static final ClassField TEXT =
      ClassField.of("", 0, new FieldType(-1, "string", 0, 1, ""));
  private static final int ARRAY_CLASS = 8;

  /** The tag as a whole. */
  public Field root() {
    return new Field(Optional.empty(), "@0x" + entry.tag(), -1, 0, struct(classes.idOf(entry)));
  }

  /** A structure may end short, so only the members that lie inside the tag are listed. */
  public List<Field> members(Field struct) {
    var members = new ArrayList<Field>();
    for (ClassMember member : classes.members(struct.classId())) {
      long at = (long) struct.offset() + member.offset();
      if (data.has(at, member.encoding() == Encoding.STRUCT ? 1 : member.width())) {
        members.add(new Field(Optional.of(struct), "." + member.name(), -1, (int) at, member));
      }
    }
    return members;
  }

  /**
   * The structures in an array or an inline array, made when they are asked for.
   *
   * @throws Refusal if the array is malformed, or the size of its rows is not known
   */
  public List<Field> rows(Field array) {
    int count = rowCount(array);
    if (count == 0) {
      return List.of();
    }
    ClassMember type = struct(rowClass(array));
    boolean isInline = array.encoding() == Encoding.INLINE_ARRAY;
    int stride = isInline ? array.member().stride() : type.width();
    if (stride == 0) {
      throw Refusal.about(
          array.path(), "its rows are of " + title(rowClass(array)) + ", whose size is not known");
    }
    int start = isInline ? array.offset() : data.array(array.offset(), stride).start();
    return new RowList(
        count,
        row -> new Field(Optional.of(array), "[" + row + "]", row, start + row * stride, type));
  }

  /**
   * @throws Refusal if the array is malformed
   */
  public int rowCount(Field array) {
    return array.encoding() == Encoding.INLINE_ARRAY
        ? array.member().structCount()
        : data.array(array.offset(), 1).count();
  }

  /** As the array's header has it; for an empty one, as its description does. */
  public int rowClass(Field array) {
    if (array.encoding() == Encoding.INLINE_ARRAY) {
      return array.classId();
    }
    return rowCount(array) == 0
        ? array.member().field().element()
        : data.i32(data.array(array.offset(), 1).start() - ARRAY_CLASS);
  }

  /**
   * The structure that a pointer leads to; for a tagptr, only one in this tag.
   *
   * @throws Refusal if the pointer leaves the tag
   */
  public Optional<Field> object(Field pointer) {
    int at = pointer.offset();
    boolean isTagptr = pointer.encoding() == Encoding.TAGPTR;
    OptionalInt target = isTagptr ? References.local(data, at, data.i32(at + 4)) : data.pointer(at);
    if (target.isEmpty()) {
      return Optional.empty();
    }
    int classId = isTagptr ? data.i32(at + 4) : data.classAt(target.getAsInt());
    int declared = pointer.member().field().element();
    // A pointer to a row has no class before its target.
    if (!ClassSet.isClassWord(classId) && classes.find(classId).isEmpty()) {
      classId = declared;
    }
    return Optional.of(
        new Field(Optional.of(pointer), "->", -1, target.getAsInt(), struct(classId)));
  }

  /**
   * The text that a string's pointer leads to, with its NUL.
   *
   * @throws Refusal if the pointer leaves the tag, or the text has no end
   */
  public Optional<Field> string(Field pointer) {
    OptionalInt start = data.pointer(pointer.offset());
    if (start.isEmpty()) {
      return Optional.empty();
    }
    int end = start.getAsInt();
    while (data.u8(end) != 0) {
      end++;
    }
    var text = new ClassMember(TEXT, end + 1 - start.getAsInt(), Encoding.TEXT);
    return Optional.of(new Field(Optional.of(pointer), "->", -1, start.getAsInt(), text));
  }

  /**
   * What a tree shows below a field: the members of a structure or of a pointer's target, or an
   * array's rows. A row of one member stands for that member. A malformed field has no children,
   * and its {@link FieldText text} says why.
   */
  public List<Field> children(Field field) {
    try {
      return switch (field.encoding()) {
        case STRUCT -> members(field);
        case ARRAY, INLINE_ARRAY -> {
          List<Field> rows = rows(field);
          yield new RowList(rows.size(), row -> plain(rows.get(row)));
        }
        case RELPTR, BLOCKPTR, TAGPTR -> object(field).map(this::members).orElse(List.of());
        default -> List.of();
      };
    } catch (Refusal saidByItsText) {
      return List.of();
    }
  }

  /** A row of one member as that member; any other field as it is. */
  public Field plain(Field row) {
    List<ClassMember> members = classes.members(row.classId());
    if (!row.isRow()
        || row.encoding() != Encoding.STRUCT
        || members.size() != 1
        || members.getFirst().offset() != 0
        || members.getFirst().width() > row.size()) {
      return row;
    }
    ClassMember only = members.getFirst();
    return new Field(row.parent(), row.step() + "." + only.name(), row.row(), row.offset(), only);
  }

  /** The field at the same path as one of another version of the tag, if there is one. */
  public Optional<Field> counterpart(Field other) {
    Optional<Field> found = Optional.of(root());
    List<Field> trail = other.trail();
    try {
      for (Field wanted : trail.subList(1, trail.size())) {
        found = found.flatMap(parent -> below(parent, wanted));
      }
    } catch (Refusal malformed) {
      return Optional.empty();
    }
    return found;
  }

  /** A class in words. */
  public String title(int classId) {
    return classes
        .find(classId)
        .map(TagClass::title)
        .orElse(classId == 0 ? "no known class" : "class " + Numbers.hex(classId));
  }

  private Optional<Field> below(Field parent, Field wanted) {
    if (wanted.isRow()) {
      List<Field> rows = rows(parent);
      return wanted.row() >= rows.size()
          ? Optional.empty()
          : Optional.of(rows.get(wanted.row()))
              .map(row -> row.step().equals(wanted.step()) ? row : plain(row))
              .filter(row -> row.member().equals(wanted.member()));
    }
    return (parent.encoding() == Encoding.STRUCT
            ? members(parent)
            : object(parent).stream().toList())
        .stream().filter(member -> member.member().equals(wanted.member())).findFirst();
  }

  private ClassMember struct(int classId) {
    var field = new ClassField("", 0, STRUCT, 0, classId, -1, -1, ClassField.Details.NONE);
    return new ClassMember(field, classes.sizeOf(classId), Encoding.STRUCT);
  }
}
