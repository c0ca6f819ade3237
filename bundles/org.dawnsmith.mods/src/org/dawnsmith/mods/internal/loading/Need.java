package org.dawnsmith.mods.internal.loading;

import java.util.function.Predicate;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/**
 * A field through which an entry needs another to be loaded.
 *
 * @param offset of the field; {@link #IN_ENTRY_TABLE} for the partner of a header or its data
 */
record Need(int offset, Tag target, Kind kind, Strictness strictness) {
  static final int IN_ENTRY_TABLE = -1;

  /** What to make of a field that names no entry of its kind. */
  enum Strictness {
    /** The build is refused. */
    REQUIRED,
    /**
     * The build is refused if the project wrote that value; the game's own are taken as they are.
     */
    REQUIRED_IF_WRITTEN,
    /** The field is not a reference. */
    OPTIONAL
  }

  /** What a field must name. Kinds are constants, and two are equal only if they are the same. */
  record Kind(String description, Predicate<Entry> test) {
    static Kind ofClass(String name, int tagClass) {
      return new Kind(
          name + " of class " + Numbers.hex(tagClass),
          entry -> isStructured(entry) && entry.reference() == tagClass);
    }

    static Kind ofType(String name, int type) {
      return new Kind(name + " of type " + type, entry -> entry.type() == type);
    }

    static Kind ofType(String name, int type, int subtype) {
      return new Kind(
          name + " of type " + type + "/" + subtype,
          entry -> entry.type() == type && entry.subtype() == subtype);
    }
  }

  /** Whether the entry's reference is its class. */
  static boolean isStructured(Entry entry) {
    return entry.type() == 8 || entry.type() == 16;
  }

  /** Where the field is, in words that follow its target. */
  String place() {
    return offset == IN_ENTRY_TABLE ? "as its partner" : "at 0x" + Numbers.shortHex(offset);
  }
}
