package org.dawnsmith.packages;

/**
 * What a catalog knows of a tag without reading its bytes.
 *
 * @param reference the class of a structured tag; the partner of a buffer's header or data
 * @param typeInfo the entry record's whole type word
 */
public record Entry(Tag tag, int reference, int typeInfo, long size, Origin origin) {

  /** Who made the entry. An installed entry stays so when a project changes its bytes. */
  public enum Origin {
    INSTALLED,
    /** An asset of the project. */
    ADDED,
    /** Made by a rule. */
    GENERATED
  }

  /** The type word with that type and subtype, and no other bit. */
  public static int typeInfo(int type, int subtype) {
    return type << 9 | subtype << 6;
  }

  /** The 7-bit type in the type word, such as 8 for a structured tag. */
  public int type() {
    return typeInfo >>> 9 & 0x7F;
  }

  /** The 3-bit subtype in the type word. */
  public int subtype() {
    return typeInfo >>> 6 & 7;
  }

  /** Whether the game loads this entry through a manifest of its own. */
  public boolean isRoot() {
    return (typeInfo & 0xF000) == 0x2000;
  }

  /** Whether the type word marks the entry as streamed data. */
  public boolean isStreamed() {
    return (typeInfo & 0xF000) == 0x6000;
  }

  /** This entry, for bytes of another length. */
  public Entry withSize(long newSize) {
    return new Entry(tag, reference, typeInfo, newSize, origin);
  }
}
