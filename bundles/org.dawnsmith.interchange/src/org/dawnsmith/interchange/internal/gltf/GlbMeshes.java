package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Vertices;

/** The meshes of a file that is being written. Objects of one shape share one. */
final class GlbMeshes {
  private final GlTF gltf;
  private final GlbBuffer buffer;
  private final GlbMaterials materials;
  private final MapNodes nodes;
  private final String exportId;
  private final Map<Shape, Integer> numbers = new HashMap<>();

  GlbMeshes(
      GlTF gltf, GlbBuffer buffer, MapNodes nodes, String exportId, Consumer<String> warnings) {
    this.exportId = exportId;
    this.gltf = gltf;
    this.buffer = buffer;
    this.nodes = nodes;
    materials = new GlbMaterials(gltf, buffer, nodes.scene().catalog(), warnings);
  }

  /** The number of the mesh that an object draws, if it draws any. */
  Optional<Integer> of(MapNodes.Item item) {
    return nodes.mesh(item).isEmpty()
        ? Optional.empty()
        : Optional.of(numbers.computeIfAbsent(nodes.shape(item), shape -> add(item)));
  }

  private int add(MapNodes.Item item) {
    Shape shape = nodes.shape(item);
    Mesh mesh = nodes.mesh(item);
    ObjectKind kind = nodes.scene().kind(item.object());
    Map<Vertices, Integer> starts = NumberedMesh.starts(mesh);
    var entry = new de.javagl.jgltf.impl.v2.Mesh();
    entry.setName(
        MeshName.of(
            shape.tag(), exportId, nodes.scene().catalog().name(shape.tag()).orElse(kind.label())));
    for (Surface surface : mesh.surfaces(0)) {
      MeshPrimitive primitive = primitive(surface, starts.getOrDefault(surface.vertices(), 0));
      primitive.setMaterial(materials.of(kind, surface));
      entry.addPrimitives(primitive);
    }
    gltf.addMeshes(entry);
    return gltf.getMeshes().size() - 1;
  }

  private MeshPrimitive primitive(Surface surface, int start) {
    Vertices vertices = surface.vertices();
    int[] used = IntStream.of(surface.indices()).sorted().distinct().toArray();
    var attributes = new LinkedHashMap<String, IntFunction<float[]>>();
    attributes.put("POSITION", vertex -> Axes.toGltf(vertices.position(vertex)));
    attributes.put("NORMAL", vertex -> Axes.toGltf(normal(vertices.normals(), vertex)));
    attributes.put(
        "TEXCOORD_0",
        vertex ->
            new float[] {
              finite(vertices.uvs()[2 * vertex]), finite(vertices.uvs()[2 * vertex + 1])
            });
    attributes.put(NumberedMesh.NUMBERS, vertex -> new float[] {start + vertex, 0});
    var primitive = new MeshPrimitive();
    attributes.forEach(
        (name, value) ->
            primitive.addAttributes(
                name, buffer.attribute(IntStream.of(used).mapToObj(value).toList())));
    primitive.setIndices(
        buffer.indices(
            IntStream.of(surface.indices())
                .map(vertex -> Arrays.binarySearch(used, vertex))
                .toArray()));
    return primitive;
  }

  private static Vec3 normal(float[] normals, int vertex) {
    var normal = new Vec3(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
    return normal.isFinite() && normal.length() > 0 ? normal.normalized() : new Vec3(0, 0, 1);
  }

  private static float finite(float value) {
    return Float.isFinite(value) ? value : 0;
  }
}
