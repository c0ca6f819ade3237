package org.dawnsmith.collision;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.havok.PackfileContents;
import org.dawnsmith.collision.internal.havok.PackfileWriter;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shapes that we only read, built field by field. Every object is 0x100 bytes long. */
class SimpleShapesTest {
  private final TagEditor data = new TagEditor(0x800);
  private final Map<Integer, Integer> arrays = new LinkedHashMap<>();
  private final Map<Integer, Integer> pointers = new LinkedHashMap<>();
  private final Map<Integer, String> objects = new LinkedHashMap<>();

  @Test
  void aBoxsRadiusIsInItsBoundsButNotInItsTriangles() {
    data.put(add("hkpBoxShape", 0.5f) + 0x30, new Vec3(1, 2, 3));

    assertEquals(
        Optional.of(box(-1.5f, -2.5f, -3.5f, 1.5f, 2.5f, 3.5f)), ShapeOperations.bounds(root()));
    assertEquals(12, ShapeOperations.triangles(root()).count());
    assertDrawnTo(box(-1, -2, -3, 1, 2, 3));
  }

  @Test
  void aCapsuleReachesItsRadiusPastBothEnds() {
    data.put(add("hkpCapsuleShape", 1) + 0x40, new Vec3(0, 0, 5));

    assertEquals(Optional.of(box(-1, -1, -1, 1, 1, 6)), ShapeOperations.bounds(root()));
    assertDrawnTo(box(-1, -1, -1, 1, 1, 6));
  }

  @Test
  void aTranslationShiftsItsChild() {
    data.put(add("hkpConvexTranslateShape", 0) + 0x40, new Vec3(10, 0, 0));
    pointers.put(0x30, add("hkpSphereShape", 2));

    assertEquals(Optional.of(box(8, -2, -2, 12, 2, 2)), ShapeOperations.bounds(root()));
    assertDrawnTo(box(8, -2, -2, 12, 2, 2));
    assertEquals(List.of(), PackfileCheck.mismatches(root().file()));
  }

  @Test
  void aTranslationOfItselfEnds() {
    pointers.put(0x30, add("hkpConvexTranslateShape", 0));

    assertEquals(Optional.empty(), ShapeOperations.bounds(root()));
    assertEquals(1, ShapeOperations.triangles(root()).skipped());
  }

  @Test
  void aListDrawsItsEnabledChildrenAndCountsUnknownOnes() {
    add("hkpListShape", 0);
    data.put32(0x38, 3).put(0x50, new Vec3(9, 9, 9)).put32(0x70, 0b101);
    arrays.put(0x30, 0x700);
    pointers.put(0x700, add("hkpSphereShape", 1));
    pointers.put(0x720, add("hkpSphereShape", 9));
    pointers.put(0x740, add("hkpPlaneShape", 0));

    assertEquals(Optional.of(box(-9, -9, -9, 9, 9, 9)), ShapeOperations.bounds(root()));
    assertEquals(1, ShapeOperations.triangles(root()).skipped());
    assertDrawnTo(box(-1, -1, -1, 1, 1, 1));
  }

  @ParameterizedTest
  @MethodSource("org.dawnsmith.collision.Samples#seeds")
  void theHullOfManyCoplanarPointsIsClosedAndFacesOutward(int seed) {
    var random = new Random(seed);
    Pose pose = Samples.pose(random, 1);
    List<Vec3> points =
        Stream.generate(
                () -> pose.apply(new Vec3(random.nextInt(4), random.nextInt(4), random.nextInt(4))))
            .limit(60)
            .toList();

    Triangles hull =
        ShapeOperations.triangles(
            Packfile.read(TagData.wrap(Tag.NONE, CollisionWriter.convex(points, 0))).root());

    var edges = new HashSet<List<Vec3>>();
    for (int t = 0; t < hull.count(); t++) {
      Vec3 a = hull.corner(t, 0);
      Vec3 normal = hull.corner(t, 1).minus(a).cross(hull.corner(t, 2).minus(a));
      assertTrue(points.stream().allMatch(point -> normal.dot(point.minus(a)) < 1e-3));
      for (int corner = 0; corner < 3; corner++) {
        assertTrue(edges.add(List.of(hull.corner(t, corner), hull.corner(t, (corner + 1) % 3))));
      }
    }
    assertTrue(
        hull.count() >= 4 && edges.stream().allMatch(edge -> edges.contains(edge.reversed())));
  }

  private int add(String className, float radius) {
    int at = 0x100 * objects.size();
    objects.put(at, className);
    data.putFloat(at + 0x20, radius);
    return at;
  }

  private HavokObject root() {
    Map<String, Integer> signatures =
        objects.values().stream()
            .distinct()
            .collect(Collectors.toMap(name -> name, String::length));
    byte[] file =
        PackfileWriter.write(
            new PackfileContents(
                1, signatures, 0, data.toArray(), arrays, pointers, objects, Map.of()));
    return Packfile.read(TagData.wrap(Tag.NONE, file)).root();
  }

  private void assertDrawnTo(Box expected) {
    Triangles triangles = ShapeOperations.triangles(root());
    Box drawn =
        IntStream.of(triangles.corners())
            .mapToObj(triangles.vertices()::get)
            .reduce(Box.EMPTY, Box::including, Box::union);
    assertTrue(
        drawn.grownBy(1e-4f).contains(expected) && expected.grownBy(1e-4f).contains(drawn),
        drawn.toString());
  }

  private static Box box(float x, float y, float z, float toX, float toY, float toZ) {
    return new Box(new Vec3(x, y, z), new Vec3(toX, toY, toZ));
  }
}
