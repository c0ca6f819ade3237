package org.dawnsmith.collision.internal.shapes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.joml.Vector3d;

/**
 * The convex hull of some points. They are snapped to a grid on which 64-bit determinants are
 * exact, so the many coplanar points of collision shapes cannot tear it.
 */
final class Hull {
  private static final double GRID = 1 << 20;

  /** In grid cells: a set no thicker than this is flat, apart from rounding. */
  private static final double THINNEST = 8;

  private static final double SAME_NORMAL = Math.cos(1e-3);

  private final List<Vec3> points;
  private final List<Cell> cells;
  private final List<Face> faces = new ArrayList<>();
  private final List<Integer> outline = new ArrayList<>();

  /** A plane with an outward normal; points inside have {@code normal·point + offset <= 0}. */
  record Plane(Vec3 normal, float offset) {}

  private record Face(int a, int b, int c, Cell normal) {}

  private record Edge(int from, int to) {}

  private record Cell(long x, long y, long z) {
    Cell minus(Cell o) {
      return new Cell(x - o.x, y - o.y, z - o.z);
    }

    Cell cross(Cell o) {
      return new Cell(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    long dot(Cell o) {
      return x * o.x + y * o.y + z * o.z;
    }

    Vector3d vector() {
      return new Vector3d(x, y, z);
    }
  }

  Hull(List<Vec3> points) {
    this.points = points;
    Box box = Domains.around(points);
    Vec3 min = box.min();
    double scale = GRID / box.size().length();
    cells =
        points.stream()
            .map(
                p ->
                    new Cell(
                        Math.round(((double) p.x() - min.x()) * scale),
                        Math.round(((double) p.y() - min.y()) * scale),
                        Math.round(((double) p.z() - min.z()) * scale)))
            .toList();
    if (points.size() >= 3 && scale > 0 && Double.isFinite(scale)) {
      wrap(Math.max(THINNEST, Domains.margin(box) * scale));
    }
  }

  /**
   * Three point numbers per triangle, counter-clockwise from outside; none for points in a line.
   */
  IntStream corners() {
    return faces.stream().flatMapToInt(face -> IntStream.of(face.a, face.b, face.c));
  }

  /** One plane per face; for a flat set, its two sides and one plane per edge. */
  List<Plane> planes() {
    // Largest first: the normal of a sliver is mostly rounding.
    var candidates = new ArrayList<Vector3d>();
    faces.forEach(face -> candidates.add(face.normal.vector()));
    candidates.sort(Comparator.comparingDouble(normal -> -normal.lengthSquared()));
    for (int i = 0; i < outline.size(); i++) {
      Cell edge = cells.get(outline.get((i + 1) % outline.size())).minus(cells.get(outline.get(i)));
      candidates.add(edge.vector().cross(faces.getFirst().normal.vector()));
    }
    var normals = new ArrayList<Vector3d>();
    for (Vector3d candidate : candidates) {
      Vector3d unit = candidate.normalize();
      if (normals.stream().noneMatch(known -> known.dot(unit) > SAME_NORMAL)) {
        normals.add(unit);
      }
    }
    return normals.stream().map(this::touching).toList();
  }

  private Plane touching(Vector3d normal) {
    double reach =
        points.stream().mapToDouble(p -> normal.dot(p.x(), p.y(), p.z())).max().orElseThrow();
    return new Plane(Vec3.of(normal.x, normal.y, normal.z), (float) -reach);
  }

  private void wrap(double thinnest) {
    int a = best(i -> cells.get(i).minus(cells.getFirst()).vector().length());
    int b = best(i -> cells.get(i).minus(cells.get(a)).vector().length());
    int c = best(i -> face(a, b, i).normal.vector().length());
    Face base = face(a, b, c);
    double area = base.normal.vector().length();
    if (area <= thinnest * cells.get(b).minus(cells.get(a)).vector().length()) {
      return;
    }
    int apex = best(i -> Math.abs(height(base, i)));
    if (Math.abs(height(base, apex)) <= thinnest * area) {
      wrapFlat(base);
      return;
    }
    faces.addAll(List.of(base, face(a, c, b)));
    add(apex);
    IntStream.range(0, cells.size()).forEach(this::add);
  }

  /** Replaces the faces that the point sees with a cone from their rim. */
  private void add(int point) {
    var edges = new LinkedHashSet<Edge>();
    for (Face face : faces) {
      if (height(face, point) > 0) {
        edges.addAll(
            List.of(new Edge(face.a, face.b), new Edge(face.b, face.c), new Edge(face.c, face.a)));
      }
    }
    faces.removeIf(face -> height(face, point) > 0);
    for (Edge edge : edges) {
      if (!edges.contains(new Edge(edge.to, edge.from))) {
        faces.add(face(edge.from, edge.to, point));
      }
    }
  }

  /** Andrew's monotone chain, seen along the axis that is nearest to the normal. */
  private void wrapFlat(Face base) {
    int axis = base.normal.vector().maxComponent();
    Comparator<Integer> across =
        Comparator.comparingDouble(i -> cells.get(i).vector().get((axis + 1) % 3));
    List<Integer> order =
        IntStream.range(0, cells.size())
            .boxed()
            .sorted(across.thenComparingDouble(i -> cells.get(i).vector().get((axis + 2) % 3)))
            .toList();
    for (List<Integer> direction : List.of(order, order.reversed())) {
      int start = outline.size();
      for (int point : direction) {
        while (outline.size() >= start + 2
            && face(outline.get(outline.size() - 2), outline.getLast(), point)
                    .normal
                    .vector()
                    .get(axis)
                <= 0) {
          outline.removeLast();
        }
        outline.add(point);
      }
      outline.removeLast();
    }
    Cell up =
        base.normal.vector().get(axis) > 0 ? base.normal : face(base.a, base.c, base.b).normal;
    Cell down = new Cell(-up.x, -up.y, -up.z);
    for (int i = 2; i < outline.size(); i++) {
      faces.add(new Face(outline.getFirst(), outline.get(i - 1), outline.get(i), up));
      faces.add(new Face(outline.getFirst(), outline.get(i), outline.get(i - 1), down));
    }
  }

  private Face face(int a, int b, int c) {
    return new Face(
        a, b, c, cells.get(b).minus(cells.get(a)).cross(cells.get(c).minus(cells.get(a))));
  }

  private long height(Face face, int point) {
    return face.normal.dot(cells.get(point).minus(cells.get(face.a)));
  }

  private int best(IntToDoubleFunction score) {
    return IntStream.range(0, cells.size())
        .boxed()
        .max(Comparator.comparingDouble(score::applyAsDouble))
        .orElseThrow();
  }
}
