package org.dawnsmith.scene.geometry;

import java.util.Arrays;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** 16-bit or 32-bit indices, which parts read as lists or as strips. */
record IndexBuffer(TagData data, int width) {
  static final int LIST = 3;
  static final int STRIP = 5;

  private static final int INDEX_SUBTYPE = 6;
  private static final int RESTART = -1;

  static IndexBuffer read(Catalog catalog, Tag header) {
    boolean wide = Buffers.header(catalog, header, "an index buffer", INDEX_SUBTYPE).u8(1) != 0;
    return new IndexBuffer(Buffers.data(catalog, header), wide ? 4 : 2);
  }

  /** A part as a triangle list, without its degenerate triangles. */
  int[] triangles(int primitive, int first, int count, Vertices vertices) {
    if (!data.has((long) first * width, (long) count * width)) {
      throw Refusal.about(
          data.tag(),
          "a part takes "
              + Integer.toUnsignedString(count)
              + " indices from number "
              + Integer.toUnsignedString(first)
              + " on, but the buffer holds "
              + data.length() / width);
    }
    if (primitive != LIST && primitive != STRIP) {
      throw Refusal.about(
          data.tag(),
          "a part has primitive type "
              + primitive
              + ", which is neither a triangle list nor a strip");
    }
    boolean strip = primitive == STRIP;
    var triangles = new int[strip ? count * 3 : count];
    int length = 0;
    int run = 0;
    for (int i = first; i < first + count; i++) {
      run = strip && index(i) == RESTART ? 0 : run + 1;
      if (strip ? run >= 3 : run % 3 == 0) {
        boolean flipped = strip && run % 2 == 0;
        int a = vertex(flipped ? i - 1 : i - 2, vertices);
        int b = vertex(flipped ? i - 2 : i - 1, vertices);
        int c = vertex(i, vertices);
        if (a != b && b != c && a != c) {
          triangles[length++] = a;
          triangles[length++] = b;
          triangles[length++] = c;
        }
      }
    }
    return length == triangles.length ? triangles : Arrays.copyOf(triangles, length);
  }

  private int index(int number) {
    return width == 4 ? data.i32(number * 4) : data.i16(number * 2);
  }

  private int vertex(int number, Vertices vertices) {
    int vertex = width == 4 ? index(number) : index(number) & 0xFFFF;
    if (vertex < 0 || vertex >= vertices.count()) {
      throw data.malformed(
          number * width,
          "the index names vertex " + Integer.toUnsignedString(vertex) + " of " + vertices.count());
    }
    return vertex;
  }
}
