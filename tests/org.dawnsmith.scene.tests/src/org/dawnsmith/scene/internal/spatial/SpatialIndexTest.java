package org.dawnsmith.scene.internal.spatial;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.HandTags.Row;
import org.dawnsmith.scene.Poses;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Compares the index with a test of every object, in scenes of squares. */
class SpatialIndexTest {
  private static final Vec3 UP = new Vec3(0, 0, 1);

  @Property(tries = 25, seed = "3")
  void picksTheNearestSquareBeforeAndAfterMoves(@ForAll long seed) {
    var random = new Random(seed);
    Scene scene = randomSquares(random);
    SpatialIndex index = SpatialIndex.of(scene, new NullProgressMonitor());
    for (int step = 0; step < 40; step++) {
      Vec3 origin = Poses.point(random, 60);
      Vec3 target =
          scene.worldPose(random.nextInt(1, scene.size())).apply(Poses.point(random, 0.8f));
      var ray = new Ray(origin, target.minus(origin).normalized());
      Optional<Integer> expected =
          IntStream.range(1, scene.size())
              .filter(
                  object ->
                      object % 5 != 0 && distance(scene.worldPose(object), ray) < Float.MAX_VALUE)
              .boxed()
              .min(Comparator.comparing(object -> distance(scene.worldPose(object), ray)));

      Optional<Hit> hit = index.pick(ray, object -> object % 5 != 0);

      assertEquals(expected, hit.map(Hit::object));
      hit.ifPresent(
          found -> {
            Pose pose = scene.worldPose(found.object());
            assertEquals(0, pose.unapply(found.point()).z(), 1e-3);
            assertEquals(1, Math.abs(pose.rotation().rotate(UP).dot(found.normal())), 1e-4);
            assertTrue(found.normal().dot(ray.direction()) < 0);
          });
      moveOne(scene, random);
    }
  }

  @Property(tries = 25, seed = "5")
  void findsExactlyTheBoundsInAFrustumBeforeAndAfterMoves(@ForAll long seed) {
    var random = new Random(seed);
    Scene scene = randomSquares(random);
    SpatialIndex index = SpatialIndex.of(scene, new NullProgressMonitor());
    for (int step = 0; step < 20; step++) {
      Vec3 eye = Poses.point(random, 40);
      Matrix4f view =
          new Matrix4f()
              .perspective(random.nextFloat(0.1f, 2), 1.5f, 0.1f, 60)
              .lookAt(eye.x(), eye.y(), eye.z(), 0, 0, 0, 0, 0, 1);
      var frustum = new FrustumIntersection(view, false);

      assertArrayEquals(
          IntStream.range(1, scene.size())
              .filter(object -> isIn(scene.bounds(object), frustum))
              .toArray(),
          index.inFrustum(view).toArray());
      moveOne(scene, random);
    }
  }

  @Property(tries = 12, seed = "8")
  void aSightFindsEachObjectAtItsLevelBeforeAndAfterMoves(@ForAll long seed) {
    var random = new Random(seed);
    var poses =
        new ArrayList<>(Stream.generate(() -> Poses.random(random, 300)).limit(2000).toList());
    // A pile in one place, and a stray that puts all the others in one cell of the first grid.
    poses.addAll(Collections.nCopies(100, Poses.at(5, 5, 5)));
    poses.add(Poses.at(random.nextBoolean() ? 1e9f : 0, 0, 0));
    Scene scene = squares(poses, Poses.random(random, 5));
    SpatialIndex index = SpatialIndex.of(scene, new NullProgressMonitor());
    IntPredicate filter = random.nextBoolean() ? object -> true : object -> object % 9 != 0;
    var sight = new Sight();
    for (int step = 0; step < 16; step++) {
      Vec3 eye = Poses.point(random, step % 2 == 0 ? 60 : 500);
      Matrix4f view =
          new Matrix4f()
              .perspective(random.nextFloat(0.5f, 2), 1.5f, 0.1f, 2000)
              .lookAt(eye.x(), eye.y(), eye.z(), 0, 0, 0, 0, 0, 1);
      var frustum = new FrustumIntersection(view, false);
      sight.set(view, eye, filter);

      for (int level = 0; level < DetailRange.LEVELS; level++) {
        int wanted = level;
        assertArrayEquals(
            IntStream.range(1, scene.size())
                .filter(filter)
                .filter(
                    object ->
                        !scene.bounds(object).isEmpty()
                            && isIn(scene.bounds(object), frustum)
                            && scene.level(object, eye.x(), eye.y(), eye.z()) == wanted)
                .toArray(),
            seen(index, sight, level));
      }

      moveOne(scene, random);
      if (step % 4 == 1) {
        scene.preview(Map.of(scene.key(1 + step).orElseThrow(), Poses.at(Float.NaN, 0, 0)));
      } else if (step % 4 == 3) {
        scene.endPreview();
      }
    }
  }

  @Test
  void aSightAsksItsFilterOnceUntilToldOfAChange() {
    Scene scene = squares(List.of(Poses.at(0, 0, 0), Poses.at(3, 0, 0)), Pose.IDENTITY);
    SpatialIndex index = SpatialIndex.of(scene, new NullProgressMonitor());
    var hidden = new HashSet<Integer>();
    var asked = new ArrayList<Integer>();
    IntPredicate filter = object -> asked.add(object) && !hidden.contains(object);
    var sight = new Sight();
    for (int frame = 0; frame < 3; frame++) {
      sight.set(
          new Matrix4f().ortho(-9, 9, -9, 9, -9, 9), Poses.at(frame, 0, 0).position(), filter);
      assertArrayEquals(new int[] {1, 2}, seen(index, sight, 0));
    }
    assertEquals(2, asked.size());

    hidden.add(1);
    sight.filterChanged();

    assertArrayEquals(new int[] {2}, seen(index, sight, 0));
  }

  @Test
  void aSelectionBoxGoesByTrianglesNotBounds() {
    Scene scene =
        squares(
            List.of(new Pose(Vec3.ZERO, Quat.fromEuler(new Vec3(0, 0, 45)), 10)), Pose.IDENTITY);
    SpatialIndex index = SpatialIndex.of(scene, new NullProgressMonitor());
    Matrix4f turned =
        new Matrix4f().ortho(-11, 11, -11, 11, -1, 1).rotateZ((float) Math.toRadians(45));

    assertArrayEquals(
        new int[0],
        index.select(
            new Matrix4f().ortho(9, 13, 9, 13, -1, 1), SpatialIndex.Reach.TOUCH, object -> true));
    assertArrayEquals(
        new int[] {1},
        index.select(
            new Matrix4f().ortho(1, 2, 3, 4, -1, 1), SpatialIndex.Reach.TOUCH, object -> true));
    assertArrayEquals(
        new int[0],
        index.select(
            new Matrix4f().ortho(1, 2, 3, 4, -1, 1), SpatialIndex.Reach.ENCLOSE, object -> true));
    assertArrayEquals(
        new int[] {1}, index.select(turned, SpatialIndex.Reach.ENCLOSE, object -> true));
    assertArrayEquals(
        new int[0], index.select(turned, SpatialIndex.Reach.ENCLOSE, object -> false));
  }

  @Test
  void aMarkerIsPickedFromOutsideOnlyAndNeverWithoutAPlace() {
    var tags = new HandTags();
    Scene scene =
        tags.loadTables(
            tags.table(
                Row.marker(Poses.at(0, 0, 0)),
                Row.marker(Poses.at(Float.NaN, 0, 0)),
                Row.marker(Poses.at(10, 0, 0))));
    SpatialIndex index = SpatialIndex.of(scene, new NullProgressMonitor());

    Hit hit = index.pick(new Ray(Vec3.ZERO, new Vec3(1, 0, 0)), object -> true).orElseThrow();

    assertEquals(
        List.of(2, Hit.NO_TRIANGLE, 9.5f), List.of(hit.object(), hit.triangle(), hit.distance()));
    assertEquals(new Vec3(11, 1, 1), index.bounds(object -> true).size());
    assertEquals(1, scene.problems().size());
  }

  @Test
  void aRayThatLacksANumberPicksNothing() {
    var tags = new HandTags();
    Scene scene = tags.loadTables(tags.table(Row.marker(Poses.at(10, 0, 0))));
    SpatialIndex index = SpatialIndex.of(scene, new NullProgressMonitor());

    for (Ray ray :
        List.of(
            new Ray(new Vec3(0, Float.NaN, 0), new Vec3(1, 0, 0)),
            new Ray(Vec3.ZERO, new Vec3(1, Float.NaN, 0)))) {
      assertEquals(Optional.empty(), index.pick(ray, object -> true));
    }
  }

  @Test
  void anEmptySceneHasNothingToFind() {
    SpatialIndex index = SpatialIndex.of(new HandTags().loadTables(), new NullProgressMonitor());

    assertEquals(Optional.empty(), index.pick(new Ray(Vec3.ZERO, UP), object -> true));
    assertArrayEquals(
        new int[0], index.select(new Matrix4f(), SpatialIndex.Reach.TOUCH, object -> true));
  }

  @Test
  void aPickLooksAtFewOfManyObjects() {
    Scene scene =
        squares(
            IntStream.range(0, 40_000)
                .mapToObj(i -> Poses.at(i % 200 * 3, i / 200 * 3, 0))
                .toList(),
            Pose.IDENTITY);
    var looked = new ArrayList<Integer>();

    SpatialIndex.of(scene, new NullProgressMonitor())
        .pick(new Ray(new Vec3(0, 0, 50), new Vec3(300, 300, -50)), looked::add);

    assertEquals(List.of(1 + 100 * 200 + 100), looked);
  }

  @Test
  void levelsGoByDistanceAndScale() {
    Scene scene = squares(List.of(new Pose(new Vec3(0, 0, 5), Quat.IDENTITY, -2)), Pose.IDENTITY);

    assertEquals(
        List.of(0, 1, 1, 2, 2, DetailRange.CULLED),
        Stream.of(31, 33, 59, 61, 399, 401).map(x -> scene.level(1, x, 0, 5)).toList());
  }

  private static int[] seen(SpatialIndex index, Sight sight, int level) {
    var found = IntBuffer.allocate(index.cohorts().stream().mapToInt(Cohort::size).sum());
    for (Cohort cohort : index.cohorts()) {
      if (sight.look(cohort)) {
        sight.write(level, found);
      }
    }
    return Arrays.stream(found.array(), 0, found.position()).sorted().toArray();
  }

  private static Scene randomSquares(Random random) {
    return squares(
        Stream.generate(() -> Poses.random(random, 15)).limit(random.nextInt(1, 400)).toList(),
        Poses.random(random, 5));
  }

  /** Object 0 holds the rest. */
  private static Scene squares(List<Pose> poses, Pose owner) {
    var tags = new HandTags();
    return tags.loadTables(tags.table(tags.statics(tags.instances(tags.square(), poses), owner)));
  }

  private static void moveOne(Scene scene, Random random) {
    scene.preview(
        Map.of(scene.key(random.nextInt(scene.size())).orElseThrow(), Poses.random(random, 30)));
  }

  private static boolean isIn(Box box, FrustumIntersection frustum) {
    return frustum.testAab(
        box.min().x(), box.min().y(), box.min().z(), box.max().x(), box.max().y(), box.max().z());
  }

  private static float distance(Pose square, Ray ray) {
    Vec3 normal = square.rotation().rotate(UP);
    float distance =
        square.position().minus(ray.origin()).dot(normal) / ray.direction().dot(normal);
    Vec3 local = square.unapply(ray.at(distance));
    return distance >= 0 && Math.abs(local.x()) <= 1 && Math.abs(local.y()) <= 1
        ? distance
        : Float.MAX_VALUE;
  }
}
