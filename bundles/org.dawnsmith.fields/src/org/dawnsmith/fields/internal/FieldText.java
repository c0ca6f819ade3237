package org.dawnsmith.fields.internal;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The values of one tag's fields, as people read them. */
public record FieldText(TagFields fields) {
  /** The value, or what the field leads to, or why its bytes are malformed. */
  public String of(Field field) {
    try {
      return strict(field);
    } catch (Refusal malformed) {
      return malformed.getMessage();
    }
  }

  /**
   * The value in the form in which it is typed; for a field without one, what it leads to.
   *
   * @throws Refusal if its bytes are malformed
   */
  public String strict(Field field) {
    TagData data = fields.data();
    return switch (field.encoding()) {
      case STRUCT -> fields.title(field.classId());
      case ARRAY, INLINE_ARRAY ->
          fields.rowCount(field) == 0
              ? "empty"
              : Numbers.count(fields.rowCount(field), "row")
                  + " of "
                  + fields.title(fields.rowClass(field));
      case RELPTR, BLOCKPTR ->
          fields
              .object(field)
              .map(
                  object ->
                      object.classId() == 0
                          ? "the bytes at 0x" + Numbers.shortHex(object.offset())
                          : fields.title(object.classId()))
              .orElse(Scalar.NONE);
      case TEXT -> data.text(field.offset());
      case STRING ->
          data.pointer(field.offset()).stream().mapToObj(data::text).findFirst().orElse("");
      default -> String.join(" ", words(field));
    };
  }

  /** Each number, hash or reference of a value; for a run of bytes, their hex digits as one. */
  public List<String> words(Field field) {
    var words = new ArrayList<String>();
    int at = field.offset();
    for (Scalar scalar : Scalar.of(field.member())) {
      words.add(scalar.format(fields.data(), at));
      at += scalar.size();
    }
    return words.isEmpty()
        ? List.of(HexFormat.of().formatHex(fields.data().bytes(at, field.size())))
        : words;
  }

  /** Whether all its {@link #words} are in decimal. */
  public static boolean isDecimal(Field field) {
    List<Scalar> words = Scalar.of(field.member());
    return !words.isEmpty() && words.getFirst().encoding().isNumber();
  }

  /** Whether the field is of a type that names a tag, and does. */
  public boolean isLink(Field field) {
    return field.encoding().isReference() && !words(field).getFirst().equals(Scalar.NONE);
  }

  /** The tag that a {@link #isLink link} names; none if its key stands for no tag. */
  public Optional<Tag> target(Field link, Catalog catalog) {
    return link.encoding() == Encoding.WIDEREF
        ? catalog.resolve(fields.data().i64(link.offset()))
        : Optional.of(fields.data().tagAt(link.offset()));
  }
}
