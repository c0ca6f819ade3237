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
import org.eclipse.jdt.annotation.Nullable;

/**
 * Names an editable object. Its text, such as {@code 80C70B90/Placement/30}, is the object's KEY.
 *
 * @param addition 0 for the row itself; otherwise the identity of a new object that is made from it
 * @param kind the edit kind that adds the object; empty for the row itself
 */
public record RowKey(Tag source, String layout, int offset, long addition, String kind)
    implements Comparable<RowKey> {
  private static final int TAG_DIGITS = 8;
  private static final Pattern ADDITION = Pattern.compile("/([\\w.-]+)/(\\p{XDigit}{1,16})");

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
    // By hand, since a sheet can have half a million.
    int layoutEnd = text.indexOf('/', TAG_DIGITS + 1);
    if (layoutEnd <= TAG_DIGITS + 1 || text.charAt(TAG_DIGITS) != '/') {
      return Optional.empty();
    }
    int slash = text.indexOf('/', layoutEnd + 1);
    int rowEnd = slash < 0 ? text.length() : slash;
    long tag = hex(text, 0, TAG_DIGITS);
    long offset = hex(text, layoutEnd + 1, rowEnd);
    if (tag < 0
        || offset < 0
        || offset > Integer.MAX_VALUE
        || !(layoutIn(text.substring(TAG_DIGITS + 1, layoutEnd)) instanceof String layout)) {
      return Optional.empty();
    }
    var row = new RowKey(new Tag((int) tag), layout, (int) offset);
    if (slash < 0) {
      return Optional.of(row);
    }
    Matcher parts = ADDITION.matcher(text.substring(slash));
    if (!parts.matches()) {
      return Optional.empty();
    }
    return addingKind(parts.group(1), layout)
        .map(kind -> row.added(kind, HexFormat.fromHexDigitsToLong(parts.group(2))))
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

  /** Written out, as the generated ones are slow until Java has optimised them. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RowKey that
        && offset == that.offset
        && addition == that.addition
        && source.equals(that.source)
        && layout.equals(that.layout)
        && kind.equals(that.kind);
  }

  @Override
  public int hashCode() {
    int row = (source.hashCode() * 31 + layout.hashCode()) * 31 + offset;
    return (row * 31 + Long.hashCode(addition)) * 31 + kind.hashCode();
  }

  @Override
  public String toString() {
    String row = source + "/" + layout + "/" + Numbers.shortHex(offset);
    return isAddition() ? row + "/" + kind + "/" + Numbers.hex(addition) : row;
  }

  /** Negative unless the range is hex digits of a 32-bit number. */
  private static long hex(String text, int start, int end) {
    long number = start < end ? 0 : -1;
    for (int at = start; at < end; at++) {
      if (!HexFormat.isHexDigit(text.charAt(at)) || number >>> 28 != 0) {
        return -1;
      }
      number = number << 4 | HexFormat.fromHexDigit(text.charAt(at));
    }
    return number;
  }

  private static @Nullable String layoutIn(String word) {
    for (String standard : LayoutIds.STANDARD) {
      if (standard.equals(word) || standard.equalsIgnoreCase(word)) {
        return standard;
      }
    }
    return word.chars().anyMatch(Character::isWhitespace) ? null : word;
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
