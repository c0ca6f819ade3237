package org.dawnsmith.ui.assets.internal.editor;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.FieldText;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;

/**
 * The tree of a tag's fields.
 *
 * @param found what a search has found, to be listed in place of the tag's own members
 */
record FieldRows(LoadedTag loaded, Optional<List<Field>> found) implements LazyTree.Content {
  private static final int LONGEST_TEXT = 200;

  TagFields fields() {
    return loaded.fields().current();
  }

  FieldText text() {
    return new FieldText(fields());
  }

  @Override
  public List<?> children(Object parent) {
    if (parent instanceof Field field) {
      return found.isPresent() ? List.of() : fields().children(field);
    }
    return found.orElseGet(() -> fields().children(fields().root()));
  }

  @Override
  public Look look(Object element) {
    var field = (Field) element;
    String name =
        found.isPresent()
            ? field.path().substring(fields().root().path().length()).replaceFirst("^\\.", "")
            : field.name();
    Optional<String> installed = installed(field);
    boolean differs = installed.filter(old -> !old.equals(text().of(field))).isPresent();
    String place = "0x" + Numbers.shortHex(field.offset());
    return Look.of(
            text().isLink(field) ? "field-link" : field.isEditable() ? "field" : "range",
            name + ":  " + shortened(value(field)))
        .withMark(installed.isEmpty() ? "added" : differs || holdsChange(field) ? "changed" : "")
        .withNote(differs ? "installed: " + shortened(installed.get()) + "  " + place : place);
  }

  /** With the name of the tag that it names. */
  String value(Field field) {
    Optional<String> target =
        field.encoding() != Encoding.WIDEREF && text().isLink(field)
            ? loaded.names().of(fields().data().tagAt(field.offset()))
            : Optional.empty();
    return target.map(name -> name + "  ").orElse("") + text().of(field);
  }

  /** The value at the same path in the installed tag, if it has that path. */
  Optional<String> installed(Field field) {
    TagFields original = loaded.fields().original();
    return original.counterpart(field).map(new FieldText(original)::of);
  }

  /** By values, since the bytes of a row with pointers differ once it has moved. */
  private boolean holdsChange(Field struct) {
    return struct.encoding() == Encoding.STRUCT
        && fields().members(struct).stream()
            .filter(Field::isEditable)
            .anyMatch(member -> !installed(member).equals(Optional.of(text().of(member))));
  }

  private static String shortened(String text) {
    String line = text.replaceAll("\\p{Cntrl}", " ");
    return line.length() > LONGEST_TEXT ? line.substring(0, LONGEST_TEXT) + "\u2026" : line;
  }
}
