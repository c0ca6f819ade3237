package org.dawnsmith.scene.geometry;

import java.nio.FloatBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.TriggerRow;
import org.eclipse.jdt.annotation.NonNull;

/**
 * The prism of the trigger volume at an offset of a config: its hull, a raised copy and the walls
 * between.
 */
public record TriggerHull(@NonNull Tag tag, int offset) implements Shape {
  private record Edge(int from, int to) {}

  @Override
  public Mesh read(Catalog catalog) {
    var row = new TriggerRow(catalog.read(tag), offset);
    List<Vec3> floor = row.hullVertices();
    int[] triangles = row.hullTriangles();
    int count = floor.size();
    if (IntStream.of(triangles).anyMatch(vertex -> vertex >= count)
        || !Float.isFinite(row.height())
        || !floor.stream().allMatch(Vec3::isFinite)) {
      throw row.config()
          .malformed(offset, "the trigger's hull names a vertex that it lacks, or is not finite");
    }
    var positions = FloatBuffer.allocate(count * 6);
    for (float rise : new float[] {0, row.height()}) {
      floor.forEach(vertex -> positions.put(vertex.x()).put(vertex.y()).put(vertex.z() + rise));
    }
    var indices = IntStream.builder();
    var edges = new LinkedHashSet<Edge>();
    for (int i = 0; i < triangles.length; i += 3) {
      int a = triangles[i];
      boolean facesUp =
          floor
                  .get(triangles[i + 1])
                  .minus(floor.get(a))
                  .cross(floor.get(triangles[i + 2]).minus(floor.get(a)))
                  .z()
              >= 0;
      int b = triangles[facesUp ? i + 1 : i + 2];
      int c = triangles[facesUp ? i + 2 : i + 1];
      indices.add(a).add(c).add(b).add(a + count).add(b + count).add(c + count);
      edges.addAll(List.of(new Edge(a, b), new Edge(b, c), new Edge(c, a)));
    }
    for (Edge edge : edges) {
      if (!edges.contains(new Edge(edge.to, edge.from))) {
        indices
            .add(edge.from)
            .add(edge.to)
            .add(edge.to + count)
            .add(edge.from)
            .add(edge.to + count)
            .add(edge.from + count);
      }
    }
    return Mesh.of(positions.array(), indices.build().toArray());
  }
}
