package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.authoring.internal.reading.GltfSource;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;

/** Reads one mesh of a file as Blender showed it: with its shape keys at their values. */
record MeshReader(Accessors accessors, Mesh mesh, Axes.Up up) {
  private static final String POSITION = "POSITION";
  private static final int LANES = 3;

  NumberedMesh geometry() {
    var geometry = new NumberedMesh();
    for (MeshPrimitive primitive : primitives()) {
      Map<String, Integer> attributes =
          Objects.requireNonNullElse(primitive.getAttributes(), Map.of());
      int mode = GltfSource.or(primitive.getMode(), GltfConstants.GL_TRIANGLES);
      // Loose edges and points are no part of what the game draws.
      if (mode >= GltfConstants.GL_TRIANGLES
          && attributes.get(POSITION) instanceof Integer positioned) {
        float[] at = positions(primitive, positioned);
        int[] corners = corners(primitive, at.length / LANES);
        IntFunction<Vec3> places =
            vertex -> up.toGame(at[LANES * vertex], at[LANES * vertex + 1], at[LANES * vertex + 2]);
        if (mode == GltfConstants.GL_TRIANGLES
            && attributes.get(NumberedMesh.NUMBERS) instanceof Integer numbered) {
          float[] numbers = accessors.floats(numbered, 2, at.length / LANES);
          geometry.add(corners, vertex -> numberOf(numbers[2 * vertex]), places);
        } else {
          geometry.addUnnumbered(corners, places);
        }
      }
    }
    return geometry;
  }

  /** Whether it has a shape key at value 0, which therefore changes nothing. */
  boolean hasIdleShapeKey() {
    return primitives().stream()
        .flatMapToInt(primitive -> IntStream.range(0, targets(primitive).size()))
        .anyMatch(target -> weight(target) == 0);
  }

  private float[] positions(MeshPrimitive primitive, int accessor) {
    float[] positions = accessors.floats(accessor, LANES);
    for (int target = 0; target < targets(primitive).size(); target++) {
      float weight = weight(target);
      if (weight != 0
          && accessors.at(targets(primitive), target, "shape key").get(POSITION)
              instanceof Integer moved) {
        float[] steps = accessors.floats(moved, LANES, positions.length / LANES);
        for (int i = 0; i < positions.length; i++) {
          positions[i] += weight * steps[i];
        }
      }
    }
    return positions;
  }

  private float weight(int target) {
    List<Float> weights = GlbFile.orNone(mesh.getWeights());
    return target < weights.size() ? accessors.at(weights, target, "weight") : 0;
  }

  private static List<Map<String, Integer>> targets(MeshPrimitive primitive) {
    return GlbFile.orNone(primitive.getTargets());
  }

  private List<MeshPrimitive> primitives() {
    return IntStream.range(0, GlbFile.orNone(mesh.getPrimitives()).size())
        .mapToObj(number -> accessors.at(mesh.getPrimitives(), number, "primitive"))
        .toList();
  }

  /** A new vertex has a blend of its neighbours' numbers; it gets one that no mesh has. */
  private static int numberOf(float coordinate) {
    return Math.abs(coordinate - Math.round(coordinate)) < 1e-2f
        ? Math.round(coordinate)
        : Float.floatToIntBits(coordinate) | Integer.MIN_VALUE;
  }

  private int[] corners(MeshPrimitive primitive, int vertices) {
    if (primitive.getIndices() == null) {
      return IntStream.range(0, vertices).toArray();
    }
    int[] corners = accessors.indices(primitive.getIndices());
    if (IntStream.of(corners).anyMatch(vertex -> vertex < 0 || vertex >= vertices)) {
      throw Refusal.in(
          accessors.file(),
          "accessor " + primitive.getIndices() + " names a vertex that its mesh does not have");
    }
    return corners;
  }
}
