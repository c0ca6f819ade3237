package org.dawnsmith.packages.internal.files;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The part of a package file that holds its named tags, 64-bit keys and dependency records. */
public record MiscRegion(PackageFile file, TagData bytes) {
  public static final int NAME_CLASS = 0x80809EEC;
  public static final int KEY_CLASS = 0x80809D02;
  public static final int NAMES_FIELD = 0x10;
  public static final int KEYS_FIELD = 0x30;
  public static final int HEADER_SIZE = 0x60;

  private static final int OLD_NAMES_FIELD = 0x08;
  private static final int LONGEST_NAME = 4096;

  /** A name, with the tag's reference at the time that the name was written. */
  public record NameRow(Tag tag, int reference, String name) {}

  /** A 64-bit key, with the tag's reference at the time that the key was written. */
  public record KeyRow(long key, Tag tag, int reference) {}

  /**
   * All of them, as the mod loader reads a mod's.
   *
   * @throws Refusal if a name lies outside the region
   */
  public List<NameRow> names() {
    return nameRows()
        .mapToObj(at -> new NameRow(bytes.tagAt(at), bytes.i32(at + 4), name(at + 8)))
        .toList();
  }

  /** Those that are sound. An installed package can hold others, which are of no consequence. */
  public List<NameRow> soundNames() {
    try {
      return nameRows().mapToObj(this::soundName).flatMap(Optional::stream).toList();
    } catch (Refusal tableDoesNotFit) {
      return List.of();
    }
  }

  public List<KeyRow> keys() {
    return rows(KEYS_FIELD, KEY_CLASS)
        .mapToObj(at -> new KeyRow(bytes.i64(at), bytes.tagAt(at + 8), bytes.i32(at + 12)))
        .toList();
  }

  /** The rows in use of the array in that field. */
  public Rows array(int field, int rowClass, int rowSize) {
    return file.array(bytes, field, rowClass, rowSize)
        .orElseThrow(() -> file.corrupt("a table of its misc region is not where its field says"));
  }

  /**
   * Layout 0 is only partly known, so an array is also searched for by its class. The usual field
   * goes first: the word before a field can pass for a count, and the true count for its pointer.
   */
  private IntStream rows(int usualField, int rowClass) {
    Optional<Rows> rows = rowsIn(usualField, rowClass);
    for (int field = 0; rows.isEmpty() && field < bytes.length(); field += 8) {
      rows = rowsIn(field, rowClass);
    }
    return rows.map(found -> IntStream.of(found.offsets())).orElseGet(IntStream::empty);
  }

  private Optional<Rows> rowsIn(int field, int rowClass) {
    return bytes.has(field, 16) ? file.array(bytes, field, rowClass, 16) : Optional.empty();
  }

  private IntStream nameRows() {
    return rows(file.header().layout() == 0 ? OLD_NAMES_FIELD : NAMES_FIELD, NAME_CLASS);
  }

  private Optional<NameRow> soundName(int row) {
    long start = row + 8L + bytes.i64(row + 8);
    int length = 0;
    while (length < LONGEST_NAME
        && bytes.has(start, length + 1)
        && bytes.u8((int) start + length) != 0) {
      length++;
    }
    return bytes.i64(row + 8) != 0
            && length > 0
            && length < LONGEST_NAME
            && bytes.has(start, length + 1)
        ? Optional.of(new NameRow(bytes.tagAt(row), bytes.i32(row + 4), bytes.text((int) start)))
        : Optional.empty();
  }

  private String name(int field) {
    try {
      return bytes.text(bytes.pointer(field).orElse(-1));
    } catch (Refusal e) {
      throw file.corrupt(
          "the name of tag " + bytes.tagAt(field - 8) + " lies outside the misc region");
    }
  }
}
