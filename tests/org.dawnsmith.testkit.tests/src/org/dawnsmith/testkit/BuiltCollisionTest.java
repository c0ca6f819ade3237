package org.dawnsmith.testkit;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.CollisionRefusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.CollisionChoices;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.fixtures.Solid;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Casts rays at the collision in built packages, after series of edits of every kind. */
class BuiltCollisionTest {
  private static final double REACH = 6;

  @TempDir Path folder;

  private TestProject project;
  private ExpectedCollision expected;

  @BeforeEach
  void open() {
    project = TestProject.onSampleGame(folder);
    expected = new ExpectedCollision(project.installed());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void collisionIsWhereTheThingIs(int seed) {
    var random = new Random(seed * 7919L);
    for (int round = 0; round < 2; round++) {
      for (int step = 0; step < 30; step++) {
        project.perform(anyOperation(random));
        if (random.nextInt(10) == 0) {
          project.project().undo(Progress.none());
        }
      }
      assertBuiltAsExpected(random);
    }
  }

  @Test
  void aMeshIsSolidInABubbleThatDidNotHaveIt() {
    ExpectedCollision.Shown first =
        expected.statics.stream()
            .filter(shown -> !shown.solids().isEmpty())
            .findFirst()
            .orElseThrow();
    ExpectedCollision.Shown last = expected.statics.getLast();

    project.perform(
        Additions.place(
            first.mesh(),
            containerOf(last),
            Values.NONE.withPosition(new Vec3(3, 4, 50)),
            key -> {}));

    assertTrue(project.build().changedTags().contains(expected.ownerBeside(last.key().source())));
    assertBuiltAsExpected(new Random(0));
  }

  @Test
  void revertingATreeBringsBackATrunkThatItsGroupMovedAsBytes() {
    ExpectedCollision.Shown tree =
        expected.trees.stream()
            .filter(shown -> !shown.solids().isEmpty())
            .findFirst()
            .orElseThrow();
    PartKey trunk = trunkOf(tree);
    project.move(List.of(tree.key()), new Vec3(0, 0, 0.5f));
    project.perform(Groups.create("Oak", new Members(List.of(tree.key()), List.of(trunk))));
    project.perform(Groups.move("Oak", Motion.by(new Vec3(2, 0, 0))));
    assertEquals(Set.of(), project.manifest().changes().keySet(), "the trunk follows by itself");
    assertRefused(
        () ->
            project.perform(
                Transforms.move(
                    "Move", new Members(List.of(), List.of(trunk)), Motion.by(new Vec3(1, 0, 0)))),
        trunk,
        "follows an object");
    project.revert(tree.key());
    // The state in which the first release left such a group.
    project.perform(
        Transforms.move(
            "Move", new Members(List.of(), List.of(trunk)), Motion.by(new Vec3(0, -2, 0))));
    project.move(List.of(tree.key()), new Vec3(0, -2, 0));
    assertEquals(
        Set.of(trunk.shape()),
        project.manifest().changes().keySet().stream()
            .filter(trunk.shape()::equals)
            .collect(Collectors.toSet()));
    assertBuiltAsExpected(new Random(0));

    project.perform(ObjectEdits.revert(List.of(tree.key().toString())));

    assertEquals(Set.of(), project.manifest().changes().keySet());
  }

  @Test
  void collisionThatCannotFollowIsRefusedUntilItIsChosenToStay() {
    RowKey tree =
        expected.trees.stream()
            .filter(shown -> !shown.solids().isEmpty())
            .findFirst()
            .orElseThrow()
            .key();
    Operation far = ObjectEdits.set(tree, Values.NONE.withPosition(new Vec3(1500, 0, 0)));
    List<String> key = List.of(tree.toString());
    Path file = project.folder().resolve("dawnsmith.json");

    CollisionRefusal refusal = assertThrows(CollisionRefusal.class, () -> project.perform(far));
    assertTrue(refusal.reason().message().contains("its trunk cannot follow"));
    assertEquals(Map.of(), project.manifest().edits());

    project.perform(CollisionChoices.stayingWhereStuck(far));
    assertTrue(project.manifest().collisionStays(tree.toString()));
    assertEquals(expected.installed, Solid.allOf(project.build().tags()));
    assertThrows(
        CollisionRefusal.class, () -> project.perform(CollisionChoices.choose(key, false)));

    project.revert(tree);
    assertFalse(Files.exists(file));
    project.project().undo(Progress.none());
    assertTrue(Files.exists(file));
    assertTrue(project.manifest().collisionStays(tree.toString()));
  }

  private PartKey trunkOf(ExpectedCollision.Shown tree) {
    Catalog game = project.installed();
    PlacementRow body =
        PlacementRow.placing(game, Classes.COLLISION_PAYLOAD, tree.solids().getFirst().owner())
            .getFirst();
    return new CollisionReader(game)
        .read(body, Progress.none()).shapes().stream()
            .flatMap(shape -> shape.parts().stream())
            .filter(part -> part.worldBounds().contains(tree.world().apply(new Vec3(0, 0, 1))))
            .findFirst()
            .orElseThrow()
            .key();
  }

  private void assertBuiltAsExpected(Random random) {
    assertEquals(List.of(), project.check().stream().filter(Problem::isError).toList());
    List<Solid> built = Solid.allOf(project.build().tags());
    List<Solid> wanted = expected.after(project.manifest());
    assertEquals(wanted.size(), built.size());
    int hits = 0;
    int misses = 0;
    // At every piece where it should be, and where it was.
    for (Solid aim : Stream.concat(wanted.stream(), expected.installed.stream()).toList()) {
      Vec3 direction = point(random, 1).plus(new Vec3(0, 0, -0.01f));
      direction = direction.times((float) (1 / direction.length()));
      Vec3 from = aim.centre().minus(direction.times(4));
      List<Solid> near = near(wanted, aim);
      double distance = Solid.cast(near, from, direction, REACH);
      // Packing shifts a trunk a little, which decides a ray that only grazes it.
      double play = 0;
      for (int corner = 0; corner < 8; corner++) {
        Vec3 beside = from.plus(new Box(Vec3.ZERO, Vec3.ZERO).grownBy(0.04f).corner(corner));
        play = Math.max(play, Math.abs(Solid.cast(near, beside, direction, REACH) - distance));
      }
      if (play < 0.3) {
        assertEquals(
            distance,
            Solid.cast(near(built, aim), from, direction, REACH),
            play + 0.01,
            aim.toString());
        hits += distance < REACH ? 1 : 0;
        misses += distance < REACH ? 0 : 1;
      }
    }
    assertTrue(hits > wanted.size(), hits + " hits and " + misses + " misses");
  }

  private static List<Solid> near(List<Solid> solids, Solid aim) {
    Vec3 centre = aim.centre();
    return solids.stream()
        .filter(solid -> solid.owner().equals(aim.owner()))
        .filter(solid -> solid.pose().apply(solid.points().getFirst()).minus(centre).length() < 40)
        .toList();
  }

  private Operation anyOperation(Random random) {
    ExpectedCollision.Shown shown = any(expected.statics, random);
    ExpectedCollision.Shown tree = any(expected.trees, random);
    List<ObjectEdit> edits = List.copyOf(project.manifest().edits().values());
    Values values = near(shown.pose(), random);
    return switch (random.nextInt(edits.isEmpty() ? 8 : 12)) {
      case 0 -> ObjectEdits.set(shown.key(), values);
      case 1, 2 -> Additions.copy(shown.key(), values, key -> {});
      case 3 -> removalOf(Stream.generate(() -> any(expected.statics, random).key()));
      case 4 ->
          Additions.place(
              any(expected.statics, random).mesh(), containerOf(shown), values, key -> {});
      case 5, 6 -> ObjectEdits.set(tree.key(), near(tree.pose(), random));
      case 7 -> {
        PlacementRow holder = (random.nextInt(3) == 0 ? tree : shown).placement();
        yield ObjectEdits.set(RowKey.of(holder), near(holder.pose(), random));
      }
      case 8 -> ObjectEdits.revert(List.of(any(edits, random).key()));
      case 9 -> removalOf(edits.stream().map(ObjectEdit::object));
      default -> CollisionChoices.choose(List.of(any(edits, random).key()), random.nextInt(3) > 0);
    };
  }

  /** Of the first static that can be removed: rows that are culled by their boxes cannot. */
  private Operation removalOf(Stream<RowKey> keys) {
    return Additions.remove(
        keys.filter(key -> key.layout().equals(LayoutIds.STATIC_INSTANCE))
            .filter(key -> StaticOwner.of(project.installed(), key.source()).getFirst().mode() == 1)
            .limit(1)
            .toList());
  }

  private Tag containerOf(ExpectedCollision.Shown shown) {
    Catalog game = project.installed();
    return game.ofClass(Classes.CONTAINER).stream()
        .filter(
            tag ->
                game.read(tag)
                    .tags(0x28, Classes.CONTAINER_MEMBER)
                    .contains(shown.placement().source().tag()))
        .findFirst()
        .orElseThrow();
  }

  private static Values near(Pose pose, Random random) {
    Values values = Values.NONE.withPosition(pose.position().plus(point(random, 8)));
    return random.nextBoolean()
        ? values
        : values
            .withRotation(Quat.fromEuler(point(random, 10)))
            .withScale(random.nextFloat(0.8f, 1.2f));
  }

  private static Vec3 point(Random random, float reach) {
    return new Vec3(
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach),
        random.nextFloat(-reach, reach));
  }

  private static <T> T any(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}
