package org.dawnsmith.collision.internal.havok;

import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** How the three kinds of box tree store a node. Each starts with three bytes of box codes. */
public enum NodeFormat {
  COMPOUND(6),
  MESH_TOP(5),
  SECTION(4);

  private static final int LINK = 3;
  private static final int INNER = 0x80;

  private final int size;

  NodeFormat(int size) {
    this.size = size;
  }

  public int size() {
    return size;
  }

  boolean isInner(TagData file, int node) {
    return (file.u8(node + LINK) & (this == SECTION ? 1 : INNER)) != 0;
  }

  /** A leaf's number, or the count of leaves left of an inner node. */
  int value(TagData file, int node) {
    int high = file.u8(node + LINK);
    return switch (this) {
      case COMPOUND -> (high & ~INNER) << 16 | file.u16(node + LINK + 1);
      case MESH_TOP -> (high & ~INNER) << 8 | file.u8(node + LINK + 1);
      case SECTION -> high >> 1;
    };
  }

  void put(TagEditor out, int node, boolean inner, int value) {
    int flag = inner ? INNER : 0;
    switch (this) {
      case COMPOUND -> out.put8(node + LINK, flag | value >> 16).put16(node + LINK + 1, value);
      case MESH_TOP -> out.put8(node + LINK, flag | value >> 8).put8(node + LINK + 1, value);
      case SECTION -> out.put8(node + LINK, value << 1 | (inner ? 1 : 0));
    }
  }
}
