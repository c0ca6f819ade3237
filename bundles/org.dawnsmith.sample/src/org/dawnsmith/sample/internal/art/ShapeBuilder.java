package org.dawnsmith.sample.internal.art;

import static org.dawnsmith.core.geometry.Vec3.of;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;

/**
 * Collects flat-shaded triangles by surface. {@link #at} and {@link #turned} give views that draw
 * into the same shape from another frame. Z is up, and a model's front faces -Y.
 */
public final class ShapeBuilder {
  public static final Vec3 UP = new Vec3(0, 0, 1);
  private static final Vec3 EAST = new Vec3(1, 0, 0);

  private final Map<RepeatingTexture, List<Vertex>> triangles;
  private final Pose frame;

  /** A corner of a triangle; the tangent points along rising u. */
  public record Vertex(Vec3 position, Vec3 normal, Vec3 tangent, float u, float v) {}

  public ShapeBuilder() {
    this(new LinkedHashMap<>(), Pose.IDENTITY);
  }

  private ShapeBuilder(Map<RepeatingTexture, List<Vertex>> triangles, Pose frame) {
    this.triangles = triangles;
    this.frame = frame;
  }

  /** Three vertices for each triangle, counter-clockwise from outside. */
  public Map<RepeatingTexture, List<Vertex>> triangles() {
    return Collections.unmodifiableMap(triangles);
  }

  public Stream<Vertex> vertices() {
    return triangles.values().stream().flatMap(List::stream);
  }

  /** The triangles of one surface. */
  ShapeBuilder only(RepeatingTexture surface) {
    var kept = new LinkedHashMap<>(triangles);
    kept.keySet().retainAll(List.of(surface));
    return new ShapeBuilder(kept, frame);
  }

  public ShapeBuilder at(double x, double y, double z) {
    return new ShapeBuilder(triangles, frame.compose(Pose.at(of(x, y, z))));
  }

  public ShapeBuilder turned(double degrees) {
    return turned(UP, degrees);
  }

  ShapeBuilder turned(Vec3 axis, double degrees) {
    return new ShapeBuilder(
        triangles, frame.compose(new Pose(Vec3.ZERO, Quat.aboutAxis(axis, degrees), 1)));
  }

  /** A convex polygon, counter-clockwise from outside. */
  public ShapeBuilder face(RepeatingTexture surface, List<Vec3> corners) {
    for (int i = 2; i < corners.size(); i++) {
      triangle(surface, corners.get(0), corners.get(i - 1), corners.get(i));
    }
    return this;
  }

  /** An upright rectangle that faces the front, given by the middle of its lower edge. */
  ShapeBuilder panel(
      RepeatingTexture surface, double x, double y, double z, double width, double height) {
    double left = x - width / 2;
    double right = x + width / 2;
    return face(
        surface,
        List.of(
            of(left, y, z), of(right, y, z), of(right, y, z + height), of(left, y, z + height)));
  }

  /** The band between two rings of as many points, both counter-clockwise from above. */
  ShapeBuilder band(RepeatingTexture surface, List<Vec3> lower, List<Vec3> upper) {
    for (int i = 0; i < lower.size(); i++) {
      int next = (i + 1) % lower.size();
      face(surface, List.of(lower.get(i), lower.get(next), upper.get(next), upper.get(i)));
    }
    return this;
  }

  /** A band with both ends closed. */
  ShapeBuilder solid(RepeatingTexture surface, List<Vec3> lower, List<Vec3> upper) {
    return band(surface, lower, upper).face(surface, upper).face(surface, lower.reversed());
  }

  /** A box, given by the middle of its underside. */
  ShapeBuilder box(
      RepeatingTexture surface,
      double x,
      double y,
      double z,
      double width,
      double depth,
      double height) {
    at(x, y, 0).solid(surface, rectangle(width, depth, z), rectangle(width, depth, z + height));
    return this;
  }

  /** A convex outline of x and z pairs, counter-clockwise from the front, drawn out along Y. */
  ShapeBuilder prism(RepeatingTexture surface, double depth, double... outline) {
    var back = new ArrayList<Vec3>();
    var front = new ArrayList<Vec3>();
    for (int i = 0; i < outline.length; i += 2) {
      back.add(of(outline[i], depth / 2, outline[i + 1]));
      front.add(of(outline[i], -depth / 2, outline[i + 1]));
    }
    return solid(surface, back, front);
  }

  /** A square bar between two points. */
  ShapeBuilder beam(RepeatingTexture surface, Vec3 from, Vec3 to, double thickness) {
    Vec3 along = to.minus(from).normalized();
    Vec3 side = level(along);
    Vec3 other = along.cross(side);
    List<Vec3> section =
        rectangle(thickness, thickness, 0).stream()
            .map(p -> side.times(p.x()).plus(other.times(p.y())))
            .toList();
    return solid(
        surface,
        section.stream().map(from::plus).toList(),
        section.stream().map(to::plus).toList());
  }

  /** A profile of radius and height pairs, from the bottom up, spun about Z. */
  public ShapeBuilder lathe(RepeatingTexture surface, int sides, double... profile) {
    for (int i = 2; i < profile.length; i += 2) {
      band(
          surface,
          ring(sides, profile[i - 2], profile[i - 1]),
          ring(sides, profile[i], profile[i + 1]));
    }
    return this;
  }

  /** A regular polygon with a side towards the front. */
  static List<Vec3> ring(int sides, double radius, double z) {
    return IntStream.range(0, sides)
        .mapToDouble(i -> Math.PI * ((2 * i + 1.0) / sides - 0.5))
        .mapToObj(angle -> of(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle), z))
        .toList();
  }

  public static List<Vec3> rectangle(double width, double depth, double z) {
    double x = width / 2;
    double y = depth / 2;
    return List.of(of(-x, -y, z), of(x, -y, z), of(x, y, z), of(-x, y, z));
  }

  /** Projects the texture so that its courses lie level on walls and roofs. */
  private void triangle(RepeatingTexture surface, Vec3 a, Vec3 b, Vec3 c) {
    Vec3 area = b.minus(a).cross(c.minus(a));
    if (area.length() < 1e-7) {
      return;
    }
    Vec3 normal = area.normalized();
    Vec3 across = level(normal);
    Vec3 down = across.cross(normal);
    float repeats = (float) (1 / surface.metres());
    Vec3 turnedNormal = frame.rotation().rotate(normal);
    Vec3 tangent = frame.rotation().rotate(across);
    List<Vertex> vertices = triangles.computeIfAbsent(surface, key -> new ArrayList<>());
    for (Vec3 corner : List.of(a, b, c)) {
      vertices.add(
          new Vertex(
              frame.apply(corner),
              turnedNormal,
              tangent,
              corner.dot(across) * repeats,
              corner.dot(down) * repeats));
    }
  }

  /** A level direction at right angles to the given one. */
  private static Vec3 level(Vec3 direction) {
    return Math.abs(direction.z()) > 0.9999 ? EAST : UP.cross(direction).normalized();
  }
}
