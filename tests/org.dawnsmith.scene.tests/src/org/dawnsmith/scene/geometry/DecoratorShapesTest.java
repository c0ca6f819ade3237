package org.dawnsmith.scene.geometry;

import static org.dawnsmith.scene.geometry.HandModels.firsts;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.HandModels.Part;
import org.dawnsmith.scene.internal.world.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecoratorShapesTest {
  private static final int RECORDS = 4;
  private static final Pose PLACE = Pose.at(new Vec3(0, 1000, 0));

  private final HandTags tags = new HandTags();
  private final Tag plants =
      HandModels.model(
          tags,
          new Part[] {new Part(0, 0, 0, 0, 0), new Part(0, 1, 2, 7, 0), new Part(3, 2, 0, 0, 0)},
          new Part[] {new Part(0, 3)});

  @Test
  void aTreeDrawsOnePartOfEachStageOfEveryMeshButTheLast() {
    Tag model =
        HandModels.model(
            tags,
            new Part[] {new Part(0, 0), new Part(0, 1), new Part(1, 2), new Part(3, 3)},
            new Part[] {new Part(0, 4), new Part(0, 5), new Part(0, 6)},
            new Part[] {new Part(0, 7)});
    Mesh mesh = new TreeModel(model, type(model, 0, 0)).read(tags.catalog());
    assertEquals(List.of(0, 2, 4), firsts(mesh, 0));
    assertEquals(List.of(1, 2, 5), firsts(mesh, 1));
    assertEquals(List.of(1, 2, 5), firsts(mesh, 2));
  }

  @Test
  void aTreeWhoseTypeHasNoLevelsDrawsItsWholeModel() {
    Tag model = HandModels.model(tags, new Part[] {new Part(0, 0), new Part(0, 1)});
    Tag type = tags.add(0x8080717C, new TagEditor(0x10).put(8, model));

    assertEquals(List.of(0, 1), firsts(new TreeModel(model, type).read(tags.catalog()), 0));
  }

  @Test
  void aTreesMeshesTakeScaleAndOffsetFromTheTypesRows() {
    Part[] one = {new Part(0, 0)};
    Tag model = HandModels.model(tags, one, one, one);
    var rows = new TagEditor(0x18);
    int row = rows.appendArray(8, 0x80807186, 1, 80).start();
    Tag table =
        tags.add(0x80807184, rows.put(row, new Vec3(3, 4, 5)).put(row + 0x10, new Vec3(10, 0, 0)));
    // Only the first of the four bytes at 0x0C is the flag.
    Tag type = tags.change(type(model, 0x0700, 0), bytes -> bytes.put(0x14, table));

    Scene scene = scene(List.of(type), "0 4", "0 4");

    assertEquals(RECORDS, scene.ofKind(ObjectKind.TREE).count());
    assertEquals(
        List.of(new Vec3(13, 4, 5), new Vec3(2, 2, 2)),
        scene.shapes().mesh(scene.shape(1)).surfaces().stream()
            .map(surface -> surface.vertices().position(0))
            .toList());
  }

  @Test
  void groundPlantsAreOneObjectWhoseNearCellsDrawTheirBands() {
    Scene scene = scene(List.of(type(plants, 1, 3)), "0 2 2 4", "0 1 2 2 4");

    assertEquals(
        List.of(ObjectKind.HOLDER, ObjectKind.PLANT),
        IntStream.range(0, scene.size()).mapToObj(scene::kind).toList());
    assertEquals(Optional.empty(), scene.key(1));
    Scatter scatter = scene.shapes().mesh(scene.shape(1)).scatter().orElseThrow();
    assertEquals(
        List.of(List.of(0), List.of(1)),
        scatter.bands().stream().map(band -> firsts(band.mesh(), 0)).toList());
    assertEquals(List.of(100f), near(scatter, 0, 110));
    assertEquals(List.of(), near(scatter, 1, 110));
    assertEquals(List.of(200f, 300f), near(scatter, 1, 350));
    assertEquals(List.of(), near(scatter, 1, 380));
    assertEquals(List.of(), scene.problems());
  }

  @Test
  void aBandWithoutLevelsIsNotDrawn() {
    Scene scene = scene(List.of(type(plants, 1, 2)), "0 2 2 4", "0 2 4");
    assertEquals(1, scene.shapes().mesh(scene.shape(1)).scatter().orElseThrow().bands().size());
  }

  @ParameterizedTest
  @CsvSource({
    "4, 0 4, bands",
    "1 4, 0 4, bands",
    "0 3, 0 3, bands",
    "0 3 2 4, 0 4, bands",
    "0 4, 1 4, rise from 0",
    "0 4, 0 3 2, rise from 0",
    "0 2 4, 0 3 4, cell 0 passes the end of band 0",
    "0 4, 0 5, cell 0 passes",
    "0 4, 0 1 1 2 3 4, 4 boxes for 5 cells"
  })
  void anInvalidGroundSetGetsOneWarning(String bands, String cells, String cause) {
    Scene scene = scene(List.of(type(plants, 1, 3)), bands, cells);
    assertEquals(1, scene.problems().size());
    assertTrue(scene.problems().getFirst().message().contains(cause), scene.problems().toString());
  }

  @Test
  void aMixedSetIsOnlyItsPlacementsMarker() {
    Scene scene = scene(List.of(type(plants, 1, 3), type(plants, 0, 0)), "0 2 4", "0 2 4");
    assertEquals(
        List.of(1, true, List.of()), List.of(scene.size(), scene.isMarker(0), scene.problems()));
  }

  /** The X of each plant of a band that shows from some X. */
  private static List<Float> near(Scatter scatter, int band, float eyeX) {
    return scatter
        .near(scatter.bands().get(band), PLACE, new Vec3(eyeX, 1000, 2), box -> true)
        .stream()
        .map(pose -> pose.position().x())
        .toList();
  }

  private Tag type(Tag model, int flag, int bands) {
    var levels = new TagEditor(0x58);
    levels.appendArray(0x08, 0x80800005, bands, 1);
    levels.appendArray(0x18, 0x80800090, bands, 16);
    return tags.add(
        0x8080717C,
        new TagEditor(0x18)
            .put(8, model)
            .put32(0x0C, flag)
            .put(0x10, tags.add(0x80807180, levels)));
  }

  /**
   * Record n is at X = 100 n. The boxes of the four cells are those of records 0, 1, none, and 2
   * and 3.
   */
  private Scene scene(List<Tag> types, String runs, String cells) {
    var block = new TagEditor(0x18);
    Rows records = block.appendArray(8, 0x80807175, RECORDS, 16);
    var boxes = new TagEditor(0x18);
    Rows rows = boxes.appendArray(8, 0x80809673, 4, 0x30);
    for (int i = 0; i < RECORDS; i++) {
      block.put16(records.offset(i), 100 * i);
      boxes.put(
          rows.offset(i), new Box(new Vec3(100 * Math.min(i, 2), 0, 0), new Vec3(100 * i, 0, 0)));
    }
    var ranges = new TagEditor(0x60).putFloat(0, Short.MAX_VALUE).putFloat(0x1C, 1);
    var header =
        new TagEditor(0x20)
            .put(0x14, tags.add(0x8080716B, ranges))
            .put(0x1C, tags.add(0x80807173, block));
    var set =
        new TagEditor(0xA0)
            .put(0x48, tags.add(0x80807170, header))
            .put(0x4C, tags.add(0x80809671, boxes))
            .appendTags(8, 0x8080717D, types);
    putStarts(set, 0x18, runs);
    putStarts(set, 0x38, cells);
    return tags.loadTables(
        tags.table(HandTags.Row.holding(0x808071AD, tags.add(0x80807164, set), PLACE)));
  }

  private static void putStarts(TagEditor set, int field, String numbers) {
    String[] starts = numbers.split(" ");
    Rows rows = set.appendArray(field, 0x80800007, starts.length, 4);
    IntStream.range(0, starts.length)
        .forEach(i -> set.put32(rows.offset(i), Integer.parseInt(starts[i])));
  }

  @Test
  void aTypeThatCannotBeReadCostsOnlyItsOwnTreesTheirModel() {
    Tag cut = tags.add(0x8080717C, new TagEditor(4));

    Scene scene = scene(List.of(cut, type(plants, 0, 0)), "0 1 4", "0 4");

    assertEquals(
        List.of(true, false, false, false),
        scene.ofKind(ObjectKind.TREE).mapToObj(scene::isMarker).toList());
    assertEquals(1, scene.problems().size());
    assertTrue(scene.problems().getFirst().message().contains(cut.toString()));
  }

  @Test
  void treesThatTheirTypesDoNotDivideAreStillListed() {
    Scene scene = scene(List.of(type(plants, 0, 0)), "0 9", "0 4");

    assertEquals(RECORDS, scene.ofKind(ObjectKind.TREE).count());
    assertEquals(1, scene.problems().size());
  }

  @Test
  void aTreeWhoseMeshRowsAreCutKeepsTheModelsScale() {
    Tag model = HandModels.model(tags, new Part[] {new Part(0, 0)});
    Tag cut = tags.add(0x80807184, new TagEditor(12));
    Tag type = tags.change(type(model, 0, 0), bytes -> bytes.put(0x14, cut));

    Mesh mesh = new TreeModel(model, type).read(tags.catalog());

    assertEquals(new Vec3(2, 2, 2), mesh.surfaces().getFirst().vertices().position(0));
  }
}
