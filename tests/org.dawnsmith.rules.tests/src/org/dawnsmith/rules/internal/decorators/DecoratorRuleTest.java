package org.dawnsmith.rules.internal.decorators;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.rules.Workshop.to;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.Trees;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecoratorRuleTest {
  private static final List<Pose> POSES =
      Stream.of(0, 4, 8).map(x -> Pose.at(new Vec3(x, 0, 0))).toList();

  private final StaticScene scene = new StaticScene();
  private final Trees trees = Trees.add(scene, Vec3.ZERO, POSES, 0, 1, 3);
  private final List<TagData> deltas = new ArrayList<>();
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"2.5, 8191, 8192", "-2.5, -8191, -8192", "10, 32767, 32767"})
  void theBlockTruncatesAndTheBufferRounds(float x, int block, int buffer) {
    Workshop shop = open();

    CompileResult result = shop.compile(shop.moveTree(trees, 0, to(x, 0, 0)));

    assertEquals(block, result.catalog().read(trees.block()).i16(Trees.FIRST_RECORD));
    assertEquals(buffer, result.catalog().read(trees.vertices()).i16(0));
    assertFalse(result.changed().contains(trees.ranges()));
  }

  @Test
  void aMoveOutOfRangeFitsOnlyThatRangeAroundAllTrees() {
    Workshop shop = open();

    TagData ranges =
        shop.compile(shop.moveTree(trees, 1, to(50, 0, 0))).catalog().read(trees.ranges());

    assertEquals(
        List.of(new Quat(25.0025f, 10, 10, 0.5f), new Quat(25, 0, 0, 1)),
        List.of(ranges.quat(0), ranges.quat(0x10)));
  }

  @Test
  void aFarTreeIsRefusedOrLeavesEveryTreeWithinFiveCentimetres() {
    Workshop shop = open();
    var accepted = new ArrayList<Float>();
    for (float x = 100; x < 1e30; x *= 1.5f) {
      ObjectEdit far = shop.moveTree(trees, 2, to(x, 0, 0));
      CompileResult result = shop.compile(List.of(far), null);
      var set = DecoratorSet.read(result.catalog(), trees.set());
      assertEquals(0, set.axes(0).position().length(), 0.05);
      assertEquals(4, set.axes(1).position().x(), 0.05);
      if (result.problems().isEmpty()) {
        accepted.add(x);
        assertEquals(x, set.axes(2).position().x(), 0.05);
      } else {
        assertRefused(result::orRefuse, far.key(), "out of place", "move the set's placement");
      }
    }
    assertTrue(accepted.size() >= 9 && accepted.getLast() < 10_000, accepted::toString);
  }

  @Test
  void movesThatAddUpAreRefusedAndTheOthersStay() {
    Workshop shop = open();
    ObjectEdit east = shop.moveTree(trees, 0, to(3000, 0, 0));
    ObjectEdit west = shop.moveTree(trees, 2, to(-3100, 0, 0));
    CompileResult alone = shop.compile(east);
    shop.compile(west);

    CompileResult both = shop.compile(List.of(east, west), alone);

    assertEquals(List.of(west.key()), both.problems().stream().map(Problem::key).toList());
    assertEquals(Set.of(), both.changedSince(alone));
  }

  @Test
  void aHugeScaleIsRefusedSinceItWouldResizeTheOthers() {
    Workshop shop = open();
    shop.compile(shop.moveTree(trees, 0, Values.NONE.withScale(20f)));
    assertRefused(
        () -> shop.compile(shop.moveTree(trees, 0, Values.NONE.withScale(1e4f))),
        "with this scale",
        "out of place");
  }

  @Test
  void aTiltIsRefusedOnlyIfItWouldTiltTheOthers() {
    scene.bytes(trees.ranges()).put(0x40, new Vec3(0, 0, 0)).put(0x50, new Vec3(0, 0, 1));
    Workshop shop = open();
    ObjectEdit left =
        shop.moveTree(trees, 0, Values.NONE.withRotation(Quat.fromEuler(new Vec3(80, 0, 0))));
    ObjectEdit right =
        shop.moveTree(trees, 2, Values.NONE.withRotation(Quat.fromEuler(new Vec3(-80, 0, 0))));

    assertEquals(
        0,
        DecoratorSet.read(shop.compile(left).catalog(), trees.set())
            .axes(1)
            .z()
            .minus(new Vec3(0, 0, 1))
            .length(),
        1e-6);
    assertRefused(
        () -> shop.compile(left, right),
        "with this rotation",
        trees.block() + "/DecoratorInstance/40");
  }

  @Test
  void aMixedSetIsRefused() {
    Tag ground = scene.add(0x8080717E, new TagEditor(0x18).put8(0x0C, 1));
    scene.bytes(trees.set()).appendTags(8, 0x8080717D, List.of(trees.type(), ground));
    assertMoveRefused(trees.set(), "ground plants");
  }

  @Test
  void aNarrowSetFarFromTheOriginStillFits() {
    float x = 900.3f;
    Workshop shop = open();

    Catalog result =
        shop.compile(
                shop.moveTree(trees, 0, to(x, 0, 0)),
                shop.moveTree(trees, 1, to(x, 0, 0)),
                shop.moveTree(trees, 2, to(x + 3 * Math.ulp(x), 0, 0)))
            .catalog();

    assertEquals(
        x + 3 * Math.ulp(x), DecoratorSet.read(result, trees.set()).axes(2).position().x());
  }

  @Test
  void aLoneTreeTakesItsCellAlongAndASharedCellGrows() {
    Workshop shop = open();
    TagData before = shop.game.read(trees.cells());

    TagData after =
        shop.compile(shop.moveTree(trees, 0, to(0, 10, 0)), shop.moveTree(trees, 1, to(4, -10, 0)))
            .catalog()
            .read(trees.cells());

    assertEquals(before.box(0x30).mapped(new Vec3(0, 10, 0)::plus), after.box(0x30));
    assertEquals(before.box(0x60).max().y(), after.box(0x60).max().y());
    assertEquals(before.box(0x60).min().y() - 10, after.box(0x60).min().y());
  }

  @Test
  void theLayoutReadsBackWhatWasSetInTheSpaceOfItsPlacement() {
    Pose far = Pose.at(new Vec3(0, 0, 50));
    scene.mapOf(new StaticScene.Row(Classes.DECORATOR_PAYLOAD, trees.set(), far));
    Workshop shop = open();
    var pose = new Pose(new Vec3(30, 2, 1), Quat.fromEuler(new Vec3(10, 20, 70)), 2);
    ObjectEdit edit = shop.moveTree(trees, 2, Values.of(pose));
    InstalledLayout layout = Registry.installed().layout(edit.target().key());

    Catalog result = shop.compile(edit).catalog();

    Row row = layout.rows(result, trees.block()).get(2);
    Pose read = layout.read(result, row).over(Pose.IDENTITY);
    assertEquals(0, read.position().minus(pose.position()).length(), 1e-3);
    assertEquals(1, read.rotation().dot(pose.rotation()), 1e-4);
    assertEquals(2, read.scale(), 1e-4);
    assertEquals(List.of(far), layout.spaces(result, row).stream().map(Space::pose).toList());
  }

  @Test
  void groundPlantsAreRefused() {
    scene.bytes(trees.type()).put32(0x0C, 1);
    assertMoveRefused(trees.set(), "ground plants");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x14, 0x18, 0x1C})
  void aTagThatAnotherHeaderNamesIsRefused(int field) {
    Tag shared = scene.data(trees.header()).tagAt(field);
    scene.nextPackage();
    assertMoveRefused(
        shared,
        scene.add(DecoratorSet.HEADER_CLASS, new TagEditor(0x20).put(field, shared)),
        "shares");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x48, 0x4C})
  void aTagThatAnotherSetNamesIsRefused(int field) {
    Tag shared = scene.data(trees.set()).tagAt(field);
    Tag other = Trees.add(scene, Vec3.ZERO, POSES, 0, 3).set();
    scene.bytes(other).put(field, shared);
    assertMoveRefused(shared, other, "shares");
  }

  @Test
  void aMissingTagIsRefused() {
    scene.bytes(trees.set()).put(0x4C, Tag.of(0x300, 0));
    assertMoveRefused(Tag.of(0x300, 0), "not in the game");
  }

  @Test
  void aTagOfTheWrongClassIsRefused() {
    scene.bytes(trees.set()).put(0x4C, trees.type());
    assertMoveRefused(trees.type(), "not 80809671");
  }

  @Test
  void aShortTagIsRefused() {
    scene.truncate(trees.ranges(), 0x5C);
    assertMoveRefused(trees.ranges(), "shorter than 96");
  }

  @Test
  void aBufferOfAnotherTypeIsRefused() {
    scene.bytes(trees.header()).put(0x18, trees.vertices());
    assertMoveRefused(trees.vertices(), "not a vertex buffer");
  }

  @Test
  void aBufferOfAnotherSizeIsRefused() {
    scene.truncate(trees.vertices(), 32);
    assertMoveRefused(trees.vertices(), "32 bytes for 3 trees");
  }

  @Test
  void aDeltaThatGivesTheSetAnotherBlockIsRefused() {
    deltas.add(
        scene
            .data(trees.header())
            .edit()
            .put(0x1C, Trees.add(scene, Vec3.ZERO, POSES, 0, 3).block())
            .toData(trees.header()));
    assertMoveRefused("byte delta");
  }

  @Test
  void aDeltaThatDropsATreeIsRefused() {
    deltas.add(scene.data(trees.block()).edit().put64(8, 2).put64(0x20, 2).toData(trees.block()));
    deltas.add(
        scene
            .data(trees.set())
            .edit()
            .put32(scene.data(trees.set()).array(0x18, 4).offset(1), 2)
            .toData(trees.set()));
    assertMoveRefused(trees.block(), "installed number of trees");
  }

  @Test
  void aDeltaThatDropsACellIsRefused() {
    deltas.add(scene.data(trees.cells()).edit().put64(8, 1).put64(0x20, 1).toData(trees.cells()));
    assertMoveRefused(trees.cells(), "installed number of cells");
  }

  @ParameterizedTest
  @CsvSource({
    "0, -1, do not divide",
    "1, 4, do not divide",
    "2, 2, do not divide",
    "0, 1, in no cell"
  })
  void cellStartsThatDoNotFitAreRefused(int index, int start, String cause) {
    scene.bytes(trees.set()).put32(scene.data(trees.set()).array(0x38, 4).offset(index), start);
    assertMoveRefused(cause);
  }

  @Test
  void moreCellStartsThanCellsNeedAreRefused() {
    scene.bytes(trees.cells()).put64(8, 1).put64(0x20, 1);
    assertMoveRefused(trees.set(), "the starts of 1 cells");
  }

  @Test
  void rangesThatAreNotFiniteAreRefused() {
    scene.bytes(trees.ranges()).putFloat(0x44, Float.POSITIVE_INFINITY);
    assertMoveRefused(trees.ranges(), "not finite");
  }

  @Test
  void aSingularPoseIsRefused() {
    scene.bytes(trees.ranges()).putFloat(0x1C, 0);
    assertMoveRefused("no inverse");
  }

  @Test
  void valuesTooLargeForAnyRangeAreRefused() {
    Workshop shop = open();

    assertRefused(
        () ->
            shop.compile(
                shop.moveTree(trees, 0, to(Float.MAX_VALUE, 0, 0)),
                shop.moveTree(trees, 1, to(-Float.MAX_VALUE, 0, 0))),
        trees.block() + "/DecoratorInstance/30",
        "that large");
  }

  private Workshop open() {
    return new Workshop(scene.writeTo(folder), deltas.toArray(TagData[]::new));
  }

  private void assertMoveRefused(Object... parts) {
    Workshop shop = open();
    Refusal refusal =
        assertRefused(() -> shop.compile(shop.moveTree(trees, 0, to(1, 1, 1))), parts);
    assertTrue(
        refusal.getMessage().matches(trees.block() + "/DecoratorInstance/30: .*(revert|instead).*"),
        refusal::getMessage);
  }

  @Test
  void aTiltedTreeIsRefusedOrLandsWithinFiveCentimetresItself() {
    scene.bytes(trees.ranges()).put(0x40, new Vec3(0, 0, 0)).put(0x50, new Vec3(0, 0, 1));
    Workshop shop = open();
    var top = new Vec3(0, 0, 20);
    ObjectEdit flat =
        shop.moveTree(trees, 0, Values.NONE.withRotation(Quat.fromEuler(new Vec3(90, 0, 0))));
    int refused = 0;
    for (int degrees = 1; degrees < 90; degrees++) {
      Quat tilt = Quat.fromEuler(new Vec3(degrees, 0, 0));
      CompileResult result =
          shop.compile(
              List.of(flat, shop.moveTree(trees, 1, Values.NONE.withRotation(tilt))), null);
      if (result.problems().isEmpty()) {
        Vec3 built = DecoratorSet.read(result.catalog(), trees.set()).axes(1).z().times(top.z());
        assertEquals(0, built.minus(tilt.rotate(top)).length(), 0.05, degrees + " degrees");
      } else {
        refused++;
      }
    }
    assertTrue(refused > 0 && refused < 89, refused + " refused");
  }
}
