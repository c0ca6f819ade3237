package org.dawnsmith.scene.geometry;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;

/** Moves vertices of static meshes and models in their stored form. Normals and sizes stay. */
public final class VertexEdits {
  /** A vertex on the very edge of its range may come back a hair outside. */
  private static final float FITS = 1 + 0.5f / Short.MAX_VALUE;

  private final Catalog catalog;
  private final SortedMap<Tag, TagEditor> tags = new TreeMap<>();

  private VertexEdits(Catalog catalog) {
    this.catalog = catalog;
  }

  /**
   * The new bytes of every tag that changes. If a vertex leaves the range that its mesh is packed
   * in, the range grows and all vertices are packed again.
   *
   * @param mesh as decoded from that catalog
   * @param moves new positions, by vertex number, for some of the mesh's vertices
   * @throws Refusal with only the cause, if they cannot be stored
   */
  public static List<TagData> apply(
      Catalog catalog, Mesh mesh, Map<Vertices, Map<Integer, Vec3>> moves) {
    var growths = new HashMap<Tag, Float>();
    moves.forEach(
        (vertices, points) -> {
          PositionStore store = storeOf(vertices);
          points
              .values()
              .forEach(
                  point ->
                      growths.merge(store.packing().header(), store.growthFor(point), Math::max));
        });
    growths.values().removeIf(growth -> growth <= FITS);
    var edits = new VertexEdits(catalog);
    growths.forEach((header, growth) -> edits.widen(mesh, header, growth));
    moves.forEach(
        (vertices, points) -> {
          PositionStore store = storeOf(vertices);
          points.forEach(
              (vertex, point) ->
                  store.write(
                      edits.bytes(store.buffer()),
                      vertex,
                      point,
                      growths.getOrDefault(store.packing().header(), 1f)));
        });
    return edits.tags.entrySet().stream().map(tag -> tag.getValue().toData(tag.getKey())).toList();
  }

  private void widen(Mesh mesh, Tag header, float growth) {
    boolean isStatic = catalog.isOfClass(header, Classes.STATIC_MESH);
    if (!isStatic && !catalog.isOfClass(header, ModelMesh.MODEL)) {
      throw new Refusal(
          "a vertex leaves the range that "
              + header
              + " gives its tree, and that cannot grow, since other types of tree may have the same vertices");
    }
    var repacked = new HashSet<Tag>();
    for (Vertices vertices : mesh.surfaces().stream().map(Surface::vertices).distinct().toList()) {
      PositionStore store = storeOf(vertices);
      if (store.packing().header().equals(header) && repacked.add(store.buffer())) {
        IntStream.range(0, vertices.count())
            .forEach(
                vertex ->
                    store.write(bytes(store.buffer()), vertex, vertices.position(vertex), growth));
      }
    }
    List<Tag> streams =
        isStatic
            ? new StaticMesh(header).positionStreams(catalog)
            : new Model(header).positionStreams(catalog);
    if (!streams.stream()
        .flatMap(stream -> catalog.find(stream).stream())
        .allMatch(stream -> repacked.contains(new Tag(stream.reference())))) {
      throw new Refusal(
          "a vertex leaves the range that "
              + header
              + " is packed in, and that cannot grow, since it has buffers that Dawnsmith does not decode");
    }
    TagData old = catalog.read(header);
    if (isStatic) {
      bytes(header)
          .putFloat(StaticMesh.POSITION_SCALE, old.f32(StaticMesh.POSITION_SCALE) * growth);
    } else {
      bytes(header).put(Model.POSITION_SCALE, old.vec3(Model.POSITION_SCALE).times(growth));
    }
  }

  private TagEditor bytes(Tag tag) {
    return tags.computeIfAbsent(tag, first -> catalog.read(first).edit());
  }

  private static PositionStore storeOf(Vertices vertices) {
    return vertices
        .store()
        .orElseThrow(
            () ->
                new Refusal(
                    "only the vertices of static meshes, models and collision can be moved"));
  }
}
