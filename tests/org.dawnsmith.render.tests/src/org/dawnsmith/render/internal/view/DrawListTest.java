package org.dawnsmith.render.internal.view;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.render.Island;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneShapes;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class DrawListTest {
  private static final IntPredicate ALL = object -> true;

  private final Stage stage = Island.stage();
  private final Scene scene = stage.scene();
  private final DrawList list = new DrawList(stage);
  private final Camera overview = stage.overview(Camera.INITIAL.sized(800, 500), ALL);

  private List<Integer> cull(Camera camera, IntPredicate filter) {
    list.cull(camera.matrix(new Matrix4f()), camera.eye(), filter);
    return IntStream.range(0, list.size()).map(list::object).sorted().boxed().toList();
  }

  @Test
  void itListsWhatTestingEveryObjectWouldInBatchesOfOneKind() {
    var random = new Random(11);
    for (int view = 0; view < 20; view++) {
      Camera camera =
          overview
              .facing(random.nextFloat(360), random.nextFloat(-60, 0))
              .aimedAt(
                  Vec3.of(random.nextDouble(-50, 50), random.nextDouble(-50, 50), 3),
                  random.nextFloat(3, 400));
      var frustum = new FrustumIntersection(camera.matrix(new Matrix4f()), false);
      Vec3 eye = camera.eye();
      IntUnaryOperator level =
          object -> scene.isMarker(object) ? 0 : scene.level(object, eye.x(), eye.y(), eye.z());
      IntPredicate filter = object -> object % 7 != 0;
      List<Integer> expected =
          IntStream.range(0, scene.size())
              .filter(filter)
              .filter(
                  object -> {
                    Box box = scene.bounds(object);
                    return !box.isEmpty()
                        && level.applyAsInt(object) != DetailRange.CULLED
                        && frustum.testAab(
                            box.min().x(),
                            box.min().y(),
                            box.min().z(),
                            box.max().x(),
                            box.max().y(),
                            box.max().z());
                  })
              .boxed()
              .toList();

      assertEquals(expected, cull(camera, filter));
      var batches = new HashSet<List<Object>>();
      for (int batch = 0; batch < list.batches(); batch++) {
        List<Object> kind = List.of(list.style(batch), list.shape(batch), list.level(batch));
        assertTrue(batches.add(kind));
        for (int place = list.first(batch);
            place < list.first(batch) + list.count(batch);
            place++) {
          int object = list.object(place);
          assertEquals(
              kind,
              List.of(
                  stage.style(object),
                  scene.isMarker(object) ? Scene.NONE : scene.shape(object),
                  level.applyAsInt(object)));
        }
      }
      assertEquals(list.size(), IntStream.range(0, list.batches()).map(list::count).sum());
    }
  }

  @Test
  void theOverviewHasEveryObjectThatStandsOnTheIsland() {
    IntPredicate standing =
        object ->
            Set.of(ObjectKind.STATIC, ObjectKind.TREE, ObjectKind.SPAWN)
                .contains(scene.kind(object));

    assertEquals(
        IntStream.range(0, scene.size()).filter(standing).boxed().toList(),
        cull(overview, standing));
    assertTrue(list.batches() < list.size() / 3);
  }

  @Test
  void anOverviewReadsTheShoreOnlyWhenAskedForItsCameraWhichLeavesOutTheSeaBed() {
    Scene fresh = Scene.load(Island.GAME, scene.spec(), Progress.none());
    var ready = new Stage(fresh, SpatialIndex.forUi(fresh, Progress.none()));
    LongSupplier meshes =
        () ->
            IntStream.range(0, fresh.shapes().count())
                .filter(shape -> fresh.shapes().decodedMesh(shape) != null)
                .count();
    long before = meshes.getAsLong();
    Camera camera = Camera.INITIAL.sized(800, 500);

    var island = new Overview(ready, camera, ALL);
    var drained = new Overview(ready, camera, object -> fresh.kind(object) != ObjectKind.WATER);

    assertEquals(before, meshes.getAsLong());
    assertEquals(List.of(true, false), List.of(island.readsTerrain(), drained.readsTerrain()));
    assertTrue(island.camera().distance() < drained.camera().distance());
  }

  @Test
  void aPreviewedObjectIsCulledWhereItShows() {
    int crate = scene.find(Island.LANDMARKS.crate())[0];
    scene.preview(
        Map.of(
            Island.LANDMARKS.crate(), Pose.at(overview.eye().minus(overview.forward().times(10)))));
    assertFalse(cull(overview, ALL).contains(crate));

    scene.endPreview();
    assertTrue(cull(overview, ALL).contains(crate));
  }

  @Test
  void framingAllLooksAtFewObjectsAndFramesThemAsLookingAtEachDoes() {
    IntPredicate standing =
        object -> Set.of(ObjectKind.STATIC, ObjectKind.TREE).contains(scene.kind(object));
    Camera camera = Camera.INITIAL.sized(800, 500);
    var framing = new Framing(camera);
    IntStream.range(0, scene.size()).filter(standing).mapToObj(scene::bounds).forEach(framing::add);
    var asked = new ArrayList<Integer>();

    assertEquals(framing.camera(), stage.overview(camera, standing.and(asked::add)));
    assertTrue(
        asked.size() < IntStream.range(0, scene.size()).filter(standing).count() / 3,
        () -> asked.size() + " objects");
  }

  @Test
  void chosenObjectsAreListedInBatchesWhereverTheyAre() {
    int[] trees = scene.ofKind(ObjectKind.TREE).toArray();

    list.list(trees, Vec3.of(0, 0, 1e6));

    assertArrayEquals(trees, IntStream.range(0, list.size()).map(list::object).sorted().toArray());
    assertEquals(IntStream.of(trees).map(scene::shape).distinct().count(), list.batches());
    for (int batch = 0; batch < list.batches(); batch++) {
      assertEquals(
          list.shape(batch), scene.shape(list.object(list.first(batch) + list.count(batch) - 1)));
    }
  }

  @Test
  void aStoredBoxHoldsTheMeshThatIsDecodedLater() {
    SceneShapes shapes = scene.shapes();
    int[] stored =
        IntStream.range(0, shapes.count())
            .filter(shape -> shapes.get(shape).storedBounds(Island.GAME).isPresent())
            .toArray();

    assertTrue(stored.length > 0);
    for (int shape : stored) {
      Box before = shapes.bounds(shape);
      assertTrue(before.contains(shapes.mesh(shape).bounds()), () -> shapes.get(shape).toString());
      assertEquals(before, shapes.bounds(shape));
    }
  }

  @Test
  void oneThreadLoadsTheSameListAsSeveral() throws Exception {
    try (var single = new ForkJoinPool(1)) {
      var other = new DrawList(single.submit(Island::stage).get());
      other.cull(overview.matrix(new Matrix4f()), overview.eye(), ALL);
      cull(overview, ALL);

      assertEquals(list.objects(), other.objects());
      assertArrayEquals(
          IntStream.range(0, list.batches()).map(list::shape).toArray(),
          IntStream.range(0, other.batches()).map(other::shape).toArray());
    }
  }

  @Test
  void aMovingCameraAllocatesNothing() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    var matrix = new Matrix4f();
    Camera[] path =
        IntStream.range(0, 200)
            .mapToObj(step -> overview.orbited(overview.target(), step, -30))
            .toArray(Camera[]::new);
    long allocated = 0;
    // The first round grows the arrays.
    for (int round = 0; round < 2; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (Camera camera : path) {
        list.cull(camera.matrix(matrix), camera.eye(), ALL);
      }
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }

    assertEquals(0, allocated / path.length, "bytes for each frame");
  }
}
