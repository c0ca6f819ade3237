package org.dawnsmith.scene.geometry;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.joml.Vector3f;

/** Decoded geometry: triangle lists by material and distance level. Immutable. */
public final class Mesh {
  public static final Mesh EMPTY = new Mesh(List.of(), DetailRange.UNLIMITED);

  private final List<Surface> surfaces;
  private final DetailRange detail;
  private final Box bounds;
  private final Optional<Scatter> scatter;

  /** Surfaces without triangles are left out. */
  public Mesh(List<Surface> surfaces, DetailRange detail) {
    this.surfaces =
        withNormals(surfaces.stream().filter(surface -> surface.indices().length > 0).toList());
    this.detail = detail;
    bounds = boundsOf(this.surfaces);
    scatter = Optional.empty();
  }

  Mesh(Scatter copies) {
    surfaces = List.of();
    detail = DetailRange.UNLIMITED;
    bounds = copies.bounds();
    scatter = Optional.of(copies);
  }

  /** An untextured mesh of positions, three floats each, and triangles, three indices each. */
  public static Mesh of(float[] positions, int[] indices) {
    return new Mesh(
        List.of(
            new Surface(
                new Vertices(positions),
                indices,
                Tag.NONE,
                Surface.Pass.OPAQUE,
                Surface.ALL_LEVELS)),
        DetailRange.UNLIMITED);
  }

  /** A mesh whose distance levels follow from its size. */
  static Mesh sized(List<Surface> surfaces) {
    Box box = boundsOf(surfaces);
    return box.isEmpty()
        ? EMPTY
        : new Mesh(surfaces, DetailRange.around(box.center(), box.size().length() / 2));
  }

  /** The surfaces of all levels. */
  public List<Surface> surfaces() {
    return surfaces;
  }

  /**
   * The surfaces of a level. A level that has none borrows from the nearest that has, finer ones
   * first.
   */
  public List<Surface> surfaces(int level) {
    int present = surfaces.stream().mapToInt(Surface::levels).reduce(0, (a, b) -> a | b);
    int finer = present & (2 << level) - 1;
    int chosen = finer != 0 ? Integer.highestOneBit(finer) : Integer.lowestOneBit(present);
    return surfaces.stream().filter(surface -> (surface.levels() & chosen) != 0).toList();
  }

  /** What a mesh of ground plants draws in place of surfaces. */
  public Optional<Scatter> scatter() {
    return scatter;
  }

  /** The distances at which its levels of detail are drawn. */
  public DetailRange detail() {
    return detail;
  }

  /** The box around every triangle. */
  public Box bounds() {
    return bounds;
  }

  /** Whether it has no surface to draw. */
  public boolean isEmpty() {
    return surfaces.isEmpty();
  }

  /** The triangles at full detail, nine floats each. */
  public float[] triangles() {
    return triangles(surfaces(0));
  }

  /** The triangles of some surfaces, nine floats each. */
  public static float[] triangles(List<Surface> surfaces) {
    var corners =
        new float[surfaces.stream().mapToInt(surface -> surface.indices().length * 3).sum()];
    int at = 0;
    for (Surface surface : surfaces) {
      for (int vertex : surface.indices()) {
        System.arraycopy(surface.vertices().positions(), vertex * 3, corners, at, 3);
        at += 3;
      }
    }
    return corners;
  }

  /** About how many bytes of heap the mesh takes. */
  public long byteSize() {
    return surfaces.stream().mapToLong(surface -> 4L * surface.indices().length).sum()
        + surfaces.stream()
            .map(Surface::vertices)
            .distinct()
            .mapToLong(vertices -> 32L * vertices.count())
            .sum();
  }

  private static List<Surface> withNormals(List<Surface> surfaces) {
    var completed = new HashMap<Vertices, Vertices>();
    surfaces.stream()
        .filter(surface -> surface.vertices().normals().length == 0)
        .collect(Collectors.groupingBy(Surface::vertices))
        .forEach((vertices, users) -> completed.put(vertices, vertices.withNormalsOf(users)));
    return surfaces.stream()
        .map(
            surface -> surface.over(completed.getOrDefault(surface.vertices(), surface.vertices())))
        .toList();
  }

  private static Box boundsOf(List<Surface> surfaces) {
    var min = new Vector3f(Float.POSITIVE_INFINITY);
    var max = new Vector3f(Float.NEGATIVE_INFINITY);
    var point = new Vector3f();
    for (Surface surface : surfaces) {
      float[] positions = surface.vertices().positions();
      for (int vertex : surface.indices()) {
        point.set(positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]);
        min.min(point);
        max.max(point);
      }
    }
    return new Box(new Vec3(min.x, min.y, min.z), new Vec3(max.x, max.y, max.z));
  }
}
