package org.dawnsmith.collision.internal.shapes;

/** The fields of an hkpBvCompressedMeshShape, of its sections and of its data runs. */
final class MeshFormat {
  static final int SIGNATURE = 0x7A192C95;
  static final int SIZE = 0x110;
  static final int RADIUS = 0x30;
  static final int WELDING = 0x34;
  static final int HAS_FILTER_PALETTE = 0x35;
  static final int HAS_USER_DATA_PALETTE = 0x36;
  static final int FILTER_PALETTE = 0x38;
  static final int USER_DATA_PALETTE = 0x48;
  static final int STRINGS = 0x58;
  static final int TOP_NODES = 0x70;
  static final int DOMAIN = 0x80;
  static final int KEY_COUNT = 0xA0;
  static final int KEY_BITS = 0xA4;
  static final int LARGEST_KEY = 0xA8;
  static final int SECTIONS = 0xB0;
  static final int PRIMITIVES = 0xC0;
  static final int SHARED_INDICES = 0xD0;
  static final int PACKED_VERTICES = 0xE0;
  static final int SHARED_VERTICES = 0xF0;
  static final int RUNS = 0x100;

  static final int SECTION_SIZE = 0x60;
  static final int SECTION_DOMAIN = 0x10;
  static final int PACKED_ORIGIN = 0x30;
  static final int PACKED_STEP = 0x3C;
  static final int FIRST_PACKED = 0x48;

  /** This and the next two hold a first index above a byte that is a count. */
  static final int SHARED_RANGE = 0x4C;

  static final int PRIMITIVE_RANGE = 0x50;
  static final int RUN_RANGE = 0x54;
  static final int PACKED_COUNT = 0x58;
  static final int SHARED_COUNT = 0x59;
  static final int TOP_LEAF = 0x5A;
  static final int PAGE = 0x5C;
  static final int HAS_PIECES = 0x5D;

  static final int RUN_SIZE = 8;
  static final int RUN_USER_DATA = 1;
  static final int RUN_FIRST = 4;
  static final int RUN_COUNT = 5;

  static final int PAGE_SIZE = 1 << 16;
  static final int EMPTY_PRIMITIVE = 0xADDEADDE;

  private MeshFormat() {}

  static int key(int section, int primitive) {
    return section << 8 | primitive << 1;
  }

  static int bitLength(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }
}
