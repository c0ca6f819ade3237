package org.dawnsmith.occlusion;

import static org.dawnsmith.occlusion.Worlds.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.RandomWorld.Body;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditPropertiesTest {
  private static final int SEEDS = 20;
  private static final Map<Integer, RandomWorld> WORLDS = new HashMap<>();

  static IntStream seeds() {
    return IntStream.range(0, SEEDS);
  }

  private static RandomWorld world(int seed) {
    RandomWorld world = WORLDS.computeIfAbsent(seed, RandomWorld::new);
    // The tests share a world, so each starts its own sequence, whichever ran first.
    world.random.setSeed(seed);
    return world;
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyClearLineOfSightIsFoundFromNearAndFar(int seed) {
    RandomWorld world = world(seed);
    int throughOldPlace = 0;
    for (int eyes = 0; eyes < 60; eyes++) {
      Vec3 eye = world.freePoint(world.newWalls);
      for (int object = 0; object < RandomWorld.OBJECTS; object++) {
        Vec3 target = world.after.objects().boxes().get(object).center();
        if (world.isClear(eye, target, world.newWalls)) {
          assertTrue(Sight.near(world.after).surelySees(eye, object), eye + " to " + target);
          assertTrue(
              Sight.far(world.after, eye).surelySees(eye, object),
              "from afar, " + eye + " to " + target);
          throughOldPlace += world.isClear(eye, target, world.oldWalls) ? 0 : 1;
        }
      }
    }
    assertTrue(throughOldPlace > 0);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theOldPlaceGetsAClusterAndDistantPointsKeepTheirs(int seed) {
    RandomWorld world = world(seed);
    List<Box> changed =
        Stream.concat(world.oldWalls.stream(), world.newWalls.stream())
            .map(wall -> wall.bounds().grownBy(world.voxel * 1.2f))
            .toList();
    for (int count = 0; count < 3000; count++) {
      Vec3 point = world.point();
      if (world.isClear(point, point, world.newWalls)) {
        assertTrue(world.after.clusterAt(point).isPresent(), point.toString());
      }
      if (changed.stream().noneMatch(box -> box.contains(point))) {
        assertEquals(world.before.clusterAt(point), world.after.clusterAt(point), point.toString());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theMiddleOfAMovedWallHasNoCell(int seed) {
    RandomWorld world = world(seed);
    for (Body wall : world.newWalls) {
      assertEquals(Optional.empty(), world.after.cellAt(wall.pose().position()));
    }
    for (Body block : world.kept) {
      assertEquals(Optional.empty(), world.after.cellAt(block.pose().position()));
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void clustersGatesAndObjectsStayAndEveryPortalHasItsTarget(int seed) {
    Tome before = world(seed).before;
    Tome after = world(seed).after;

    assertEquals(before.clusters().size(), after.clusters().size());
    assertArrayEquals(before.gates().ids(), after.gates().ids());
    assertEquals(before.objects().boxes(), after.objects().boxes());
    assertArrayEquals(before.objects().userIds(), after.objects().userIds());
    assertEquals(gatesOf(before), gatesOf(after));
    portals(after)
        .filter(portal -> !portal.isOutside())
        .forEach(
            portal ->
                assertTrue(
                    portal.cell() < after.tiles().get(portal.link() & 0x1FFFFFF).cells().size()));
    assertArrayEquals(TomeWriter.write(after), TomeWriter.write(read(TomeWriter.write(after))));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aMovedWallHidesWhatIsBehindItsNewPlaceAndNotItsOld(int seed) {
    var random = new Random(seed * 104_729L);
    int thickness = random.nextInt(1, 4);
    Box from = wall(random.nextInt(2, 24 - thickness), thickness, random.nextInt(0, 3));
    Box to = wall(random.nextInt(2, 24 - thickness), thickness, random.nextInt(13, 17));
    var baker = new TomeBaker(box(0, 0, 0, 32, 24, 16), 8, 1).solid(from);
    var targets = new ArrayList<Vec3>();
    for (int object = 0; object < 20; object++) {
      Box wall = (object % 2 == 0 ? from : to).grownBy(-0.1f);
      targets.add(
          new Vec3(
              random.nextFloat(27, 31),
              random.nextFloat(wall.min().y(), wall.max().y()),
              random.nextFloat(wall.min().z(), wall.max().z())));
      baker.object(Box.EMPTY.including(targets.getLast()).grownBy(0.05f), object);
    }
    byte[] bytes = baker.bake();

    Tome after = edited(bytes, List.of(), move(from, to));

    for (int object = 0; object < targets.size(); object++) {
      var eye = new Vec3(0.5f, targets.get(object).y(), targets.get(object).z());
      boolean behindOld = object % 2 == 0;
      assertEquals(!behindOld, Sight.near(read(bytes)).maySee(eye, object), "before, " + eye);
      assertEquals(behindOld, Sight.near(after).maySee(eye, object), "after, " + eye);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void aTurnedWallHidesWhatIsBehindItWithAFewPortalsForEachCell(int seed) {
    var random = new Random(seed * 104_729L);
    Box from = wall(2, 3, 1);
    Box slab = box(-1.5, -6, -6, 1.5, 6, 6);
    var pose =
        new Pose(new Vec3(18, 14, 8), Quat.fromEuler(new Vec3(0, 0, random.nextFloat(15, 75))), 1);
    var baker = new TomeBaker(box(0, 0, 0, 40, 32, 16), 8, 1).solid(from);
    List<Vec3> across =
        Stream.generate(() -> new Vec3(0, random.nextFloat(-3, 3), random.nextFloat(-3, 3)))
            .limit(10)
            .toList();
    var reach = new Vec3(13, 0, 0);
    across.forEach(
        point ->
            baker.object(Box.EMPTY.including(pose.apply(point.plus(reach))).grownBy(0.05f), 0));
    Tome before = read(baker.bake());

    Tome after =
        edited(
            baker.bake(),
            List.of(),
            new Move(Worlds.mesh(from), Optional.of(Worlds.mesh(slab, pose))));

    for (int object = 0; object < across.size(); object++) {
      Vec3 eye = pose.apply(across.get(object).minus(reach.times(0.5f)));
      assertTrue(Sight.near(before).surelySees(eye, object), "before, " + eye);
      assertFalse(Sight.near(after).maySee(eye, object), "after, " + eye);
    }
    long added =
        portals(after).filter(Portal::isPlain).count()
            - portals(before).filter(Portal::isPlain).count();
    assertTrue(added < 16 * (cells(after) - cells(before)), added + " portals");
  }

  private static int cells(Tome tome) {
    return tome.tiles().values().stream().mapToInt(tile -> tile.cells().size()).sum();
  }

  private static Box wall(int x, int thickness, int y) {
    return box(x, y, 2, x + thickness, y + 7, 13).grownBy(-0.1f);
  }

  private static Set<Integer> gatesOf(Tome tome) {
    return portals(tome).filter(Portal::isGate).map(Portal::first).collect(Collectors.toSet());
  }

  private static Stream<Portal> portals(Tome tome) {
    return tome.tiles().values().stream()
        .flatMap(tile -> tile.cells().stream())
        .flatMap(cell -> cell.portals().stream());
  }
}
