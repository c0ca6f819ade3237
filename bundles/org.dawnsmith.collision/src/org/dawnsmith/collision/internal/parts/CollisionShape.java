package org.dawnsmith.collision.internal.parts;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.shapes.Shapes;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;

/** A decoded shape, which all its instances share. */
public final class CollisionShape {
  private static final double WELDS_PER_METRE = 1e4;

  private final Tag tag;
  private final int offset;
  private final Triangles triangles;
  private final List<Part> parts;
  private final Map<Integer, Part> byKey = new HashMap<>();

  private record Weld(long x, long y, long z) {
    Weld(Vec3 v) {
      this(
          Math.round(v.x() * WELDS_PER_METRE),
          Math.round(v.y() * WELDS_PER_METRE),
          Math.round(v.z() * WELDS_PER_METRE));
    }
  }

  CollisionShape(HavokObject shape) {
    tag = shape.file().tag();
    offset = shape.dataOffset();
    triangles = Shapes.triangles(shape);
    parts = connect(triangles);
    for (Part part : parts) {
      IntStream.of(part.triangles())
          .forEach(triangle -> byKey.put(triangles.keys()[triangle], part));
    }
  }

  /** The packfile that holds the shape. */
  public Tag tag() {
    return tag;
  }

  /** Where the shape is in that file's data section. */
  public int offset() {
    return offset;
  }

  public Triangles triangles() {
    return triangles;
  }

  /** By ascending key. A shape without keys is one part. */
  public List<Part> parts() {
    return parts;
  }

  /** The part that holds any triangle with that key. */
  public Optional<Part> partWith(int shapeKey) {
    return Optional.ofNullable(byKey.get(shapeKey));
  }

  /** The numbers of the vertices of a part, with those inside its convex pieces. */
  public IntStream vertices(Part part) {
    IntStream corners =
        IntStream.of(part.triangles())
            .flatMap(
                triangle -> Arrays.stream(triangles.corners(), 3 * triangle, 3 * triangle + 3));
    IntStream inner =
        IntStream.of(part.triangles())
            .map(triangle -> triangles.keys()[triangle])
            .distinct()
            .flatMap(key -> IntStream.of(triangles.hullPoints().getOrDefault(key, new int[0])));
    return IntStream.concat(corners, inner).distinct();
  }

  private static List<Part> connect(Triangles triangles) {
    int[] leaders = IntStream.range(0, triangles.count()).toArray();
    var firstAt = new HashMap<Weld, Integer>();
    int[] keys = triangles.keys();
    for (int triangle = 0; triangle < leaders.length; triangle++) {
      // Keys ascend, so triangles that share one are neighbours in the list.
      if (triangle > 0 && keys[triangle] == keys[triangle - 1]) {
        join(leaders, triangle, triangle - 1);
      }
      for (int corner = 0; corner < 3; corner++) {
        join(
            leaders,
            triangle,
            firstAt.merge(new Weld(triangles.corner(triangle, corner)), triangle, Math::min));
      }
    }
    var members = new LinkedHashMap<Integer, IntStream.Builder>();
    for (int triangle = 0; triangle < leaders.length; triangle++) {
      members
          .computeIfAbsent(leader(leaders, triangle), leader -> IntStream.builder())
          .add(triangle);
    }
    return members.values().stream()
        .map(numbers -> numbers.build().toArray())
        .map(numbers -> new Part(keys[numbers[0]], numbers))
        .toList();
  }

  private static void join(int[] leaders, int a, int b) {
    leaders[leader(leaders, a)] = leader(leaders, b);
  }

  private static int leader(int[] leaders, int triangle) {
    int at = triangle;
    while (leaders[at] != at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }
}
