package org.dawnsmith.packages.world;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongFunction;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The indirect ways in which tags name things. */
public final class References {
  /** The hash of the empty name, which the game also uses for "no name". */
  public static final int NO_NAME = 0x811C9DC5;

  private References() {}

  /** The game's 32-bit FNV-1 hash of a name, taken in lower case. */
  public static int nameHash(String name) {
    int hash = NO_NAME;
    for (byte b : name.toLowerCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8)) {
      hash = hash * 0x01000193 ^ b & 0xFF;
    }
    return hash;
  }

  /**
   * The tag in a field that must name one.
   *
   * @throws Refusal about the field, if the catalog has no such tag
   */
  public static Tag required(Catalog catalog, TagData data, int field) {
    Tag tag = data.tagAt(field);
    if (catalog.find(tag).isEmpty()) {
      throw data.malformed(field, "it names tag " + tag + ", which is not in the game");
    }
    return tag;
  }

  /** The target of a 16-byte reference that holds a tag or, failing that, a 64-bit key. */
  public static Optional<Tag> wide(TagData data, int field, LongFunction<Optional<Tag>> keys) {
    Tag tag = data.tagAt(field);
    return tag.isNone() ? keys.apply(data.i64(field + 8)) : Optional.of(tag);
  }

  /** The offset that a cross reference leads to, if it stays in this tag and names that class. */
  public static OptionalInt local(TagData data, int field, int targetClass) {
    return data.tagAt(field).equals(data.tag())
            && data.i32(field + 4) == targetClass
            && data.has(data.i64(field + 8), 0)
        ? OptionalInt.of((int) data.i64(field + 8))
        : OptionalInt.empty();
  }
}
