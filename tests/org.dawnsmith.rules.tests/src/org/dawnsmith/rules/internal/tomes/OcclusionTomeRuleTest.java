package org.dawnsmith.rules.internal.tomes;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.rules.Workshop.to;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Damage;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.TomeReader;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.rules.CullingModel;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OcclusionTomeRuleTest {
  private static final int TOME_TYPE = Entry.typeInfo(24, 0);
  private static final Pose WALL = Pose.at(new Vec3(5, 8, 8));

  private final StaticScene scene = new StaticScene();
  private final Solids solids = new Solids(scene);
  private final Tag wallMesh = solids.block(new Vec3(1.8f, 17.8f, 17.8f));
  private final Tag fine = tome(1);
  private final Tag coarse = tome(2);

  @TempDir Path folder;

  /** A wall at x = 4..6 across a box of 32 by 16 by 16 metres. */
  private Tag tome(float voxel) {
    byte[] bytes =
        new TomeBaker(new Box(Vec3.ZERO, new Vec3(32, 16, 16)), 16, voxel)
            .solid(new Box(new Vec3(4, 0, 0), new Vec3(6, 16, 16)))
            .bake();
    return scene.add(-1, TOME_TYPE, new TagEditor(bytes.length).put(0, bytes));
  }

  private Tag table(Tag mesh, Pose... poses) {
    return scene.table(List.of(mesh), List.of(poses));
  }

  private Row statics(Tag table) {
    return Row.statics(scene.owner(table, 0));
  }

  private Row idMap() {
    return Row.idMap(scene.idMap(List.of(), fine, coarse));
  }

  private Workshop shop(TagData... deltas) {
    return new Workshop(scene.writeTo(folder), deltas);
  }

  private static CompileResult build(Workshop shop, ObjectEdit... edits) {
    return shop.compile(
            Manifest.named("Test").withEdits(List.of(edits)), CompilePurpose.BUILD, null)
        .orRefuse();
  }

  /** The whole metres along x at which a tome has no cell, at a height. */
  private static List<Integer> solidAt(CompileResult result, Tag tag, float z) {
    Tome tome = TomeReader.read(result.catalog().read(tag));
    return IntStream.range(0, 32)
        .filter(x -> tome.cellAt(new Vec3(x + 0.5f, 8.5f, z)).isEmpty())
        .boxed()
        .toList();
  }

  @Test
  void aBuildMovesTheWallInBothTomesAndAnEditorCompileInNeither() {
    Tag table = table(wallMesh, WALL);
    scene.mapOf(
        Row.statics(scene.owner(table, 1)),
        Row.idMap(scene.idMap(scene.idsOf(table), fine, coarse)));
    Workshop shop = shop();
    ObjectEdit edit = shop.moveStatic(table, 0, to(21, 8, 8));

    CompileResult built = build(shop, edit);

    assertEquals(List.of(20, 21), solidAt(built, fine, 8));
    assertEquals(List.of(20, 21), solidAt(built, coarse, 8));
    assertEquals(List.of(), built.notes());
    assertTrue(built.tagsOf(edit).containsAll(List.of(fine, coarse)));
    assertTrue(Collections.disjoint(shop.compile(edit).written(), List.of(fine, coarse)));
  }

  @Test
  void aRemovedWallIsOpenedAndNeitherItsMoveNorACopyClosesAnything() {
    Tag table = table(wallMesh, WALL);
    scene.mapOf(
        Row.statics(scene.owner(table, 1)),
        Row.idMap(scene.idMap(scene.idsOf(table), fine, coarse)));
    Workshop shop = shop();
    ObjectEdit removal = shop.removeStatic(table, 0);

    CompileResult alone = build(shop, removal);
    CompileResult moved =
        build(
            shop,
            removal,
            shop.moveStatic(table, 0, to(21, 8, 8)),
            shop.copyStatic(table, 0, 1, to(13, 8, 8)));

    assertEquals(List.of(), solidAt(alone, fine, 8));
    assertTrue(alone.tagsOf(removal).containsAll(List.of(fine, coarse)));
    assertEquals(alone.catalog().read(fine), moved.catalog().read(fine));
    assertEquals(List.of(), moved.notes());
  }

  @Test
  void aMovedPlacementTakesItsOccludersAlongUnlessItsCollisionStays() {
    Tag table = table(wallMesh, WALL);
    Tag list =
        scene.mapOf(
            Row.statics(scene.owner(table, 1)),
            Row.idMap(scene.idMap(scene.idsOf(table), fine, coarse)));
    Workshop shop = shop();
    ObjectEdit moved = shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0x30), to(16, 0, 0));

    CompileResult built = build(shop, moved);

    assertEquals(List.of(20, 21), solidAt(built, fine, 8));
    List<CullingModel.Drawn> drawn = CullingModel.draw(built.catalog());
    assertEquals(1, drawn.size());
    assertEquals(CullingModel.Culling.TABLE_BOX, drawn.getFirst().culling());
    assertEquals(
        new Vec3(21, 8, 8), drawn.getFirst().placement().apply(drawn.getFirst().pose().position()));
    Manifest staying =
        Manifest.named("Test")
            .withEdits(List.of(moved))
            .withCollisionStaying(List.of(moved.key()), true);
    assertEquals(
        List.of(list), List.copyOf(shop.compile(staying, CompilePurpose.BUILD, null).changed()));
  }

  @Test
  void posesAreThoseOfTheWorldAndAMovedPlacementCounts() {
    Tag table = table(wallMesh, Pose.at(new Vec3(-95, 8, 8)));
    Tag list = scene.mapOf(statics(table).at(Pose.at(new Vec3(100, 0, 0))), idMap());
    Workshop shop = shop();

    CompileResult built =
        build(
            shop,
            shop.moveStatic(table, 0, to(-89, 8, 8)),
            shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0x30), to(102, 0, 0)));

    assertEquals(List.of(12, 13), solidAt(built, fine, 8));
  }

  @Test
  void staticsAndTerrainThatStayKeepTheirVoxels() {
    Tag table = table(wallMesh, WALL);
    Tag pillar = table(solids.block(new Vec3(0.8f, 3, 3)), Pose.at(new Vec3(5.5f, 8, 8)));
    Tag ground = solids.terrain(2.5f);
    Tag terrainList = scene.list(new Row(Classes.TERRAIN_PAYLOAD, Tag.NONE, Pose.IDENTITY));
    TagEditor bytes = scene.bytes(terrainList);
    bytes.put(bytes.append(8, 8), ground).putSizeWord();
    scene.map(
        scene.bubble(
            scene.container(scene.list(statics(table), statics(pillar), idMap()), terrainList)));
    Workshop shop = shop();

    CompileResult built = build(shop, shop.moveStatic(table, 0, to(21, 8, 8)));

    assertEquals(List.of(5, 20, 21), solidAt(built, fine, 8.5f));
    assertEquals(List.of(4, 5, 20, 21), solidAt(built, fine, 2.5f));
    assertEquals(List.of(20, 21), solidAt(built, fine, 13.5f));
  }

  @Test
  void aTomeOfTwoBubblesGetsTheMovesOfBothInAnyOrder() {
    Tag half = solids.block(new Vec3(1.8f, 17.8f, 7.8f));
    Tag lower = table(half, Pose.at(new Vec3(5, 8, 4)));
    Tag upper = table(half, Pose.at(new Vec3(5, 8, 12)));
    scene.map(
        scene.bubble(scene.container(scene.list(statics(lower), idMap()))),
        scene.bubble(scene.container(scene.list(statics(upper), idMap()))));
    Workshop shop = shop();
    ObjectEdit first = shop.moveStatic(lower, 0, to(11, 8, 4));
    ObjectEdit second = shop.moveStatic(upper, 0, to(21, 8, 12));

    CompileResult built = build(shop, first, second);

    assertEquals(List.of(10, 11), solidAt(built, fine, 4));
    assertEquals(List.of(20, 21), solidAt(built, fine, 12));
    assertEquals(built.catalog().read(fine), build(shop, second, first).catalog().read(fine));
  }

  @Test
  void aRowThatStaysOrDrawsNoStaticMeshChangesNoTome() {
    Tag still = table(wallMesh, WALL);
    Tag meshless = table(scene.config, WALL);
    scene.mapOf(statics(still), statics(meshless), idMap());
    Workshop shop = shop();

    CompileResult built =
        build(
            shop,
            shop.moveStatic(still, 0, to(5, 8, 8)),
            shop.moveStatic(meshless, 0, to(21, 8, 8)));

    assertTrue(Collections.disjoint(built.written(), List.of(fine, coarse)));
    assertEquals(List.of(), built.notes());
  }

  @Test
  void aMissingTomeIsPassedOver() {
    Tag table = table(wallMesh, WALL);
    scene.mapOf(statics(table), Row.idMap(scene.idMap(List.of(), fine, Tag.of(0x7FF, 1))));
    Workshop shop = shop();

    CompileResult built = build(shop, shop.moveStatic(table, 0, to(21, 8, 8)));

    assertEquals(List.of(20, 21), solidAt(built, fine, 8));
    assertEquals(List.of(), built.notes());
  }

  @ParameterizedTest
  @CsvSource({"0, of another format", "0x10, differs here from the known layout"})
  void aTomeThatDoesNotDecodeIsRefused(int offset, String cause) {
    Tag table = table(wallMesh, WALL);
    scene.bytes(fine).put32(offset, 1);
    scene.mapOf(statics(table), idMap());
    Workshop shop = shop();
    ObjectEdit edit = shop.moveStatic(table, 0, to(21, 8, 8));

    assertRefused(() -> build(shop, edit), edit.key(), fine, cause);
  }

  @ParameterizedTest
  @EnumSource(names = {"EMPTIED", "CUT", "CUT_ANYWHERE", "GARBLED"})
  void damageOnTheWayToATomeStopsOnlyTheEditsThatNeedIt(Damage damage) {
    var tables = new ArrayList<Tag>();
    var ways = new ArrayList<List<Tag>>();
    var bubbles = new ArrayList<Tag>();
    for (Tag tome : List.of(fine, coarse)) {
      Tag table = table(wallMesh, WALL);
      Row statics = statics(table);
      Row ids = Row.idMap(scene.idMap(List.of(), tome));
      Tag list = scene.list(statics);
      Tag idList = scene.list(ids);
      Tag container = scene.container(list);
      Tag idContainer = scene.container(idList);
      Tag bubble = scene.bubble(container, idContainer);
      Tag containers = scene.data(bubble).tagAt(8);
      tables.add(table);
      bubbles.add(bubble);
      ways.add(
          List.of(
              statics.target(),
              list,
              container,
              containers,
              bubble,
              idContainer,
              idList,
              ids.target(),
              tome));
    }
    Tag map = scene.map(bubbles.toArray(Tag[]::new));
    Catalog game = scene.writeTo(folder);
    var random = new Random(1);

    for (Tag tag : ways.getFirst()) {
      var shop = new Workshop(damage.doneTo(game, tag, random));
      ObjectEdit near = shop.moveStatic(tables.getFirst(), 0, to(21, 8, 8));
      ObjectEdit far = shop.moveStatic(tables.getLast(), 0, to(21, 8, 8));
      CompileResult built =
          shop.compile(
              Manifest.named("Test").withEdits(List.of(near, far)), CompilePurpose.BUILD, null);

      if (built.problems().isEmpty()) {
        // A bubble that is cut may still name its containers.
        assertEquals(List.of(20, 21), solidAt(built, fine, 8), tag::toString);
      } else {
        assertEquals(List.of(near.key()), built.problems().stream().map(Problem::key).toList());
        assertRefused(built::orRefuse, tag);
      }
      assertEquals(List.of(20, 21), solidAt(built, coarse, 8));
    }
    var shop = new Workshop(damage.doneTo(game, map, random));
    assertRefused(() -> build(shop, shop.moveStatic(tables.getFirst(), 0, to(21, 8, 8))), map);
  }

  @Test
  void aMeshThatDoesNotDecodeIsRefusedOnlyIfItIsMoved() {
    Tag table = table(wallMesh, WALL);
    Tag mesh = scene.mesh();
    Tag broken = table(mesh, WALL);
    scene.mapOf(statics(table), statics(broken), idMap());
    Workshop shop = shop();
    ObjectEdit sound = shop.moveStatic(table, 0, to(11, 8, 8));
    ObjectEdit edit = shop.moveStatic(broken, 0, to(11, 8, 8));

    assertTrue(build(shop, sound).written().contains(fine));
    assertRefused(() -> build(shop, sound, edit), edit.key(), mesh, "is not in the game");
  }

  @Test
  void aTomeThatTheProjectAddedGetsANote() {
    Tag table = table(wallMesh, WALL);
    Tag added = Tag.of(0x7FF, 0);
    scene.mapOf(statics(table), Row.idMap(scene.idMap(List.of(), added)));
    TagData data = scene.bytes(fine).toData(added);
    var shop =
        new Workshop(
            scene.writeTo(folder),
            List.of(
                new OverlayCatalog.Item(
                    new Entry(added, -1, TOME_TYPE, data.length(), Entry.Origin.ADDED), data)));

    CompileResult built = build(shop, shop.moveStatic(table, 0, to(21, 8, 8)));

    assertEquals(data, built.catalog().read(added));
    assertEquals(1, built.notes().size());
    assertTrue(
        built.notes().getFirst().contains(added + " was left unchanged: the project added it"));
  }

  @Test
  void aPlacementThatAByteChangeTookAwayIsRefused() {
    Tag table = table(wallMesh, WALL);
    Tag list = scene.mapOf(statics(table), idMap());
    Workshop shop =
        shop(scene.data(list).edit().put64(0x30 + PlacementRow.PAYLOAD, 0).toData(list));
    ObjectEdit edit = shop.moveStatic(table, 0, to(21, 8, 8));

    assertRefused(() -> build(shop, edit), edit.key(), list, "no longer places it");
  }
}
