package org.dawnsmith.scene.geometry;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Another shape under a mapping that a pose cannot hold, such as an uneven scale. The first three
 * vectors are the images of the axes.
 */
public record Transformed(Shape shape, Vec3 xAxis, Vec3 yAxis, Vec3 zAxis, Vec3 origin)
    implements Shape {
  @Override
  public Tag tag() {
    return shape.tag();
  }

  @Override
  public Mesh read(Catalog catalog) {
    if (!xAxis.plus(yAxis).plus(zAxis).plus(origin).isFinite()) {
      throw Refusal.about(tag(), "it is placed by a matrix that is not finite");
    }
    boolean mirrored = xAxis.cross(yAxis).dot(zAxis) < 0;
    var mapped = new HashMap<Vertices, Vertices>();
    return new Mesh(
        shape.read(catalog).surfaces().stream()
            .map(
                surface ->
                    new Surface(
                        mapped.computeIfAbsent(surface.vertices(), this::map),
                        mirrored ? reversed(surface.indices()) : surface.indices(),
                        surface.material(),
                        surface.pass(),
                        surface.levels()))
            .toList(),
        DetailRange.UNLIMITED);
  }

  @Override
  public Optional<Box> storedBounds(Catalog catalog) {
    return shape.storedBounds(catalog).map(box -> box.mapped(this::map));
  }

  private Vec3 map(Vec3 from) {
    return origin
        .plus(xAxis.times(from.x()))
        .plus(yAxis.times(from.y()))
        .plus(zAxis.times(from.z()));
  }

  private Vertices map(Vertices vertices) {
    var positions = FloatBuffer.allocate(vertices.count() * 3);
    for (int vertex = 0; vertex < vertices.count(); vertex++) {
      Vec3 to = map(vertices.position(vertex));
      positions.put(to.x()).put(to.y()).put(to.z());
    }
    return new Vertices(positions.array(), new float[0], vertices.uvs());
  }

  /** Keeps the order of the triangles, which a collision shape's parts go by. */
  private static int[] reversed(int[] indices) {
    return IntStream.range(0, indices.length).map(i -> indices[i + 2 - 2 * (i % 3)]).toArray();
  }
}
