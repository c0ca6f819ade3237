package org.dawnsmith.interchange.internal.gltf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Vertices;

/**
 * Triangles over numbered vertices. Blender reorders and splits vertices, so an export gives each
 * its number as a second texture coordinate, which comes back untouched.
 */
final class NumberedMesh {
  /** The attribute that carries the numbers. */
  static final String NUMBERS = "TEXCOORD_1";

  private static final long MIX = 0x9E3779B97F4A7C15L;

  private final SortedMap<Integer, Vec3> points = new TreeMap<>();
  private final Set<Long> faces = new HashSet<>();
  private final Set<Vec3> unnumbered = new HashSet<>();
  private Box bounds = Box.EMPTY;
  private int triangles;
  private boolean isTorn;

  /** A mesh at full detail. */
  static NumberedMesh of(Mesh mesh) {
    var geometry = new NumberedMesh();
    Map<Vertices, Integer> starts = starts(mesh);
    for (Surface surface : mesh.surfaces(0)) {
      int start = starts.getOrDefault(surface.vertices(), 0);
      geometry.add(surface.indices(), vertex -> start + vertex, surface.vertices()::position);
    }
    return geometry;
  }

  /** The number of the first vertex of each set that the mesh draws at full detail. */
  static Map<Vertices, Integer> starts(Mesh mesh) {
    var starts = new LinkedHashMap<Vertices, Integer>();
    int next = 0;
    for (Surface surface : mesh.surfaces(0)) {
      if (starts.putIfAbsent(surface.vertices(), next) == null) {
        next += surface.vertices().count();
      }
    }
    return starts;
  }

  /** Blender drops a face that repeats another or a vertex, so neither counts here. */
  void add(int[] indices, IntUnaryOperator numbers, IntFunction<Vec3> positions) {
    triangles += indices.length / 3;
    for (int first = 0; first + 2 < indices.length; first += 3) {
      int[] face = Arrays.copyOfRange(indices, first, first + 3);
      Arrays.setAll(face, corner -> numbers.applyAsInt(face[corner]));
      Arrays.sort(face);
      if (face[0] != face[1] && face[1] != face[2]) {
        faces.add(((face[0] + 1) * MIX + face[1]) * MIX + face[2]);
        for (int corner = first; corner < first + 3; corner++) {
          Vec3 point = positions.apply(indices[corner]).plus(Vec3.ZERO);
          bounds = bounds.including(point);
          isTorn |=
              !isNear(
                  points.computeIfAbsent(numbers.applyAsInt(indices[corner]), number -> point),
                  point);
        }
      }
    }
  }

  /** Triangles whose vertices have lost their numbers. */
  void addUnnumbered(int[] indices, IntFunction<Vec3> positions) {
    triangles += indices.length / 3;
    for (int vertex : indices) {
      Vec3 point = positions.apply(vertex).plus(Vec3.ZERO);
      unnumbered.add(point);
      bounds = bounds.including(point);
    }
  }

  boolean isNumbered() {
    return unnumbered.isEmpty();
  }

  /** How many were added. */
  int triangles() {
    return triangles;
  }

  /** How many numbered triangles count. */
  int faces() {
    return faces.size();
  }

  Box bounds() {
    return bounds;
  }

  boolean hasFacesOf(NumberedMesh other) {
    return faces.containsAll(other.faces);
  }

  /** Whether the vertices are in the same places, whatever their numbers. */
  boolean hasPlacesOf(NumberedMesh other) {
    return places().equals(other.places());
  }

  /** Whether at least a quarter of the other's places still have a vertex. */
  boolean keepsSomeOf(NumberedMesh other) {
    Set<Vec3> old = other.places();
    return 4 * places().stream().filter(old::contains).count() >= old.size();
  }

  /** The vertices that are not where the other has them, by number. */
  SortedMap<Integer, Vec3> movedFrom(NumberedMesh other) {
    var moved = new TreeMap<>(points);
    moved
        .entrySet()
        .removeIf(
            point ->
                other.points.get(point.getKey()) instanceof Vec3 old
                    && isNear(old, point.getValue()));
    return moved;
  }

  /** By number. */
  SortedMap<Integer, Vec3> points() {
    return points;
  }

  /** Whether one number stands for vertices in different places. */
  boolean isTorn() {
    return isTorn;
  }

  String facesDigest() {
    var bytes = ByteBuffer.allocate(faces.size() * Long.BYTES);
    faces.stream().mapToLong(Long::longValue).sorted().forEach(bytes::putLong);
    return Sha256.of(bytes.array());
  }

  String verticesDigest() {
    var bytes = ByteBuffer.allocate(points.size() * 4 * Float.BYTES);
    points.forEach(
        (number, point) ->
            bytes.putInt(number).putFloat(point.x()).putFloat(point.y()).putFloat(point.z()));
    return Sha256.of(bytes.array());
  }

  private Set<Vec3> places() {
    var places = new HashSet<>(unnumbered);
    places.addAll(points.values());
    return places;
  }

  private static boolean isNear(Vec3 a, Vec3 b) {
    return a.minus(b).length() <= 1e-5f + 1e-6f * a.length();
  }
}
