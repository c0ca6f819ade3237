package org.dawnsmith.editing.operations;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GroupWithPartsTest {
  private static final IProgressMonitor MONITOR = new NullProgressMonitor();
  private static final Tag SHAPE = new Tag(0x810B800E);
  private static final Tag COMPOUND = new Tag(0x810B800D);

  /** Its collision is instance 0. */
  private static final RowKey STATIC = RowKey.parse("810B800B/StaticInstance/C0").orElseThrow();

  private static final RowKey BARE_STATIC =
      RowKey.parse("810B8008/StaticInstance/F0").orElseThrow();
  private static final Vec3 SHIFT = new Vec3(5, -6, 7);

  @TempDir Path folder;

  private final List<String> notes = new ArrayList<>();
  private Project project;

  @BeforeEach
  void createProject() {
    project = Project.create(folder, "Parts", null, ChosenGame.of(Harbor.game()));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void anObjectAndAPartMoveAboutTheirPivotAsOneUndoStep(int seed) {
    var random = new Random(seed);
    var motion =
        new Motion(
            SHIFT,
            Quat.fromEuler(
                new Vec3(random.nextFloat(180), random.nextFloat(90), random.nextFloat(180))),
            random.nextFloat(0.5f, 2),
            null);
    group(List.of(BARE_STATIC), part(2));
    Manifest grouped = project.state().manifest();
    List<Vec3> before = points(2);
    Vec3 pivot = before.stream().reduce(Box.EMPTY, Box::including, Box::union).center();

    move(motion);

    List<Vec3> after = points(2);
    for (int i = 0; i < before.size(); i++) {
      Vec3 wanted =
          RawHavok.turn(motion.turn(), before.get(i).minus(pivot))
              .times(motion.scale())
              .plus(pivot)
              .plus(SHIFT);
      assertEquals(0, wanted.minus(after.get(i)).length(), 2e-3);
    }
    assertEquals(Set.of(BARE_STATIC.toString()), project.state().manifest().edits().keySet());
    assertEquals(Set.of(SHAPE, COMPOUND), project.state().manifest().changes().keySet());
    assertEquals(
        List.of("Collision shape 810B800E is shared, so all 3 of its instances changed"), notes);
    assertTrue(project.undo(MONITOR));
    assertEquals(grouped, project.state().manifest());
    assertEquals(before, points(2));
  }

  @Test
  void instancesOfAShapeThatCannotChangeBecomeObjectEdits() {
    makeShapeUnchangeable();
    group(List.of(BARE_STATIC), part(2));
    List<Vec3> before = points(2);

    move(Motion.by(SHIFT));

    assertEquals(before.stream().map(SHIFT::plus).toList(), points(2));
    assertEquals(
        Set.of(Values.Field.POSITION),
        project.state().manifest().edits().get("810B800D/CollisionInstance/280").values().fields());
    assertEquals(Set.of(SHAPE), project.state().manifest().changes().keySet());
  }

  @Test
  void aPartMovesFromWhereAnEditOfItsInstancePutIt() {
    project.perform(
        ObjectEdits.set(
            RowKey.parse("810B800D/CollisionInstance/280").orElseThrow(),
            Values.of(new Pose(new Vec3(1, 2, 3), Quat.fromEuler(new Vec3(0, 0, 90)), 2))),
        MONITOR);
    group(List.of(BARE_STATIC), part(2));
    List<Vec3> before = points(2);

    move(Motion.by(SHIFT));

    List<Vec3> after = points(2);
    IntStream.range(0, before.size())
        .forEach(
            i -> assertEquals(0, before.get(i).plus(SHIFT).minus(after.get(i)).length(), 1e-4));
    Box leaf = new RawHavok(current().read(COMPOUND)).compoundLeaves().get(2);
    assertTrue(after.stream().skip(1).allMatch(leaf::contains));
  }

  @Test
  void aStaticAndItsOwnCollisionWouldMoveTwice() {
    group(List.of(STATIC), part(0));

    assertNothingIsSaved(part(0), STATIC, "twice");
  }

  @Test
  void aPlacementAndItsCollisionWouldMoveTwice() {
    var row = new RowKey(part(2).list(), LayoutIds.PLACEMENT, part(2).listRow());
    group(List.of(row), part(2));

    assertNothingIsSaved(part(2), row, "twice");
  }

  @Test
  void anInstanceThatFollowsAnEditedStaticIsRefusedAndTheObjectsStay() {
    makeShapeUnchangeable();
    project.perform(
        ObjectEdits.set(STATIC, Values.NONE.withPosition(new Vec3(0, 700, 0))), MONITOR);
    group(List.of(BARE_STATIC), part(0));

    assertNothingIsSaved("810B800D/CollisionInstance/1E0", "follows the edited static");
  }

  @Test
  void aPartThatIsNotFoundStaysWithANote() {
    group(List.of(BARE_STATIC), part(9));

    move(Motion.by(SHIFT));

    assertEquals(Set.of(BARE_STATIC.toString()), project.state().manifest().edits().keySet());
    assertEquals(
        List.of("1 collision part could not be found and did not move; the first is " + part(9)),
        notes);
  }

  private static PartKey part(int instance) {
    return PartKey.parse(
            "collision/810B8010/810B8011/336/810B800D/" + instance + "/810B800E/0/-1/0/FFFFFFFF")
        .orElseThrow();
  }

  private void group(List<RowKey> objects, PartKey... parts) {
    project.perform(Groups.create("Crates", new Members(objects, List.of(parts))), MONITOR);
  }

  private void move(Motion motion) {
    project.perform(Groups.move("Crates", motion, notes::add), MONITOR);
  }

  /** Gives its file the role of an array of shapes. */
  private void makeShapeUnchangeable() {
    project.perform(
        ByteEdits.replace(current().read(SHAPE).edit().put32(8, 2).toData(SHAPE)), MONITOR);
  }

  private Catalog current() {
    return project.state().editorResult(MONITOR).catalog();
  }

  /** The static's position, then the instance's vertices. The fixture places both at the origin. */
  private List<Vec3> points(int instance) {
    var compound = new RawHavok(current().read(COMPOUND));
    Stream<Vec3> vertices =
        new RawHavok(current().read(SHAPE))
            .convexVertices().stream().map(vertex -> compound.place(instance, vertex));
    return Stream.concat(
            Stream.of(current().read(BARE_STATIC.source()).vec3(BARE_STATIC.offset() + 0x10)),
            vertices)
        .toList();
  }

  private void assertNothingIsSaved(Object... message) {
    Manifest before = project.state().manifest();

    assertRefused(() -> move(Motion.by(SHIFT)), message);

    assertEquals(before, Project.open(folder, ChosenGame.NONE).state().manifest());
    assertEquals(Optional.of("Group"), project.undoLabel());
  }
}
