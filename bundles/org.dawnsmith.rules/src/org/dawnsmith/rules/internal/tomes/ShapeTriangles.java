package org.dawnsmith.rules.internal.tomes;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.StaticMesh;

/** The triangles of a catalog's shapes, each decoded once. */
final class ShapeTriangles {
  private record Decoded(Box bounds, float[] corners) {}

  private final Catalog catalog;
  private final Map<Shape, Decoded> decoded = new HashMap<>();

  ShapeTriangles(Catalog catalog) {
    this.catalog = catalog;
  }

  Catalog catalog() {
    return catalog;
  }

  /** The shape of a table's resource, unless that is no static mesh. */
  Optional<Shape> staticMesh(Tag resource) {
    return catalog.isOfClass(resource, Classes.STATIC_MESH)
        ? Optional.of(new StaticMesh(resource))
        : Optional.empty();
  }

  /** The box around a shape at a pose; empty if it has no triangles. */
  Box bounds(Shape shape, Pose pose) {
    Box bounds = decode(shape).bounds();
    return bounds.isEmpty() ? bounds : bounds.mapped(pose::apply);
  }

  /** Every part of a shape, at every level of detail, since the baker may have used any. */
  Mesh at(Shape shape, Pose pose) {
    float[] corners = decode(shape).corners();
    return new Mesh(
        IntStream.range(0, corners.length / 3)
            .mapToObj(
                i -> pose.apply(new Vec3(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2])))
            .toList());
  }

  private Decoded decode(Shape shape) {
    return decoded.computeIfAbsent(
        shape,
        key -> {
          var mesh = key.read(catalog);
          return new Decoded(
              mesh.bounds(), org.dawnsmith.scene.geometry.Mesh.triangles(mesh.surfaces()));
        });
  }
}
