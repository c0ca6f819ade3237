package org.dawnsmith.occlusion.internal.format;

import java.nio.ByteBuffer;

/**
 * A plane that divides a view tree leaf. Children are {@link ViewTree} entries.
 *
 * @param plane an index into the tile's planes
 */
public record BspNode(int plane, int front, int back) {
  static final int SIZE = 8;

  private static final int FRONT_IS_LEAF = 1 << 31;
  private static final int BACK_IS_LEAF = 1 << 30;
  private static final int NO_CELL = 0xFFFF;

  static BspNode unpack(int head, int children) {
    return new BspNode(
        head & BACK_IS_LEAF - 1,
        entry(children >>> 16, (head & FRONT_IS_LEAF) != 0),
        entry(children & 0xFFFF, (head & BACK_IS_LEAF) != 0));
  }

  void writeTo(ByteBuffer out) {
    out.putInt(
        (ViewTree.isGroup(front) ? 0 : FRONT_IS_LEAF)
            | (ViewTree.isGroup(back) ? 0 : BACK_IS_LEAF)
            | plane);
    out.putInt(child(front) << 16 | child(back));
  }

  private static int entry(int child, boolean leaf) {
    if (!leaf) {
      return ViewTree.group(child);
    }
    return child == NO_CELL ? ViewTree.SOLID : child;
  }

  private static int child(int entry) {
    if (entry == ViewTree.SOLID) {
      return NO_CELL;
    }
    return BlockLayout.fit(
        ViewTree.isGroup(entry) ? ViewTree.nodeOf(entry) : entry, 16, "a BSP node's child");
  }
}
