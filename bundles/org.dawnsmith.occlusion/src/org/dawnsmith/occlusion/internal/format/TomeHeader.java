package org.dawnsmith.occlusion.internal.format;

/** The fields of a tome's header. Those that name a block point to it, from the tome's start. */
final class TomeHeader {
  static final int MAGIC = 0xD6000012;
  static final int LENGTH = 0x140;

  static final int CHECKSUM = 0x04;
  static final int SIZE = 0x08;
  static final int LOD_DISTANCE = 0x0C;
  static final int BOX = 0x14;
  static final int NODE_COUNT = 0x2C;
  static final int TREE = 0x30;
  static final int SPLIT_COUNT = 0x38;
  static final int SPLITS = 0x3C;
  static final int OBJECT_COUNT = 0x40;
  static final int OBJECT_BOXES = 0x44;
  static final int ID_STARTS = 0x4C;
  static final int USER_IDS = 0x50;
  static final int RUN_WIDTHS = 0x54;
  static final int OBJECT_RUNS = 0x58;
  static final int OBJECT_RUN_COUNT = 0x5C;
  static final int CLUSTER_RUNS = 0x60;
  static final int CLUSTER_RUN_COUNT = 0x64;
  static final int GATE_COUNT = 0x68;
  static final int GATE_IDS = 0x6C;
  static final int GATE_VERTICES = 0x70;
  static final int GATE_VERTEX_COUNT = 0x74;
  static final int GATE_INDICES = 0x78;
  static final int CLUSTER_COUNT = 0x7C;
  static final int CLUSTERS = 0x80;
  static final int CLUSTER_PORTALS = 0x84;
  static final int CELL_TOTALS = 0x88;
  static final int LEAF_TILE_COUNT = 0x8C;
  static final int SLOT_COUNT = 0x90;
  static final int PATH_WIDTH = 0x94;
  static final int PATHS = 0x98;
  static final int LEVELS = 0x9C;
  static final int TILES = 0xA0;
  static final int SETTINGS = 0xBC;
  static final int SETTINGS_LENGTH = 128;

  /** The bits of a field that holds a width, and so the shift of a node count beside one. */
  static final int WIDTH_BITS = 5;

  static final int WIDTH_MASK = (1 << WIDTH_BITS) - 1;

  private TomeHeader() {}
}
