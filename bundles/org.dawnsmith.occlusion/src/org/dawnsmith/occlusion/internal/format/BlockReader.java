package org.dawnsmith.occlusion.internal.format;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagData;

/**
 * Reads the blocks that a tome's or tile's header points to. A block is checked against the length
 * before anything is sized from its count.
 *
 * @param start where the header is; fields and pointers count from here
 */
record BlockReader(TagData data, int start, int length) {
  static final int POINT_SIZE = 12;
  static final int BOX_SIZE = 24;

  /** Deeper trees come only from damage, and would overflow the stack of a recursive walk. */
  private static final int MAX_TREE_DEPTH = 512;

  int i32(int field) {
    return data.i32(start + field);
  }

  long u32(int field) {
    return Integer.toUnsignedLong(i32(field));
  }

  float f32(int field) {
    return data.f32(start + field);
  }

  Vec3 point(int field) {
    return data.vec3(start + field);
  }

  Box box(int field) {
    return new Box(point(field), point(field + POINT_SIZE));
  }

  /** A box that a grid can span. */
  Box volume(int field) {
    Box box = box(field);
    Vec3 size = box.size();
    require(
        size.isFinite() && size.x() > 0 && size.y() > 0 && size.z() > 0,
        field,
        "the box has no finite volume");
    return box;
  }

  GridBox gridBox(int field) {
    return GridBox.unpack(i32(field), i32(field + 4), i32(field + 8));
  }

  Slice slice(int field) {
    return new Slice(i32(field), i32(field + 4));
  }

  /** Where each row of the block in that field is. */
  IntStream rows(int field, long count, int rowSize) {
    long first = u32(field);
    require(
        count == 0 || first != 0 && first + count * rowSize <= length,
        field,
        "a block of " + count + " rows does not fit in " + length + " bytes");
    return IntStream.range(0, (int) count).map(row -> (int) first + row * rowSize);
  }

  int[] ints(int field, long count) {
    return rows(field, count, Integer.BYTES).map(this::i32).toArray();
  }

  float[] floats(int field, long count) {
    int[] rows = rows(field, count, Float.BYTES).toArray();
    var values = new float[rows.length];
    for (int row = 0; row < rows.length; row++) {
      values[row] = f32(rows[row]);
    }
    return values;
  }

  KdTree tree(int field, int nodes, float[] splits) {
    KdTree tree = TreeCodec.unpack(ints(field, TreeCodec.codeWords(nodes)), nodes, splits);
    require(tree.isWellFormed(), field, "the nodes do not form a tree");
    require(tree.depth() <= MAX_TREE_DEPTH, field, "the tree is deeper than " + MAX_TREE_DEPTH);
    return tree;
  }

  /** The portals of each cell or cluster, whose rows start with a slice of the field's block. */
  List<List<Portal>> portals(int field, int[] owners) {
    long total = 0;
    for (int owner : owners) {
      require(u32(owner) == total, owner, "the portals do not follow those before them");
      total += u32(owner + 4);
    }
    List<Portal> all = rows(field, total, Portal.SIZE).mapToObj(this::portal).toList();
    return IntStream.of(owners)
        .mapToObj(this::slice)
        .map(own -> all.subList(own.first(), (int) own.end()))
        .toList();
  }

  void require(boolean condition, int field, String otherwise) {
    if (!condition) {
      throw data.malformed(start + field, otherwise);
    }
  }

  private Portal portal(int row) {
    var portal =
        new Portal(
            i32(row), i32(row + 4) >>> 16, i32(row + 4) & 0xFFFF, i32(row + 8), i32(row + 12));
    require(portal.hasFace(), row, "the portal is on no face");
    return portal;
  }
}
