package org.dawnsmith.rules.internal.statics;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.CullingModel;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bytes, names and numbers that Studio gives the entries of new objects. */
class AdditionRuleTest {
  private final StaticScene scene = new StaticScene();
  private final Tag mesh = scene.mesh();
  private final Tag table = scene.table(Pose.at(new Vec3(1, 0, 0)), Pose.at(new Vec3(5, 0, 0)));
  private final Tag owner = scene.owner(table, 1);
  private final Tag ids = scene.list(Row.idMap(scene.idMap(scene.idsOf(table))));
  private final Tag list = scene.list(Row.statics(owner).at(Pose.at(new Vec3(0, 100, 0))));
  private final Tag container = scene.container(ids, list);
  private final Tag bare = scene.container(ids);
  private Workshop shop;

  @BeforeEach
  void install(@TempDir Path folder) {
    scene.map(scene.bubble(container, bare));
    scene.bytes(mesh).put(0x60, new Vec3(0, 0, 2)).putFloat(0x6C, -3);
    shop = new Workshop(scene.writeTo(folder));
  }

  @Test
  void aCopyOfAMovedRowFollowsItsEntriesAndShiftsItsBoxExactly() {
    ObjectEdit copy = shop.copyStatic(table, 1, 1, Workshop.to(7, 0.5f, 0));

    CompileResult result = shop.compile(shop.moveStatic(table, 1, Workshop.to(6, 0, 0)), copy);

    List<GeneratedEntry> entries = result.generated();
    String prefix = "static/" + table + "/add/0000000000000001/";
    assertEquals(
        Stream.of("bounds", "table", "owner/" + owner, "list/" + list).map(prefix::concat).toList(),
        entries.stream().skip(4).map(GeneratedEntry::id).toList());
    assertEquals("Added static instances " + table, entries.get(5).name());
    assertEquals(
        List.of(24, 0x138, 40, 0xE0),
        entries.stream()
            .skip(4)
            .map(entry -> result.catalog().read(entry.tag()).length())
            .toList());
    assertEquals(
        new Box(new Vec3(6, -1.5f, 0), new Vec3(8, 2.5f, 3)),
        result.catalog().read(entries.get(5).tag()).box(0x80));
    assertEquals(entries.get(6).tag(), result.catalog().read(entries.get(7).tag()).tagAt(0xD8));
    assertEquals(
        List.of(ids, list, entries.get(3).tag(), entries.get(7).tag()),
        result.catalog().read(container).tags(0x28, Classes.CONTAINER_MEMBER));
    assertEquals(0xA0, result.catalog().read(container).length());
    assertEquals(5, result.tagsOf(copy).size());
  }

  @Test
  void aPlacementHasItsMeshsCubeAndIgnoresAnEditOfItsTemplateThatACopyFollows() {
    ObjectEdit raised =
        shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0x30), Workshop.to(0, 0, 9));

    CompileResult result =
        shop.compile(
            raised,
            shop.copyStatic(table, 0, 1, Workshop.to(1, 1, 1)),
            shop.place(container, mesh, 1, Workshop.to(20, 0, 0)));

    List<TagData> made =
        result.generated().stream().map(entry -> result.catalog().read(entry.tag())).toList();
    assertEquals(Pose.at(new Vec3(0, 0, 9)), made.get(3).pose(0x40));
    assertEquals(Pose.IDENTITY, made.get(7).pose(0x40));
    assertEquals(new Box(new Vec3(17, -3, -1), new Vec3(23, 3, 5)), made.get(5).box(0x80));
    assertEquals(List.of(1, mesh), List.of(made.get(5).u8(0xC0 + 0x2C), made.get(5).tagAt(0x110)));
    assertEquals(
        "static/" + container + "/place/0000000000000001/table", result.generated().get(5).id());
  }

  @Test
  void copiesOfTwoRowsWithOneNumberAreBothDrawnWithANote() {
    CompileResult result =
        shop.compile(
            shop.copyStatic(table, 0, 1, Workshop.to(0, 0, 1)),
            shop.copyStatic(table, 1, 1, Workshop.to(0, 0, 2)));

    assertEquals(4, CullingModel.draw(result.catalog()).size());
    assertEquals(
        "static/" + table + "/add/0000000000000001/row/1/bounds", result.generated().get(4).id());
    assertTrue(result.notes().getFirst().contains("same number"));
  }

  @Test
  void whatCannotBePlacedIsRefusedAloneWithItsCause() {
    ObjectEdit sound = shop.place(container, mesh, 1, Workshop.to(0, 0, 0));
    Map<ObjectEdit, String> causes =
        Map.of(
            shop.place(container, owner, 2, Workshop.to(0, 0, 0)),
            "not a static mesh",
            shop.place(bare, mesh, 1, Workshop.to(0, 0, 0)),
            "no plain static placement",
            shop.edit(sound.target().key(), Workshop.to(1, 0, 0)),
            "no pose");

    causes.forEach(
        (edit, cause) -> {
          CompileResult result = shop.compile(List.of(sound, edit), null);
          assertRefused(result::orRefuse, edit.key(), cause);
          assertEquals(4, result.generated().size());
        });
  }

  @Test
  void aPlacementJoinsAContainerThatADeltaHasGrown() {
    TagData grown =
        shop.game
            .read(container)
            .edit()
            .appendTags(0x28, Classes.CONTAINER_MEMBER, List.of(list, ids))
            .putSizeWord()
            .toData(container);

    CompileResult result =
        new Workshop(shop.game, grown)
            .compile(shop.place(container, mesh, 1, Workshop.to(0, 0, 0)));

    assertEquals(
        List.of(list, ids, result.generated().getLast().tag()),
        result.catalog().read(container).tags(0x28, Classes.CONTAINER_MEMBER));
  }
}
