package org.dawnsmith.rules.internal.statics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.rules.CullingModel;
import org.dawnsmith.rules.CullingModel.Culling;
import org.dawnsmith.rules.CullingModel.Drawn;
import org.dawnsmith.rules.StaticScene;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StaticPropertiesTest {
  private static final String SEEDS = "org.dawnsmith.rules.Seeded#seeds";

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource(SEEDS)
  void whatWasDrawnIsDrawnOnceAtItsEditedPoseAndNothingElseIs(int seed) {
    var map = RandomStatics.of(new Random(seed), folder);
    Catalog game = map.shop().game;
    Map<Integer, Values> byMark =
        map.edits().stream()
            .collect(
                Collectors.toMap(
                    edit -> game.read(edit.target().source()).i32(edit.target().offset() + 0x28),
                    ObjectEdit::values));

    List<Drawn> before = CullingModel.draw(game);
    List<Drawn> after = CullingModel.draw(compile(map).catalog());

    assertEquals(
        tally(before, row -> byMark.getOrDefault(row.mark(), Values.NONE).over(row.pose())),
        tally(after, Drawn::pose));
    for (Drawn row : after) {
      if (byMark.containsKey(row.mark())) {
        assertNotEquals(Culling.TOME, row.culling(), "the tome has the row at its old place");
        assertTrue(
            row.box().grownBy(1e-3f).contains(StaticScene.MESH_BOX.mapped(row.pose()::apply)));
      } else {
        assertTrue(before.contains(row), "an unedited row is culled as before");
      }
    }
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void aMovedBoxIsTheTightestAroundTheInstalledOneAndOtherRowsKeepTheirBytes(int seed) {
    var map = RandomStatics.of(new Random(seed), folder);
    Catalog game = map.shop().game;
    Catalog result = compile(map).catalog();

    for (Tag table : map.tables()) {
      Tag tag = game.read(table).tagAt(0x18);
      TagData before = game.read(tag);
      TagEditor masked = result.read(tag).edit();
      for (ObjectEdit edit :
          map.edits().stream().filter(each -> each.target().source().equals(table)).toList()) {
        int at = before.array(8, 0x30).offset(edit.target().index());
        Pose from = game.read(table).pose(edit.target().offset());
        Box expected =
            before.box(at).mapped(corner -> edit.values().over(from).apply(from.unapply(corner)));
        Box box = result.read(tag).box(at);
        assertTrue(box.grownBy(1e-3f).contains(expected) && expected.grownBy(1e-3f).contains(box));
        assertEquals(
            List.of(1f, 1f), List.of(result.read(tag).f32(at + 12), result.read(tag).f32(at + 28)));
        masked.put(at, before.bytes(at, 0x28));
      }
      assertEquals(before, masked.toData(tag));
    }
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void onlyTablesBoundsAndContainersChange(int seed) {
    var map = RandomStatics.of(new Random(seed), folder);
    CompileResult result = compile(map);

    for (Tag tag : result.changed()) {
      assertTrue(
          Set.of(0x8080966D, 0x80809671, 0x80808A54)
              .contains(map.shop().game.entry(tag).reference()),
          tag::toString);
      assertEquals(result.catalog().read(tag).length(), result.catalog().read(tag).i64(0));
    }
    assertEquals(List.of(), result.notes());
  }

  @ParameterizedTest
  @MethodSource(SEEDS)
  void editingOneByOneInAnyOrderEqualsAFullCompileAndRevertingLeavesNothing(int seed) {
    var random = new Random(seed);
    var map = RandomStatics.of(random, folder);
    var waiting = new ArrayList<>(map.edits());
    var made = new ArrayList<ObjectEdit>();
    Collections.shuffle(waiting, random);
    CompileResult step = null;

    for (ObjectEdit edit : waiting) {
      made.add(edit);
      step = map.shop().compile(made, step).orRefuse();
    }
    assertSameResult(compile(map), step, map.edits());
    while (!made.isEmpty()) {
      made.remove(random.nextInt(made.size()));
      step = map.shop().compile(made, step).orRefuse();
      assertSameResult(map.shop().compile(made, null), step, made);
    }

    assertEquals(Set.of(), step.changed());
    assertEquals(List.of(), step.generated());
  }

  private static void assertSameResult(
      CompileResult expected, CompileResult actual, List<ObjectEdit> edits) {
    assertEquals(Set.of(), actual.changedSince(expected));
    assertEquals(expected.generated(), actual.generated());
    edits.forEach(edit -> assertEquals(expected.tagsOf(edit), actual.tagsOf(edit)));
  }

  private static CompileResult compile(RandomStatics map) {
    return map.shop().compile(map.edits(), null).orRefuse();
  }

  private static Map<List<Object>, Long> tally(List<Drawn> rows, Function<Drawn, Pose> pose) {
    return rows.stream()
        .collect(
            Collectors.groupingBy(
                row ->
                    List.of(
                        row.bubble(),
                        row.placement(),
                        row.mark(),
                        row.mesh(),
                        row.flags(),
                        pose.apply(row)),
                Collectors.counting()));
  }
}
