package org.dawnsmith.model;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Names an editable object. Its text, such as {@code 80C70B90/Placement/30}, is the object's KEY.
 *
 * @param addition 0 for the row itself; otherwise the identity of a copy of a static row, or of a
 *     placement in a container
 */
public record RowKey(Tag source, String layout, int offset, long addition)
    implements Comparable<RowKey> {
  private static final Pattern TEXT =
      Pattern.compile(
          "(\\p{XDigit}{8})/([^/\\s]+)/0*([0-7]?\\p{XDigit}{1,7})(?:/(\\w+)/(\\p{XDigit}{1,16}))?");

  /** The key of a row itself. */
  public RowKey(Tag source, String layout, int offset) {
    this(source, layout, offset, 0);
  }

  /** Reads a KEY. Hex digits and the standard layouts and kinds may be in either case. */
  public static Optional<RowKey> parse(String text) {
    Matcher parts = TEXT.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String layout =
        LayoutIds.STANDARD.stream()
            .filter(parts.group(2)::equalsIgnoreCase)
            .findFirst()
            .orElse(parts.group(2));
    var row =
        new RowKey(
            Tag.parse(parts.group(1)).orElseThrow(), layout, Integer.parseInt(parts.group(3), 16));
    if (parts.group(4) == null) {
      return Optional.of(row);
    }
    return row.additionKind()
        .filter(parts.group(4)::equalsIgnoreCase)
        .map(kind -> row.added(HexFormat.fromHexDigitsToLong(parts.group(5))))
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

  /** The key of the addition with that identity that is made from this row. */
  public RowKey added(long identity) {
    return identity == addition ? this : new RowKey(source, layout, offset, identity);
  }

  /** The kind of edit that makes new objects from rows of this layout, if there is one. */
  public Optional<String> additionKind() {
    return switch (layout) {
      case LayoutIds.STATIC_INSTANCE -> Optional.of(EditKinds.ADD_INSTANCE);
      case LayoutIds.CONTAINER -> Optional.of(EditKinds.ADD_PLACEMENT);
      default -> Optional.empty();
    };
  }

  /** By source, layout, offset and addition; this is not the order of the KEYs as text. */
  @Override
  @NonNullByDefault({})
  public int compareTo(RowKey other) {
    int order = source.compareTo(other.source);
    order = order != 0 ? order : layout.compareTo(other.layout);
    order = order != 0 ? order : Integer.compare(offset, other.offset);
    return order != 0 ? order : Long.compare(addition, other.addition);
  }

  @Override
  public String toString() {
    String row = source + "/" + layout + "/" + Numbers.shortHex(offset);
    return isAddition() ? row + "/" + additionKind().orElse("") + "/" + Numbers.hex(addition) : row;
  }
}
