package org.dawnsmith.rules.internal.decorators;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.rules.Seeded;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.Trees;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DecoratorPropertiesTest {
  private static final String SEEDS = "org.dawnsmith.rules.Seeded#seeds";
  private static final int COUNT = 8;
  private static final int[] CELL_STARTS = {0, 1, 1, 4, 5, COUNT};
  private static final int[] CELLS = {0, 2, 2, 2, 3, 4, 4, 4};

  /** Position, scale, X axis and Z axis: where each code and each span is stored. */
  private static final int[] CODES = {0, 2, 4, 6, 8, 9, 10, 12, 13, 14};

  private static final int[] SPANS = {0, 4, 8, 12, 0x20, 0x24, 0x28, 0x40, 0x44, 0x48};

  @TempDir Path folder;
  private Trees trees;
  private Workshop shop;
  private final Map<Integer, ObjectEdit> edits = new LinkedHashMap<>();

  /** Even seeds stay inside the set's ranges. */
  private CompileResult plant(int seed) {
    var random = new Random(seed * 7919L);
    var scene = new StaticScene();
    Vec3 middle = Seeded.point(random, 400);
    trees =
        Trees.add(
            scene,
            middle,
            Seeded.poses(random, COUNT, 9).stream().map(Pose.at(middle)::compose).toList(),
            CELL_STARTS);
    shop = new Workshop(scene.writeTo(folder));
    for (int index : Seeded.subset(random, COUNT)) {
      Pose pose = Pose.at(middle).compose(Seeded.pose(random, 9));
      Values values = Seeded.some(random, pose);
      if (seed % 2 == 1 && edits.isEmpty()) {
        values =
            random.nextBoolean()
                ? values.withScale(random.nextBoolean() ? 4f : -1f)
                : values.withPosition(middle.plus(new Vec3(-90, 30, 11)));
      }
      edits.put(index, shop.moveTree(trees, index, values));
    }
    return shop.compile(edits.values(), null).orRefuse();
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void everyTreeIsWithinOneStepOfWhereItShouldBeInBothCopies(int seed) {
    Catalog after = plant(seed).catalog();

    for (int index = 0; index < COUNT; index++) {
      double[] wanted = wanted(index);
      double[] actual = decode(after, index);
      for (int lane = 0; lane < CODES.length; lane++) {
        double step = after.read(trees.ranges()).f32(SPANS[lane]) / (lane < 4 ? 32767.0 : 255.0);
        assertEquals(
            wanted[lane], actual[lane], step + Math.ulp((float) wanted[lane]), "lane " + lane);
        int truncated = code(after.read(trees.block()), Trees.FIRST_RECORD + 16 * index, lane);
        int rounded = code(after.read(trees.vertices()), 16 * index, lane);
        assertTrue(
            Set.of(0, 1).contains(Math.abs(rounded) - Math.abs(truncated))
                && Math.abs(rounded - truncated) <= 1);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void noByteChangesThatNeedNot(int seed) {
    CompileResult result = plant(seed);
    boolean widened = seed % 2 == 1;

    assertEquals(widened, result.changed().contains(trees.ranges()));
    assertTrue(
        Set.of(trees.block(), trees.vertices(), trees.ranges(), trees.cells(), trees.set())
            .containsAll(result.changed()));
    result
        .changed()
        .forEach(
            tag -> assertEquals(shop.game.read(tag).length(), result.catalog().read(tag).length()));
    IntStream.of(0x2C, 0x3C, 0x4C, 0x5C)
        .forEach(
            at ->
                assertEquals(
                    shop.game.read(trees.ranges()).f32(at),
                    result.catalog().read(trees.ranges()).f32(at)));
    for (int at = 0; at < 16 * COUNT; at++) {
      Values values = edits.containsKey(at / 16) ? edits.get(at / 16).values() : Values.NONE;
      boolean isSet =
          values.has(
              at % 16 < 6
                  ? Values.Field.POSITION
                  : at % 16 < 8 ? Values.Field.SCALE : Values.Field.ROTATION);
      if (at % 16 == 11 || at % 16 == 15 || !widened && !isSet) {
        assertEquals(
            shop.game.read(trees.block()).u8(Trees.FIRST_RECORD + at),
            result.catalog().read(trees.block()).u8(Trees.FIRST_RECORD + at));
        assertEquals(
            shop.game.read(trees.vertices()).u8(at),
            result.catalog().read(trees.vertices()).u8(at));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void everyTreeStaysInItsCellAndEveryCellInItsSet(int seed) {
    Catalog after = plant(seed).catalog();

    for (int index = 0; index < COUNT; index++) {
      double[] n = decode(after, index);
      Vec3 x = Vec3.of(n[4], n[5], n[6]);
      Vec3 z = Vec3.of(n[7], n[8], n[9]);
      Box tree =
          StaticScene.MESH_BOX.mapped(
              p ->
                  x.times(p.x())
                      .plus(z.cross(x).times(p.y()))
                      .plus(z.times(p.z()))
                      .times((float) n[3])
                      .plus(Vec3.of(n[0], n[1], n[2])));
      int row = 0x30 + 0x30 * CELLS[index];
      Box cell = after.read(trees.cells()).box(row);
      assertTrue(cell.contains(tree), "tree " + index);
      assertTrue(after.read(trees.set()).box(0x70).contains(cell));
      assertEquals(900 + CELLS[index], after.read(trees.cells()).i64(row + 0x20));
    }
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void editingOneByOneEqualsAFullCompileAndRevertingLeavesNothing(int seed) {
    CompileResult full = plant(seed);
    var made = new ArrayList<ObjectEdit>();
    CompileResult step = null;

    for (ObjectEdit edit : List.copyOf(edits.values()).reversed()) {
      made.add(edit);
      step = shop.compile(made, step).orRefuse();
    }

    assertEquals(Set.of(), step.changedSince(full));
    assertEquals(Set.of(), shop.compile(List.of(), step).changed());
  }

  private double[] wanted(int index) {
    double[] numbers = decode(shop.game, index);
    Values values = edits.containsKey(index) ? edits.get(index).values() : Values.NONE;
    for (int axis = 0; axis < 3; axis++) {
      if (values.position() != null) {
        numbers[axis] = values.position().get(axis);
      }
      if (values.rotation() != null) {
        numbers[4 + axis] = values.rotation().rotate(new Vec3(1, 0, 0)).get(axis);
        numbers[7 + axis] = values.rotation().rotate(new Vec3(0, 0, 1)).get(axis);
      }
    }
    numbers[3] = values.scale() != null ? values.scale() : numbers[3];
    return numbers;
  }

  private double[] decode(Catalog game, int index) {
    TagData ranges = game.read(trees.ranges());
    return IntStream.range(0, CODES.length)
        .mapToDouble(
            lane ->
                ranges.f32(SPANS[lane] + 0x10)
                    + (double) ranges.f32(SPANS[lane])
                        * code(game.read(trees.block()), Trees.FIRST_RECORD + 16 * index, lane)
                        / (lane < 4 ? 32767 : 255))
        .toArray();
  }

  private static int code(TagData records, int offset, int lane) {
    return lane < 4 ? records.i16(offset + CODES[lane]) : records.u8(offset + CODES[lane]);
  }
}
