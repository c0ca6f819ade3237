package org.dawnsmith.collision.internal.shapes;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;

/** One leaf of a mesh section. Its vertices are numbers in the list of the whole mesh. */
sealed interface Primitive {
  int[] vertices();

  /** How many shape keys it takes. */
  int keyCount();

  /** A triangle, a quad, or with no vertices an unused slot. */
  record Polygon(int[] vertices) implements Primitive {
    @Override
    public int[] vertices() {
      return vertices;
    }

    @Override
    public int keyCount() {
      return Math.max(0, vertices.length - 2);
    }
  }

  /**
   * A small convex piece, which Havok calls a custom primitive.
   *
   * @param vertices the stored ones first, then those that follow from them
   * @param data the file offset of the first word of vertices
   * @param node the tree node that the piece says is its own
   */
  record Piece(int[] vertices, int storedCount, int kind, Codec codec, int data, int node)
      implements Primitive {
    static final int BOX = 0;
    static final int POINTS = 1;
    static final int CYLINDER = 4;

    @Override
    public int[] vertices() {
      return vertices;
    }

    @Override
    public int keyCount() {
      return 1;
    }

    /** All eight corners of a box that is stored as one corner and its three neighbours. */
    static List<Vec3> boxCorners(List<Vec3> stored) {
      Vec3 u = stored.get(1).minus(stored.get(0));
      Vec3 v = stored.get(2).minus(stored.get(0));
      Vec3 top = stored.get(3);
      return Stream.concat(
              stored.stream(),
              Stream.of(stored.get(2).plus(u), top.plus(v), top.plus(u), top.plus(u).plus(v)))
          .toList();
    }
  }

  /** A piece of a kind or codec that is not known. */
  record Unknown() implements Primitive {
    @Override
    public int[] vertices() {
      return new int[0];
    }

    @Override
    public int keyCount() {
      return 1;
    }
  }
}
