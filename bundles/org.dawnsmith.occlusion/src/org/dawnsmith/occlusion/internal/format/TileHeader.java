package org.dawnsmith.occlusion.internal.format;

/** The fields of a tile's header. Those that name a block point to it, from the tile's start. */
final class TileHeader {
  static final int LENGTH = 0x50;

  static final int BOX = 0x00;
  static final int NODE_COUNT_AND_WIDTH = 0x18;
  static final int TREE = 0x1C;
  static final int CELL_MAP = 0x20;
  static final int SPLIT_COUNT = 0x24;
  static final int SPLITS = 0x28;
  static final int SIZE_AND_FLAGS = 0x2C;
  static final int PORTAL_EXPANSION = 0x30;
  static final int CLUSTER_AND_CELL_COUNT = 0x34;
  static final int CELLS = 0x38;
  static final int PORTALS = 0x3C;
  static final int BSP_NODES = 0x40;
  static final int BSP_NODE_COUNT = 0x44;
  static final int PLANES = 0x48;
  static final int PLANE_COUNT = 0x4C;

  private TileHeader() {}
}
