package org.dawnsmith.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;

/** Names an editable row. Its text, such as {@code 80C70B90/Placement/30}, is the object's KEY. */
public record RowKey(Tag source, String layout, int offset) {
  private static final Pattern TEXT =
      Pattern.compile("(\\p{XDigit}{8})/([^/\\s]+)/0*([0-7]?\\p{XDigit}{1,7})");

  /** Reads a KEY. Hex digits and the standard layouts may be in either case. */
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
    return Optional.of(
        new RowKey(
            Tag.parse(parts.group(1)).orElseThrow(), layout, Integer.parseInt(parts.group(3), 16)));
  }

  @Override
  public String toString() {
    return source + "/" + layout + "/" + Numbers.shortHex(offset);
  }
}
