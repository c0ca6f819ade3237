package org.dawnsmith.tags.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.data.CanonicalLayout;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.RowChange;
import org.dawnsmith.fields.internal.data.StructValue;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.TagData;

/**
 * A loose tag that is exactly in the canonical layout, and so can be laid out anew without a loss.
 * That leaves no dead bytes, which would cost its text form its fields.
 */
record TidyTag(ParsedTag parsed, StructValue root) {
  /**
   * Empty for any other tag, and for one with a tagptr into itself, whose offset would go stale.
   */
  static Optional<TidyTag> of(Manifest manifest, TagFields fields) {
    TagData data = fields.data();
    if (manifest.looseFiles().at(data.tag()).isEmpty()) {
      return Optional.empty();
    }
    ParsedTag parsed = ParsedTag.of(fields.classes(), fields.root().classId(), data);
    boolean pointsIntoItself =
        parsed.references().stream()
            .anyMatch(
                field ->
                    field.member().encoding() == Encoding.TAGPTR
                        && data.tagAt(field.offset()).equals(data.tag()));
    return StructValue.of(parsed)
        .map(root -> new TidyTag(parsed, root))
        .filter(tidy -> !pointsIntoItself && tidy.laidOut(tidy.root).equals(data));
  }

  /** A later version of the tag, without its dead bytes. */
  TagData tidied(TagData changed) {
    return StructValue.of(ParsedTag.of(parsed.classes(), root.classId(), changed))
        .map(this::laidOut)
        .orElse(changed);
  }

  /**
   * A duplicate gets its own copy of all that its original owns. This uses the tree up.
   *
   * @param element the class of the rows, if the array has no header yet
   */
  TagData withRows(int field, int element, RowChange change) {
    StructValue owner =
        all(root)
            .filter(
                value -> value.source() <= field && field < value.source() + value.bytes().length)
            .findFirst()
            .orElseThrow();
    int offset = field - owner.source();
    StructValue.OwnedRows old =
        owner.owned().get(offset) instanceof StructValue.OwnedRows rows
            ? rows
            : new StructValue.OwnedRows(element, List.of());
    int rowSize = parsed.classes().sizeOf(old.rowClass());
    List<StructValue> rows =
        change.sources(old.rows().size()).stream()
            .map(
                row ->
                    row == RowChange.NEW
                        ? new StructValue(old.rowClass(), new byte[rowSize])
                        : old.rows().get(row))
            .toList();
    owner.owned().put(offset, new StructValue.OwnedRows(old.rowClass(), rows));
    return laidOut(root);
  }

  private TagData laidOut(StructValue tree) {
    return TagData.wrap(parsed.data().tag(), new CanonicalLayout(parsed.classes(), tree).bytes());
  }

  private static Stream<StructValue> all(StructValue value) {
    return Stream.concat(
        Stream.of(value),
        value.owned().values().stream().flatMap(TidyTag::children).flatMap(TidyTag::all));
  }

  private static Stream<StructValue> children(StructValue.Owned owned) {
    return switch (owned) {
      case StructValue.OwnedRows array -> array.rows().stream();
      case StructValue.OwnedObject object -> Stream.of(object.value());
      case StructValue.OwnedText text -> Stream.empty();
    };
  }
}
