package org.dawnsmith.packages;

import java.util.HexFormat;
import java.util.Optional;
import org.dawnsmith.core.internal.Numbers;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/** The address of an entry: a package id and an index in that package. Tags order as unsigned. */
public record Tag(int value) implements Comparable<Tag> {
  public static final Tag NONE = new Tag(-1);

  /** How many entries a package can have. */
  public static final int ENTRIES_PER_PACKAGE = 1 << 13;

  private static final int BASE = 0x80800000;

  /** The tag of an entry of a package. */
  public static Tag of(int packageId, int index) {
    // Added, not ORed: ids with bit 0x400 set carry into the base.
    return new Tag(BASE + (packageId << 13) + index);
  }

  /** Reads 8 hex digits in either case, with or without {@code 0x}. */
  public static Optional<Tag> parse(String text) {
    String digits = text.regionMatches(true, 0, "0x", 0, 2) ? text.substring(2) : text;
    return digits.length() == 8 && digits.chars().allMatch(HexFormat::isHexDigit)
        ? Optional.of(new Tag(HexFormat.fromHexDigits(digits)))
        : Optional.empty();
  }

  /** The id of the package that holds the entry. */
  public int packageId() {
    return (value - BASE) >>> 13;
  }

  /** The entry's place in its package, from 0. */
  public int index() {
    return (value - BASE) & (ENTRIES_PER_PACKAGE - 1);
  }

  /** Whether this is one of the two values that mean "no tag" in a field. */
  public boolean isNone() {
    return value == -1 || value == 0;
  }

  @Override
  @NonNullByDefault({})
  public int compareTo(Tag other) {
    return Integer.compareUnsigned(value, other.value);
  }

  /** Written out, as the generated ones are slow until Java has optimised them. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tag that && value == that.value;
  }

  @Override
  public int hashCode() {
    return value;
  }

  /** Eight upper-case hex digits. */
  @Override
  public String toString() {
    return Numbers.hex(value);
  }
}
