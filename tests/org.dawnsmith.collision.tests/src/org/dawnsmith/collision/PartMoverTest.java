package org.dawnsmith.collision;

import static org.dawnsmith.collision.Samples.*;
import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.collision.internal.parts.PartMove;
import org.dawnsmith.collision.internal.parts.PartMover;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.collision.internal.parts.PlacedShape;
import org.dawnsmith.collision.internal.shapes.Codec;
import org.dawnsmith.collision.internal.shapes.MeshBuilder;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.fixtures.RawHavok.Primitive;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartMoverTest {
  private static final Pose SHIFT = Pose.at(new Vec3(0, 0, 7));
  private static final Pose TURNED =
      new Pose(new Vec3(0, 50, 0), Quat.fromEuler(new Vec3(90, 0, 0)), 1);

  @ParameterizedTest
  @MethodSource("org.dawnsmith.collision.Samples#seeds")
  void chosenPartsOfAMeshMoveAndTheRestStay(int seed) {
    var random = new Random(seed);
    Pose entity = pose(random, 1);
    Pose instance = pose(random, random.nextFloat(0.5f, 2));
    Pose transform = pose(random, random.nextFloat(0.5f, 2));
    Catalog game = game(islands(random, random.nextInt(2, 12)), entity, instance, pose(random, 1));
    List<PlacedPart> parts = new ArrayList<>(read(game).shapes().getFirst().parts());
    Collections.shuffle(parts, random);
    List<PlacedPart> chosen = parts.subList(0, random.nextInt(1, parts.size()));
    List<Primitive> before = new RawHavok(game.read(SHAPE)).primitives();
    Set<Integer> movedIslands =
        chosen.stream()
            .map(
                part ->
                    island(
                        before.stream()
                            .filter(p -> p.key() == part.key().shapeKey())
                            .findFirst()
                            .orElseThrow()))
            .collect(Collectors.toSet());

    Catalog moved = with(game, plan(game, chosen, transform).tags().values());

    var mesh = new RawHavok(moved.read(SHAPE));
    List<Primitive> after = mesh.primitives();
    Pose world = entity.compose(instance);
    assertEquals(game.read(SHAPE).length(), mesh.file.length());
    assertEquals(
        before.stream().map(Primitive::key).toList(), after.stream().map(Primitive::key).toList());
    for (int p = 0; p < before.size(); p++) {
      Primitive now = after.get(p);
      for (int v = 0; v < now.points().size(); v++) {
        Vec3 old = before.get(p).points().get(v);
        Vec3 wanted =
            movedIslands.contains(island(before.get(p)))
                ? world.unapply(transform.apply(world.apply(old)))
                : old;
        assertEquals(0, wanted.minus(now.points().get(v)).length(), now.step() + 5e-4);
        assertTrue(now.leaf().grownBy(2e-4f).contains(now.points().get(v)));
      }
    }
    mesh.sectionLeaves()
        .forEach(
            (section, leaf) ->
                assertTrue(
                    leaf.grownBy(1e-4f)
                        .contains(mesh.file.box(mesh.rows(0xB0) + 0x60 * section + 0x10))));
    assertLeavesHold(
        moved, after.stream().flatMap(primitive -> primitive.points().stream()).toList());
    assertEquals(keys(game), keys(moved));
    assertEquals(List.of(), PackfileCheck.mismatches(mesh.file));
  }

  @ParameterizedTest
  @MethodSource("org.dawnsmith.collision.Samples#seeds")
  void aConvexShapeKeepsItsVertexOrderAndGetsPlanesThatTouchIt(int seed) {
    var random = new Random(seed);
    List<Vec3> points = cloud(random, Vec3.ZERO, random.nextInt(3, 40));
    Pose transform = pose(random, random.nextFloat(0.5f, 2));
    Catalog game =
        game(CollisionWriter.convex(points, 0.05f), Pose.IDENTITY, Pose.IDENTITY, pose(random, 2));

    PartMove move = plan(game, read(game).shapes().getFirst().parts(), transform);

    var shape = new RawHavok(move.tags().get(SHAPE));
    List<Vec3> after = shape.convexVertices();
    assertArrayEquals(game.read(SHAPE).bytes(shape.root, 0x30), shape.file.bytes(shape.root, 0x30));
    IntStream.range(0, points.size())
        .forEach(
            i ->
                assertEquals(0, transform.apply(points.get(i)).minus(after.get(i)).length(), 1e-4));
    List<ToDoubleFunction<Vec3>> planes =
        IntStream.range(0, shape.count(0x68))
            .map(i -> shape.rows(0x68) + 16 * i)
            .<ToDoubleFunction<Vec3>>mapToObj(
                at -> v -> shape.file.vec3(at).dot(v) + shape.file.f32(at + 12))
            .toList();
    planes.forEach(
        plane -> assertEquals(0, after.stream().mapToDouble(plane).max().orElseThrow(), 1e-4));
    for (int i = 0; i < 20; i++) {
      Vec3 direction = point(random, 1).normalized();
      Vec3 outside =
          Collections.max(after, Comparator.comparingDouble(direction::dot))
              .plus(direction.times(0.2f));
      assertTrue(planes.stream().anyMatch(plane -> plane.applyAsDouble(outside) > 0));
    }
    assertLeavesHold(with(game, move.tags().values()), after);
    assertEquals(
        List.of("Collision shape " + SHAPE + " is shared, so all 4 of its instances changed"),
        move.notes());
  }

  @Test
  void aMoveOfATenthOfAMillimetreChangesNothing() {
    Catalog game = game(islands(new Random(1), 3), Pose.IDENTITY, Pose.IDENTITY);

    PartMove move =
        plan(game, read(game).shapes().getFirst().parts(), Pose.at(new Vec3(9e-5f, 0, 0)));

    assertEquals(new PartMove(new TreeMap<>(), List.of(), List.of()), move);
  }

  @Test
  void instancesThatPullAShapeDifferentWaysMoveAsWholesOrNotAtAll() {
    Catalog game = game(islands(new Random(1), 3), Pose.IDENTITY, Pose.IDENTITY, TURNED);
    List<PlacedShape> placed = read(game).shapes();
    List<PlacedPart> firsts = placed.stream().map(shape -> shape.parts().getFirst()).toList();

    PartMove move =
        plan(game, placed.stream().flatMap(shape -> shape.parts().stream()).toList(), SHIFT);

    assertEquals(Map.of(), move.tags());
    assertEquals(
        List.of(
            InstancePose.of(SHIFT),
            InstancePose.of(new Pose(new Vec3(0, 50, 7), TURNED.rotation(), 1))),
        move.instances().stream().map(PartMove.MovedInstance::pose).toList());
    assertRefused(
        () -> plan(game, firsts, SHIFT),
        firsts.getFirst().key(),
        "different ways",
        "Choose all 3 parts");
  }

  @Test
  void instancesThatAgreeMoveTheirShapeOnce() {
    Catalog game =
        game(
            CollisionWriter.convex(cloud(new Random(1), Vec3.ZERO, 8), 0),
            Pose.IDENTITY,
            Pose.IDENTITY,
            Pose.at(new Vec3(9, 0, 0)));

    PartMove move =
        plan(
            game,
            read(game).shapes().stream().flatMap(shape -> shape.parts().stream()).toList(),
            SHIFT);

    assertEquals(
        SHIFT.apply(new RawHavok(game.read(SHAPE)).convexVertices().getFirst()),
        new RawHavok(move.tags().get(SHAPE)).convexVertices().getFirst());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"file of its own", "strings", "cylinder", "unknown kind", "would be invalid"})
  void aMeshThatCannotBeChangedIsRefusedWithTheCause(String cause) {
    var random = new Random(1);
    var builder = new MeshBuilder();
    IntStream.range(0, 3)
        .forEach(i -> builder.piece(cloud(random, new Vec3(20 * i, 0, 0), 6), Codec.MEDIUM));
    var mesh = new RawHavok(TagData.wrap(SHAPE, builder.toBytes()));
    TagEditor bytes = mesh.file.edit();
    switch (cause) {
      case "file of its own" -> bytes.put32(8, 2);
      case "strings" -> bytes.put32(mesh.root + 0x60, 1);
      case "cylinder" -> bytes.put16(mesh.rows(0xD0), 0x0214);
      case "unknown kind" -> bytes.put16(mesh.rows(0xD0), 0x0631);
      default -> bytes.put16(mesh.rows(0xD0) + 2, mesh.file.u16(mesh.rows(0xD0) + 6));
    }
    Catalog game = game(bytes.toArray(), Pose.IDENTITY, Pose.IDENTITY);
    PlacedPart part = read(game).shapes().getFirst().parts().getLast();
    Pose turn = new Pose(new Vec3(0, 90, 0), Quat.fromEuler(new Vec3(10, 20, 30)), 1);

    assertRefused(
        () ->
            plan(
                game,
                cause.equals("would be invalid")
                    ? read(game).shapes().getFirst().parts().subList(0, 1)
                    : List.of(part),
                turn),
        "collision/",
        cause);
  }

  @Test
  void aPartOfAnInstanceWithoutSizeIsRefused() {
    Catalog game =
        game(islands(new Random(1), 3), Pose.IDENTITY, new Pose(Vec3.ZERO, Quat.IDENTITY, 0));

    assertRefused(
        () -> plan(game, read(game).shapes().getFirst().parts().subList(0, 1), SHIFT),
        "scale of zero");
  }

  private static PartMove plan(Catalog game, List<PlacedPart> parts, Pose transform) {
    return PartMover.plan(game, parts, transform, new NullProgressMonitor());
  }

  private static int island(Primitive primitive) {
    return (int) ((primitive.points().getFirst().x() + 5) / 20);
  }

  private static List<PartKey> keys(Catalog game) {
    return read(game).shapes().getFirst().parts().stream().map(PlacedPart::key).toList();
  }

  private static void assertLeavesHold(Catalog game, List<Vec3> vertices) {
    for (Tag tag : List.of(COMPOUND, OTHER_COMPOUND)) {
      var compound = new RawHavok(game.read(tag));
      compound
          .compoundLeaves()
          .forEach(
              (instance, leaf) ->
                  assertTrue(
                      vertices.stream()
                          .allMatch(vertex -> leaf.contains(compound.place(instance, vertex)))));
    }
  }
}
