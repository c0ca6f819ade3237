package org.dawnsmith.collision.internal.shapes;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.PackfileBuilder;
import org.dawnsmith.collision.internal.havok.PackfileContents;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** An hkpConvexVerticesShape: the hull of a list of points. */
public final class ConvexShape {
  public static final String CLASS = "hkpConvexVerticesShape";

  private static final int SIGNATURE = 0xFFAFC3AA;
  private static final int SIZE = 0x80;
  private static final int HALF_EXTENTS = 0x30;
  private static final int CENTRE = 0x40;
  private static final int BLOCKS = 0x50;
  private static final int VERTEX_COUNT = 0x60;
  private static final int PLANES = 0x68;
  private static final int CONNECTIVITY = 0x78;
  private static final int BLOCK_SIZE = 48;
  private static final int LANES = 4;

  /** Far above any real shape; the hull's cost grows with the square. */
  private static final int MOST_VERTICES = 4096;

  private ConvexShape() {}

  /**
   * A new packfile.
   *
   * @param radius the thickness of the skin around the hull
   */
  public static byte[] write(List<Vec3> vertices, float radius) {
    var builder = new PackfileBuilder(PackfileContents.SHAPE_ROLE, CLASS, SIGNATURE, SIZE);
    builder
        .data()
        .put8(ShapeOperations.DISPATCH, ShapeOperations.USER_DISPATCH)
        .putFloat(ShapeOperations.RADIUS, radius);
    return finish(builder, vertices)
        .orElseThrow(() -> new IllegalArgumentException("The points lie in a line"));
  }

  static Box bounds(HavokObject shape) {
    return ShapeOperations.centred(shape.vec3(CENTRE), shape.vec3(HALF_EXTENTS))
        .grownBy(shape.f32(ShapeOperations.RADIUS));
  }

  static List<Vec3> vertices(HavokObject shape) {
    Rows blocks = shape.array(BLOCKS, BLOCK_SIZE);
    int count = shape.i32(VERTEX_COUNT);
    if (count < 0 || count > Math.min(MOST_VERTICES, LANES * blocks.count())) {
      throw shape.malformed("the convex shape cannot have " + count + " vertices");
    }
    TagData file = shape.file();
    return IntStream.range(0, count)
        .map(i -> lane(blocks, i))
        .mapToObj(at -> new Vec3(file.f32(at), file.f32(at + 16), file.f32(at + 32)))
        .toList();
  }

  static Optional<String> obstacle(HavokObject shape) {
    PackfileContents contents = shape.packfile().contents();
    boolean linked =
        shape.pointer(CONNECTIVITY).isPresent()
            || contents.objects().size() > 1
            || !contents.imports().isEmpty();
    return linked ? Optional.of("it is a convex shape with connectivity data") : Optional.empty();
  }

  static TagData withVertices(HavokObject shape, List<Vec3> vertices) {
    var builder = new PackfileBuilder(shape.packfile(), SIZE);
    builder.data().put(0, shape.file().bytes(shape.at(), HALF_EXTENTS));
    Tag tag = shape.file().tag();
    return TagData.wrap(
        tag,
        finish(builder, vertices)
            .orElseThrow(
                () ->
                    Refusal.about(tag, "the convex shape would shrink to a line; scale it less")));
  }

  private static Optional<byte[]> finish(PackfileBuilder builder, List<Vec3> vertices) {
    List<Hull.Plane> planes = new Hull(vertices).planes();
    if (planes.isEmpty()) {
      return Optional.empty();
    }
    Box box = Domains.around(vertices);
    TagEditor out = builder.data();
    out.put(HALF_EXTENTS, box.size().times(0.5f))
        .put(CENTRE, box.center())
        .put32(VERTEX_COUNT, vertices.size());
    Rows blocks = builder.array(BLOCKS, Math.ceilDiv(vertices.size(), LANES), BLOCK_SIZE);
    for (int i = 0; i < LANES * blocks.count(); i++) {
      Vec3 vertex = vertices.get(Math.min(i, vertices.size() - 1));
      int at = lane(blocks, i);
      out.putFloat(at, vertex.x()).putFloat(at + 16, vertex.y()).putFloat(at + 32, vertex.z());
    }
    Rows rows = builder.array(PLANES, planes.size(), 16);
    for (int i = 0; i < planes.size(); i++) {
      out.put(rows.offset(i), planes.get(i).normal())
          .putFloat(rows.offset(i) + 12, planes.get(i).offset());
    }
    return Optional.of(builder.toBytes());
  }

  private static int lane(Rows blocks, int vertex) {
    return blocks.offset(vertex / LANES) + 4 * (vertex % LANES);
  }
}
