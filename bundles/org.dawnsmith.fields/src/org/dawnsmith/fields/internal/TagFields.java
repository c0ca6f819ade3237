package org.dawnsmith.fields.internal;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.References;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Reads the known fields of one tag, as far as they are asked for. Malformed bytes are described,
 * never refused.
 */
public record TagFields(Entry entry, TagData data) {
  private static final int ARRAY_CLASS = 8;
  private static final int WIDE_KEY = 8;

  /** The rows of an array, made when they are asked for. */
  @NonNullByDefault({})
  private static final class RowList extends AbstractList<Field> {
    private final Field array;
    private final Rows rows;
    private final FieldShape type;

    RowList(Field array, Rows rows, FieldShape type) {
      this.array = array;
      this.rows = rows;
      this.type = type;
    }

    @Override
    public Field get(int index) {
      return array.child("[" + index + "]", rows.offset(index), type);
    }

    @Override
    public int size() {
      return rows.count();
    }
  }

  /** The tag as a whole. */
  public Field root() {
    return new Field(
        Optional.empty(), entry.tag().toString(), 0, new FieldShape.Inline(Structures.idOf(entry)));
  }

  /**
   * The members of a structure, the rows of an array, or the members of what a pointer leads to.
   */
  public List<Field> children(Field field) {
    int at = field.offset();
    try {
      return switch (field.type()) {
        case FieldShape.Inline inline -> members(field, inline.structure(), at);
        case FieldShape.Value value -> List.of();
        case FieldShape.Reference reference ->
            switch (reference) {
              case ARRAY -> rows(field);
              case POINTER ->
                  data.pointer(at).stream()
                      .boxed()
                      .flatMap(
                          target ->
                              members(field, Numbers.hex(data.classAt(target)), target).stream())
                      .toList();
              case CROSS ->
                  References.local(data, at, data.i32(at + 4)).stream()
                      .boxed()
                      .flatMap(
                          target -> members(field, Numbers.hex(data.i32(at + 4)), target).stream())
                      .toList();
              case WIDE -> members(field, "wide", at);
              case TEXT -> List.of();
            };
      };
    } catch (Refusal saidByItsText) {
      return List.of();
    }
  }

  /** The value; for a field that leads elsewhere, what is there. */
  public String text(Field field) {
    int at = field.offset();
    try {
      return switch (field.type()) {
        case FieldShape.Inline inline -> describe(inline.structure());
        case FieldShape.Value value -> String.join(" ", words(value, at));
        case FieldShape.Reference reference ->
            switch (reference) {
              case ARRAY ->
                  data.i64(at) == 0
                      ? "empty"
                      : Numbers.count(
                              data.array(
                                      at,
                                      rowStructure(at).map(Structures.Structure::size).orElse(1))
                                  .count(),
                              "row")
                          + " of "
                          + describe(rowClass(at));
              case POINTER ->
                  data.pointer(at).stream()
                      .mapToObj(target -> describe(Numbers.hex(data.classAt(target))))
                      .findFirst()
                      .orElse("none");
              case CROSS ->
                  data.tagAt(at).isNone()
                      ? "none"
                      : describe(Numbers.hex(data.i32(at + 4))) + " in " + data.tagAt(at);
              case WIDE ->
                  data.tagAt(at).isNone()
                      ? "key " + Numbers.hex(data.i64(at + WIDE_KEY))
                      : data.tagAt(at).toString();
              case TEXT ->
                  data.pointer(at).stream().mapToObj(data::text).findFirst().orElse("none");
            };
      };
    } catch (Refusal malformed) {
      return malformed.getMessage();
    }
  }

  /** Whether the field is of a type that names a tag, and does. */
  public boolean isLink(Field field) {
    return field.type() == FieldShape.Reference.WIDE
        || (field.type() == FieldShape.Reference.CROSS
                || field.type().equals(new FieldShape.Value(Scalar.TAG, 1)))
            && !data.tagAt(field.offset()).isNone();
  }

  /** The tag that a {@link #isLink link} names; none if its key stands for no tag. */
  public Optional<Tag> target(Field link, Catalog catalog) {
    return link.type() == FieldShape.Reference.WIDE
        ? References.wide(data, link.offset(), catalog::resolve)
        : Optional.of(data.tagAt(link.offset()));
  }

  /**
   * The bytes, by offset, that give an editable field a typed value. Numbers that are as {@link
   * #text} gave them keep their bytes.
   */
  public Map<Integer, Byte> bytesFor(Field field, String typed, Catalog catalog) {
    var value = (FieldShape.Value) field.type();
    List<String> shown = words(value, field.offset());
    List<String> words = List.of(typed.strip().split("\\s+"));
    if (words.size() != value.count()) {
      throw new Refusal(
          field.name()
              + " takes "
              + (value.count() == 1
                  ? "one value"
                  : value.count() + " values with spaces between them"));
    }
    var bytes = new TreeMap<Integer, Byte>();
    int size = value.scalar().size();
    for (int index = 0; index < words.size(); index++) {
      if (!words.get(index).equals(shown.get(index))) {
        long bits = value.scalar().parse(words.get(index), catalog);
        for (int i = 0; i < size; i++) {
          bytes.put(field.offset() + index * size + i, (byte) (bits >>> Byte.SIZE * i));
        }
      }
    }
    return bytes;
  }

  private List<String> words(FieldShape.Value value, int at) {
    return IntStream.range(0, value.count())
        .mapToObj(index -> value.scalar().format(data, at + index * value.scalar().size()))
        .toList();
  }

  /** A structure may end short, so only the members that lie inside the tag are listed. */
  private List<Field> members(Field parent, String id, int start) {
    return Structures.find(id).stream()
        .flatMap(structure -> structure.members().stream())
        .map(member -> parent.child(member.name(), start + member.offset(), member.type()))
        .filter(field -> data.has(field.offset(), field.size()))
        .toList();
  }

  private List<Field> rows(Field array) {
    int at = array.offset();
    Optional<Structures.Structure> structure =
        data.i64(at) == 0 ? Optional.empty() : rowStructure(at);
    if (structure.isEmpty()) {
      return List.of();
    }
    List<Structures.Member> members = structure.get().members();
    boolean isPlain = members.size() == 1 && members.getFirst().offset() == 0;
    return new RowList(
        array,
        data.array(at, structure.get().size()),
        isPlain ? members.getFirst().type() : new FieldShape.Inline(rowClass(at)));
  }

  private Optional<Structures.Structure> rowStructure(int array) {
    return Structures.find(rowClass(array));
  }

  private String rowClass(int array) {
    return Numbers.hex(data.i32(data.array(array, 1).start() - ARRAY_CLASS));
  }

  private static String describe(String id) {
    return Structures.find(id).map(Structures.Structure::name).orElse("class " + id);
  }
}
