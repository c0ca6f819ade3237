package org.dawnsmith.rules.internal.statics;

import static org.dawnsmith.rules.Workshop.to;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.FreshIds;
import org.dawnsmith.rules.CullingModel;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaticRulesTest {
  private final StaticScene scene = new StaticScene();
  private final Tag table =
      scene.table(
          List.of(scene.mesh(), scene.mesh()),
          Stream.of(0, 10, 20, 30).map(x -> Pose.at(new Vec3(x, 0, 0))).toList());
  private final Tag bounds = scene.boundsOf(table);
  @TempDir Path folder;

  @Test
  void freshIdsHaveTheKnownValues() {
    assertEquals(0x79F608D13ACB68C4L, FreshIds.firstChoice(new Tag(0x80A00001), 0));
    assertEquals(0x020BCE0CD1A95C30L, FreshIds.firstChoice(new Tag(0x80EDC202), 2112));
  }

  @Test
  void aFreshIdStepsPastThoseOfTheTableAndOfEveryMap() {
    long first = FreshIds.firstChoice(table, 1);
    scene.bytes(bounds).put64(0x50, first);
    scene.mapOf(Row.statics(scene.owner(table, 0)));
    scene.nextPackage();
    scene.idMap(List.of(first + 1, first + 2));
    Workshop shop = open();

    assertEquals(
        first + 3,
        shop.compile(shop.moveStatic(table, 1, to(1, 2, 3))).catalog().read(bounds).i64(0x80));
  }

  @Test
  void aTranslationShiftsTheBoxExactlyWhateverTheRowsRotation() {
    scene.bytes(table).put(0xC0, Quat.fromEuler(new Vec3(11, 47, 83))).putFloat(0xDC, 0.37f);
    Workshop shop = open();

    Catalog result = shop.compile(shop.moveStatic(table, 0, to(1, 2, -3))).catalog();

    assertEquals(new Box(new Vec3(0, 0, -3), new Vec3(2, 4, 0)), result.read(bounds).box(0x30));
  }

  @Test
  void aTableCulledByBoxesGrowsOnlyTheCornerThatItMust() {
    scene.bytes(table).putFloat(0x8C, 5).putFloat(0x9C, 5);
    scene.mapOf(Row.statics(scene.owner(table, 0)));
    Workshop shop = open();

    CompileResult result = shop.compile(shop.moveStatic(table, 0, to(100, 0, 0)));

    TagData after = result.catalog().read(table);
    assertEquals(
        List.of(new Quat(-1, -2, 0, 5), new Quat(101, 2, 3, 1)),
        List.of(after.quat(0x80), after.quat(0x90)));
    assertEquals(Set.of(table, bounds), result.changed());
    assertEquals(List.of(), result.generated());
  }

  @Test
  void anEmptyTableBoxStaysEmpty() {
    var empty = new Box(new Vec3(1, 0, 0), new Vec3(-1, 0, 0));
    scene.bytes(table).put(0x80, empty);
    Workshop shop = open();

    assertEquals(
        empty,
        shop.compile(shop.moveStatic(table, 0, to(100, 0, 0))).catalog().read(table).box(0x80));
  }

  @Test
  void aTableWithNoOwnerAndNoIdMapKeepsItsIds() {
    Workshop shop = open();

    assertEquals(
        1, shop.compile(shop.moveStatic(table, 0, to(5, 0, 0))).catalog().read(bounds).i64(0x50));
  }

  @Test
  void theBoxComesFromTheInstalledRowEvenIfADeltaHasMovedIt() {
    Catalog game = scene.writeTo(folder);
    var shop =
        new Workshop(
            game,
            game.read(table).edit().put(0xD0, new Vec3(50, 0, 0)).toData(table),
            game.read(bounds).edit().put(0x30, Box.EMPTY).toData(bounds));

    Catalog result = shop.compile(shop.moveStatic(table, 0, Values.NONE.withScale(2f))).catalog();

    assertEquals(new Box(new Vec3(48, -4, 0), new Vec3(52, 4, 6)), result.read(bounds).box(0x30));
  }

  @Test
  void oneTableOwnerAndListGiveFourEntriesOfTheKnownShape() {
    Tag owner = scene.owner(table, 1);
    Tag list = scene.list(Row.idMap(scene.idMap(scene.idsOf(table))), Row.statics(owner));
    Tag container = scene.container(scene.list(), list);
    scene.map(scene.bubble(container));
    Workshop shop = open();
    ObjectEdit edit = shop.moveStatic(table, 2, to(0, 700, 0));

    CompileResult result = shop.compile(edit);

    List<Tag> tags = result.generated().stream().map(GeneratedEntry::tag).toList();
    assertEquals(
        List.of(
            new GeneratedEntry(
                tags.get(0),
                "static/" + table + "/bounds",
                "Edited static bounds " + table,
                bounds),
            new GeneratedEntry(
                tags.get(1),
                "static/" + table + "/table",
                "Edited static instances " + table,
                table),
            new GeneratedEntry(
                tags.get(2),
                "static/" + table + "/owner/" + owner,
                "Edited static owner " + owner,
                owner),
            new GeneratedEntry(
                tags.get(3),
                "static/" + table + "/list/" + list,
                "Edited static placement " + list,
                list)),
        result.generated());
    Catalog after = result.catalog();
    assertEquals(
        List.of(24, 0x138, 40, 0xE0), tags.stream().map(tag -> after.read(tag).length()).toList());
    assertEquals(0xA0A0, after.read(tags.get(1)).i64(0x78));
    assertEquals(
        new Box(new Vec3(-1, 698, 0), new Vec3(1, 702, 3)), after.read(tags.get(1)).box(0x80));
    assertEquals(-1, after.read(tags.get(2)).i64(0x18));
    assertEquals(tags.get(2), after.read(tags.get(3)).tagAt(0xD8));
    assertEquals(0x7C, after.read(container).length());
    assertEquals(tags.get(3), after.read(container).tagAt(0x78));
    assertEquals(shop.game.read(table).box(0x80), after.read(table).box(0x80));
    assertEquals(
        Stream.concat(tags.stream(), Stream.of(table, bounds, container))
            .collect(Collectors.toSet()),
        result.tagsOf(edit));
  }

  @Test
  void aRowThatTheIdMapHidesGeneratesNothing() {
    Tag map = scene.idMap(scene.idsOf(table));
    scene.bytes(map).put32(scene.data(map).array(0x30, 4).offset(1), -1);
    scene.mapOf(Row.statics(scene.owner(table, 1)), Row.idMap(map));
    Workshop shop = open();

    CompileResult result = shop.compile(shop.moveStatic(table, 1, to(0, 700, 0)));

    assertEquals(List.of(), result.generated());
    assertEquals(3, CullingModel.draw(result.catalog()).size());
  }

  @Test
  void theReplacementFollowsAnEditOfItsPlacement() {
    Tag list =
        scene.mapOf(Row.statics(scene.owner(table, 1)), Row.idMap(scene.idMap(scene.idsOf(table))));
    Workshop shop = open();
    ObjectEdit row = shop.moveStatic(table, 1, to(0, 7, 0));
    ObjectEdit placement = shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0x30), to(9, 9, 9));

    CompileResult result = shop.compile(List.of(row, placement), shop.compile(row)).orRefuse();

    assertEquals(
        Collections.nCopies(4, new Vec3(9, 9, 9)),
        CullingModel.draw(result.catalog()).stream()
            .map(drawn -> drawn.placement().position())
            .toList());
  }

  @Test
  void aStaticShowsOnceForEachPlacementOfItsTable() {
    Pose far = Pose.at(new Vec3(0, 0, 50));
    Tag list =
        scene.mapOf(Row.statics(scene.owner(table, 0)), Row.statics(scene.owner(table, 0)).at(far));
    Catalog game = scene.writeTo(folder);
    var key = new RowKey(table, LayoutIds.STATIC_INSTANCE, 0xF0);
    InstalledLayout layout = Registry.installed().layout(key);

    assertEquals(
        List.of(
            new Space(Pose.IDENTITY, new RowKey(list, LayoutIds.PLACEMENT, 0x30)),
            new Space(far, new RowKey(list, LayoutIds.PLACEMENT, 0xC0))),
        layout.spaces(game, layout.locate(game, key)));
  }

  private Workshop open() {
    return new Workshop(scene.writeTo(folder));
  }
}
