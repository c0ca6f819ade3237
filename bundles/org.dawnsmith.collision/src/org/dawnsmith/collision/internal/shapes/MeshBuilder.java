package org.dawnsmith.collision.internal.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.collision.internal.havok.Halves;
import org.dawnsmith.collision.internal.shapes.Primitive.Piece;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/** Collects the primitives of a new compressed mesh. Equal corners become one vertex. */
public final class MeshBuilder {
  /** Even with four vertices of its own for each, a section's vertex numbers fit in a byte. */
  private static final int PRIMITIVES_PER_SECTION = 63;

  private static final int MOST_PIECE_POINTS = 255;

  private final List<Draft> drafts = new ArrayList<>();

  /** A polygon, or a piece of some kind and codec. */
  record Draft(List<Vec3> points, int kind, Codec codec, Box box) {
    static final int POLYGON = -1;

    Draft(List<Vec3> points, int kind, Codec codec) {
      this(points, kind, codec, Domains.around(allPoints(points, kind)));
    }

    boolean isPiece() {
      return kind != POLYGON;
    }

    List<Vec3> allPoints() {
      return allPoints(points, kind);
    }

    private static List<Vec3> allPoints(List<Vec3> points, int kind) {
      return kind == Piece.BOX ? Piece.boxCorners(points) : points;
    }
  }

  /**
   * Adds a triangle or a quad. Repeated corners are dropped, and with them a polygon that has fewer
   * than three others.
   */
  public MeshBuilder polygon(Vec3... corners) {
    if (corners.length > 4) {
      throw new IllegalArgumentException("A polygon has at most four corners");
    }
    List<Vec3> distinct = Stream.of(corners).distinct().toList();
    if (distinct.size() >= 3) {
      drafts.add(new Draft(distinct, Draft.POLYGON, Codec.MEDIUM));
    }
    return this;
  }

  /** Adds triangles, given as three vertex numbers each. */
  public MeshBuilder triangles(List<Vec3> vertices, int[] corners) {
    for (int i = 0; i < corners.length; i += 3) {
      polygon(vertices.get(corners[i]), vertices.get(corners[i + 1]), vertices.get(corners[i + 2]));
    }
    return this;
  }

  /** Adds the hull of some points as one convex piece. The game's own use {@link Codec#MEDIUM}. */
  public MeshBuilder piece(List<Vec3> points, Codec codec) {
    if (points.isEmpty() || points.size() > MOST_PIECE_POINTS) {
      throw new IllegalArgumentException("A piece cannot have " + points.size() + " points");
    }
    drafts.add(new Draft(List.copyOf(points), Piece.POINTS, codec));
    return this;
  }

  /** Adds a box as one convex piece. */
  public MeshBuilder box(Box box) {
    drafts.add(
        new Draft(
            IntStream.of(0, 1, 2, 4).mapToObj(box::corner).toList(), Piece.BOX, Codec.MEDIUM));
    return this;
  }

  /** The packfile. */
  public byte[] toBytes() {
    if (drafts.isEmpty()) {
      throw new IllegalStateException("A mesh needs a primitive");
    }
    return new MeshWriter(sections(drafts).toList()).write();
  }

  private static Stream<List<Draft>> sections(List<Draft> members) {
    if (members.size() <= PRIMITIVES_PER_SECTION) {
      return Stream.of(members);
    }
    Halves<Draft> halves = Halves.of(members, draft -> draft.box().center());
    return Stream.concat(sections(halves.left()), sections(halves.right()));
  }
}
