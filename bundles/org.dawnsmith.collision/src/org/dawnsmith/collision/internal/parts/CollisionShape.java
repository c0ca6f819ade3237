package org.dawnsmith.collision.internal.parts;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;

/** A decoded shape, which all its instances share. */
public final class CollisionShape {
  private static final double WELDS_PER_METRE = 1e4;

  private final Tag tag;
  private final int offset;
  private final Triangles triangles;
  private final List<ConnectedPart> parts;
  private final Map<Integer, ConnectedPart> byKey = new HashMap<>();

  private record Weld(long x, long y, long z) {
    Weld(Vec3 v) {
      this(
          Math.round(v.x() * WELDS_PER_METRE),
          Math.round(v.y() * WELDS_PER_METRE),
          Math.round(v.z() * WELDS_PER_METRE));
    }
  }

  public CollisionShape(HavokObject shape) {
    tag = shape.file().tag();
    offset = shape.dataOffset();
    triangles = ShapeOperations.triangles(shape);
    parts = connect(triangles);
    for (ConnectedPart part : parts) {
      for (int triangle : part.triangles()) {
        byKey.put(triangles.keys()[triangle], part);
      }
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
  public List<ConnectedPart> parts() {
    return parts;
  }

  /** The part that holds any triangle with that key. */
  public Optional<ConnectedPart> partWith(int shapeKey) {
    return Optional.ofNullable(byKey.get(shapeKey));
  }

  /** The numbers of the vertices of a part, with those inside its convex pieces; ascending. */
  public int[] vertices(ConnectedPart part) {
    IntStream.Builder all = IntStream.builder();
    int[] keys = triangles.keys();
    int[] numbers = part.triangles();
    for (int i = 0; i < numbers.length; i++) {
      for (int corner = 0; corner < 3; corner++) {
        all.add(triangles.corners()[3 * numbers[i] + corner]);
      }
      if ((i == 0 || keys[numbers[i]] != keys[numbers[i - 1]])
          && triangles.hullPoints().get(keys[numbers[i]]) instanceof int[] inner) {
        for (int vertex : inner) {
          all.add(vertex);
        }
      }
    }
    return distinct(all.build().toArray());
  }

  private static int[] distinct(int[] numbers) {
    Arrays.sort(numbers);
    int count = 0;
    for (int number : numbers) {
      if (count == 0 || numbers[count - 1] != number) {
        numbers[count++] = number;
      }
    }
    return Arrays.copyOf(numbers, count);
  }

  private static List<ConnectedPart> connect(Triangles triangles) {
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
        .map(numbers -> new ConnectedPart(keys[numbers[0]], numbers))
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
