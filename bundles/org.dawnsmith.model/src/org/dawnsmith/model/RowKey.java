package org.dawnsmith.model;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Names an editable object. Its text, such as {@code 80C70B90/Placement/30}, is the object's KEY.
 *
 * @param addition 0 for the row itself; otherwise the identity of a new object that is made from it
 * @param kind the edit kind that adds the object; empty for the row itself
 */
public record RowKey(Tag source, String layout, int offset, long addition, String kind)
    implements Comparable<RowKey> {
  private static final Pattern TEXT =
      Pattern.compile(
          "(\\p{XDigit}{8})/([^/\\s]+)/0*([0-7]?\\p{XDigit}{1,7})(?:/([\\w.-]+)/(\\p{XDigit}{1,16}))?");

  public RowKey {
    kind = addition == 0 ? "" : kind;
  }

  /** The key of a new object of the layout's {@link #additionKind}; with 0, of the row itself. */
  public RowKey(Tag source, String layout, int offset, long addition) {
    this(source, layout, offset, addition, addition == 0 ? "" : firstAdding(layout).orElse(""));
  }

  /** The key of a row itself. */
  public RowKey(Tag source, String layout, int offset) {
    this(source, layout, offset, 0, "");
  }

  /** The key of a row of a placement table. */
  public static RowKey of(PlacementRow row) {
    return new RowKey(row.source().tag(), LayoutIds.PLACEMENT, row.offset());
  }

  /**
   * Reads a KEY, also one of a plugin that is missing. Hex digits, the standard layouts and the
   * installed kinds may be in either case.
   */
  public static Optional<RowKey> parse(String text) {
    Matcher parts = TEXT.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String layout = parts.group(2);
    for (String standard : LayoutIds.STANDARD) {
      layout = standard.equalsIgnoreCase(layout) ? standard : layout;
    }
    var row =
        new RowKey(
            new Tag(HexFormat.fromHexDigits(text, 0, parts.end(1))),
            layout,
            Integer.parseInt(parts.group(3), 16));
    if (parts.group(4) == null) {
      return Optional.of(row);
    }
    return addingKind(parts.group(4), layout)
        .map(kind -> row.added(kind, HexFormat.fromHexDigitsToLong(parts.group(5))))
        .filter(RowKey::isAddition);
  }

  /** Whether the object is one that a project adds. */
  public boolean isAddition() {
    return addition != 0;
  }

  /** The installed row: the object itself, or the source or container of an addition. */
  public RowKey row() {
    return added(0);
  }

  /**
   * The key of the new object with that identity that {@link #additionKind} makes from this row.
   */
  public RowKey added(long identity) {
    return identity == addition
        ? this
        : added(identity == 0 ? "" : additionKind().orElse(""), identity);
  }

  /** The key of the new object with that identity that a kind makes from this row. */
  public RowKey added(String addingKind, long identity) {
    return new RowKey(source, layout, offset, identity, addingKind);
  }

  /** The kind that adds this object; for a row, the first that makes new objects from it. */
  public Optional<String> additionKind() {
    return kind.isEmpty() ? firstAdding(layout) : Optional.of(kind);
  }

  /** Whether the object is new, and a model put into its row: it has no values from that row. */
  public boolean isPlacedModel() {
    return EditKind.find(kind).filter(adding -> !adding.copies()).isPresent();
  }

  /** By source, layout, offset, addition and kind; this is not the order of the KEYs as text. */
  @Override
  @NonNullByDefault({})
  public int compareTo(RowKey other) {
    int order = source.compareTo(other.source);
    order = order != 0 ? order : layout.compareTo(other.layout);
    order = order != 0 ? order : Integer.compare(offset, other.offset);
    order = order != 0 ? order : Long.compare(addition, other.addition);
    return order != 0 ? order : kind.compareTo(other.kind);
  }

  @Override
  public String toString() {
    String row = source + "/" + layout + "/" + Numbers.shortHex(offset);
    return isAddition() ? row + "/" + kind + "/" + Numbers.hex(addition) : row;
  }

  private static Optional<String> firstAdding(String layout) {
    List<EditKind> kinds = EditKind.of(EditKind.Effect.ADDS, layout);
    return kinds.isEmpty() ? Optional.empty() : Optional.of(kinds.getFirst().id());
  }

  private static Optional<String> addingKind(String text, String layout) {
    List<String> ids =
        EditKind.of(EditKind.Effect.ADDS, layout).stream().map(EditKind::id).toList();
    if (ids.contains(text)) {
      return Optional.of(text);
    }
    boolean isOfMissingPlugin = text.contains(".") && EditKind.find(text).isEmpty();
    return ids.stream()
        .filter(text::equalsIgnoreCase)
        .findFirst()
        .or(() -> isOfMissingPlugin ? Optional.of(text) : Optional.empty());
  }
}
