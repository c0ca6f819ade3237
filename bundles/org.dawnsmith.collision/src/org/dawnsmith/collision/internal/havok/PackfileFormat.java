package org.dawnsmith.collision.internal.havok;

/** The constants that the reader and the writer of packfiles share. */
final class PackfileFormat {
  static final long MAGIC = 0x10C0C01057E0E057L;
  static final int ROLE = 0x08;
  static final int VERSION = 0x0C;
  static final int RULES = 0x10;
  static final int SECTION_COUNT = 0x14;
  static final int ROOT_SECTION = 0x18;
  static final int ROOT = 0x1C;
  static final int ROOT_CLASS = 0x24;
  static final int SDK = 0x28;
  static final int NAMES_HEADER = 0x40;
  static final int TYPES_HEADER = 0x70;
  static final int DATA_HEADER = 0xA0;
  static final int HEADER_SIZE = 0xD0;

  static final int SECTION_START = 0x14;
  static final int SECTION_TABLES = 0x18;
  static final int TABLE_COUNT = 6;

  static final int KNOWN_VERSION = 9;

  /** Pointers of 8 bytes, little-endian, with empty base classes left out. */
  static final int KNOWN_RULES = 0x01000108;

  static final int SECTIONS = 3;
  static final int DATA_SECTION = 2;
  static final int NAME_MARKER = 9;

  /** A class name follows its signature and the marker. */
  static final int NAME_PREFIX = 5;

  private PackfileFormat() {}
}
