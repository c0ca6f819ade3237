package org.dawnsmith.rules.internal.collision;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.rules.Workshop.to;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.Seeded;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StaticCollisionRuleTest {
  private static final Pose A = Pose.at(new Vec3(10, 0, 0));
  private static final Pose B = Pose.at(new Vec3(0, 20, 0));

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("org.dawnsmith.rules.Seeded#seeds")
  void collisionFollowsItsStaticsAndNothingElseChanges(int seed) {
    var random = new Random(seed);
    List<Pose> rows = Seeded.poses(random, random.nextInt(1, 30), 100);
    Pose placement = Seeded.pose(random, 100);
    var body = new Pose(Seeded.point(random, 100), Quat.fromEuler(Seeded.point(random, 180)), 1);
    // In reverse, so that no row has the number of its instance by design.
    var yard =
        new Yard(
            rows,
            rows.reversed().stream().map(row -> placement.compose(row).relativeTo(body)).toList());
    Workshop shop =
        yard.open(folder, yard.staticsRow().at(placement), yard.collisionRow().at(body));
    List<Integer> moved = Seeded.subset(random, rows.size());
    List<ObjectEdit> edits =
        moved.stream()
            .map(
                row ->
                    shop.moveStatic(yard.table, row, Seeded.some(random, Seeded.pose(random, 900))))
            .toList();

    CompileResult result = shop.compile(edits, null).orRefuse();

    var after = new RawHavok(result.catalog().read(yard.compound));
    TagData before = shop.game.read(yard.compound);
    TagEditor restored =
        after.file.edit().put(after.root + 0x80, before.bytes(after.root + 0x80, 32));
    IntStream.range(0, after.count(0x70))
        .map(node -> after.rows(0x70) + 6 * node)
        .forEach(at -> restored.put(at, before.bytes(at, 3)));
    for (int i = 0; i < moved.size(); i++) {
      int instance = rows.size() - 1 - moved.get(i);
      Pose row = edits.get(i).values().over(rows.get(moved.get(i)));
      for (int corner = 0; corner < 8; corner++) {
        Vec3 point = Yard.SHAPE.corner(corner);
        assertEquals(
            0,
            placement
                .apply(row.apply(point))
                .minus(body.apply(after.place(instance, point)))
                .length(),
            3e-3);
      }
      int at = yard.instance(instance).offset();
      restored.put(at, before.bytes(at, 0x30));
      assertTrue(result.tagsOf(edits.get(i)).contains(yard.compound));
    }
    assertEquals(before, restored.toData(yard.compound));
    Map<Integer, Box> leaves = after.compoundLeaves();
    assertEquals(rows.size(), leaves.size());
    leaves.forEach(
        (instance, leaf) ->
            assertTrue(
                leaf.contains(Yard.SHAPE.mapped(point -> after.place(instance, point))),
                "leaf " + instance));
    assertEquals(after.file, shop.compile(edits.reversed(), null).catalog().read(yard.compound));
    assertEquals(Set.of(), shop.compile(List.of(), result).changed());
  }

  @Test
  void theHarborsFirstInstanceEndsWhereItsReadmeSays() {
    var shop = new Workshop(Harbor.game());

    CompileResult result =
        shop.compile(
            shop.moveStatic(new Tag(0x810B8008), 1, to(600, 0, 0)),
            shop.moveStatic(new Tag(0x810B800B), 0, to(0, 700, 0)));

    var compound = new RawHavok(result.catalog().read(new Tag(0x810B800D)));
    assertEquals(new Vec3(0, 700, 0), compound.place(0, Vec3.ZERO));
    assertTrue(compound.compoundLeaves().get(0).contains(new Vec3(1, 701, 1)));
    assertEquals(List.of(), result.notes());
  }

  @Test
  void whatDidNotChangeKeepsItsBits() {
    var nearlyA = new Pose(new Vec3(10.001f, 0, 0), new Quat(0.0005f, 0, 0, -1), 1.0005f);
    var yard = new Yard(List.of(A), List.of(nearlyA));
    Workshop shop = yard.open(folder);

    TagData after =
        shop.compile(shop.moveStatic(yard.table, 0, to(1, 2, 3))).catalog().read(yard.compound);

    assertEquals(new Vec3(1, 2, 3), after.vec3(0x1E0));
    assertEquals(0x3F000007, after.i32(0x1EC));
    assertArrayEquals(shop.game.read(yard.compound).bytes(0x1F0, 0x40), after.bytes(0x1F0, 0x40));
  }

  @Test
  void positionsAreTurnedByTheRowsQuaternionAsStored() {
    var turn = new Quat(0, 0, 0.7074f, 0.7074f);
    var far = Pose.at(new Vec3(100, 0, 0));
    var yard =
        new Yard(List.of(far), List.of(new Pose(RawHavok.turn(turn, far.position()), turn, 1)));
    Workshop shop =
        yard.open(folder, yard.staticsRow().at(new Pose(Vec3.ZERO, turn, 1)), yard.collisionRow());

    Vec3 after = position(shop.compile(shop.moveStatic(yard.table, 0, to(200, 0, 0))), yard, 0);

    assertEquals(0, after.minus(RawHavok.turn(turn, new Vec3(200, 0, 0))).length(), 1e-4);
  }

  @Test
  void everyInstanceAtTheStaticsPoseFollowsIt() {
    var yard = new Yard(List.of(A, B), List.of(A, B, A));
    Workshop shop = yard.open(folder);

    CompileResult result = shop.compile(shop.moveStatic(yard.table, 0, to(1, 2, 3)));

    assertEquals(
        List.of(new Vec3(1, 2, 3), B.position(), new Vec3(1, 2, 3)),
        IntStream.range(0, 3).mapToObj(i -> position(result, yard, i)).toList());
  }

  @Test
  void anEditedStaticsCollisionGoesWithItsMovedPlacement() {
    var yard = new Yard(List.of(A), List.of(A));
    Tag list = yard.scene.mapOf(yard.staticsRow(), yard.collisionRow());
    var shop = new Workshop(yard.scene.writeTo(folder));

    CompileResult result =
        shop.compile(
            shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0x30), to(0, 0, 5)),
            shop.moveStatic(yard.table, 0, Values.NONE.withScale(2f)));

    assertEquals(new Vec3(10, 0, 5), position(result, yard, 0));
  }

  @Test
  void aStaticWithoutCollisionLeavesTheCompoundAlone() {
    var yard = new Yard(List.of(A, B), List.of(B));
    Workshop shop = yard.open(folder);

    CompileResult result = shop.compile(shop.moveStatic(yard.table, 0, to(1, 2, 3)));

    assertFalse(result.changed().contains(yard.compound));
    assertEquals(List.of(), result.notes());
  }

  @Test
  void aScaledRowMakesNoCollision() {
    var yard = new Yard(List.of(A), List.of(A));
    Workshop shop =
        yard.open(
            folder,
            yard.staticsRow(),
            yard.collisionRow().at(new Pose(Vec3.ZERO, Quat.IDENTITY, 1.01f)));

    assertFalse(
        shop.compile(shop.moveStatic(yard.table, 0, to(1, 2, 3)))
            .changed()
            .contains(yard.compound));
    assertRefused(
        () -> shop.compile(shop.edit(yard.instance(0), to(1, 2, 3))),
        yard.instance(0),
        "nothing in its package places");
  }

  @Test
  void collisionThatAnotherPackagePlacesIsRefused() {
    var yard = new Yard(List.of(A), List.of(A));
    Tag drawn = yard.scene.list(yard.staticsRow());
    yard.scene.nextPackage();
    yard.scene.map(
        yard.scene.bubble(
            yard.scene.container(drawn),
            yard.scene.container(yard.scene.list(yard.collisionRow()))));
    var shop = new Workshop(yard.scene.writeTo(folder));

    assertMoveRefused(yard, shop, yard.instance(0), "another package", "--collision stays");
  }

  @Test
  void aDirectEditSetsOnlyItsValuesAndMustAgreeWithAStatic() {
    var yard = new Yard(List.of(A, B), List.of(A, B));
    Workshop shop = yard.open(folder);
    ObjectEdit overruled = shop.edit(yard.instance(0), to(1, 2, 3));
    ObjectEdit apart = shop.edit(yard.instance(0), to(9, 9, 9));
    ObjectEdit moved = shop.moveStatic(yard.table, 0, to(1, 2, 3));
    assertRefused(
        () -> shop.compile(apart, moved), apart.key(), "follows the edited static " + moved.key());

    CompileResult result =
        shop.compile(
            overruled,
            shop.edit(yard.instance(1), Values.NONE.withScale(-2f)),
            shop.moveStatic(yard.table, 0, to(1, 2, 3)));

    var compound = new RawHavok(result.catalog().read(yard.compound));
    assertEquals(new Vec3(1, 2, 3), position(result, yard, 0));
    assertEquals(Set.of(), result.tagsOf(overruled));
    assertEquals(List.of(), result.notes());
    assertEquals(new Vec3(-2, 18, -2), compound.place(1, new Vec3(1, 1, 1)));
    assertEquals(0x3F00000F, compound.file.i32(yard.instance(1).offset() + 0x0C));
  }

  @Test
  void staticsThatShareAnInstanceMustMoveAlike() {
    var yard = new Yard(List.of(A, A), List.of(A));
    Workshop shop = yard.open(folder);
    ObjectEdit first = shop.moveStatic(yard.table, 0, to(1, 2, 3));
    ObjectEdit apart = shop.moveStatic(yard.table, 1, to(4, 5, 6));

    assertRefused(() -> shop.compile(first), first.key(), apart.key(), "which stays", "as a group");
    assertTrue(
        shop.compile(List.of(first, apart), null).problems().stream()
            .anyMatch(problem -> problem.message().contains("moved elsewhere")));
    assertEquals(
        new Vec3(1, 2, 3),
        position(shop.compile(first, apart.withValues(first.values())), yard, 0));
  }

  @Test
  void anInstanceThatSharesOnlyThePositionIsRefused() {
    var yard = new Yard(List.of(A), List.of(new Pose(A.position(), Quat.IDENTITY, 1.01f)));

    assertMoveRefused(yard, yard.open(folder), yard.instance(0), "another rotation or scale");
  }

  @Test
  void aCompoundThatIsPlacedTwiceIsRefused() {
    var yard = new Yard(List.of(A), List.of(A));

    assertMoveRefused(
        yard,
        yard.open(folder, yard.staticsRow(), yard.collisionRow(), yard.collisionRow().at(B)),
        yard.compound,
        "placed 2 times");
  }

  @Test
  void aTableThatOnlyAnotherPackagePlacesIsRefused() {
    var yard = new Yard(List.of(A), List.of(A));
    yard.scene.list(yard.collisionRow());
    yard.scene.nextPackage();

    assertMoveRefused(yard, yard.open(folder, yard.staticsRow()), "does not place its table");
  }

  @Test
  void aRowMayNameItsTableDirectly() {
    var yard = new Yard(List.of(A), List.of(A));
    Workshop shop = yard.open(folder, Row.statics(yard.table), yard.collisionRow());

    assertEquals(
        new Vec3(1, 2, 3),
        position(shop.compile(shop.moveStatic(yard.table, 0, to(1, 2, 3))), yard, 0));
  }

  @Test
  void aPlacementTableThatCannotBeReadDoesNotPassForOneWithoutCollision() {
    var yard = new Yard(List.of(A), List.of(A));
    Tag list = yard.scene.mapOf(yard.staticsRow(), yard.collisionRow());
    Catalog game = yard.scene.writeTo(folder);
    InvocationHandler locked =
        (proxy, method, arguments) -> {
          if (method.getName().equals("read") && arguments[0].equals(list)) {
            throw Refusal.in(folder, "it is encrypted");
          }
          return method.invoke(game, arguments);
        };
    var shop =
        new Workshop(
            (Catalog)
                Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Catalog.class}, locked));

    assertRefused(
        () -> shop.compile(shop.moveStatic(yard.table, 0, to(1, 2, 3))), "it is encrypted");
  }

  @Test
  void aDeltaMayAppendInstancesButNotReplaceThem() {
    var yard = new Yard(List.of(A), List.of(A));
    Catalog game = yard.open(folder).game;
    byte[] box = game.read(yard.shape).toArray();
    byte[] appended =
        CollisionWriter.compound(
            List.of(box),
            List.of(new CollisionWriter.Placed(0, A), new CollisionWriter.Placed(0, B)));
    byte[] replaced =
        CollisionWriter.compound(List.of(box, box), List.of(new CollisionWriter.Placed(1, A)));
    var shop = new Workshop(game, TagData.wrap(yard.compound, appended));

    CompileResult result = shop.compile(shop.moveStatic(yard.table, 0, to(1, 2, 3)));

    assertEquals(
        List.of(new Vec3(1, 2, 3), B.position()),
        List.of(position(result, yard, 0), position(result, yard, 1)));
    assertMoveRefused(
        yard,
        new Workshop(game, TagData.wrap(yard.compound, replaced)),
        "byte delta of " + yard.compound,
        "revert");
  }

  @ParameterizedTest
  @CsvSource({
    "i0, i7, is missing",
    "i0, t0, material map",
    "hkpConvexVerticesShape, hkpConvexSomethingElse, is not known"
  })
  void aShapeOfUnknownSizeIsRefused(String text, String replacement, String cause) {
    var yard = new Yard(List.of(A), List.of(A));
    Tag tag = text.equals("i0") ? yard.compound : yard.shape;
    int at =
        new String(yard.scene.bytes(tag).toArray(), StandardCharsets.ISO_8859_1).lastIndexOf(text);
    yard.scene.bytes(tag).put(at, replacement.getBytes(StandardCharsets.US_ASCII));

    assertMoveRefused(yard, yard.open(folder), yard.compound, cause);
  }

  private static void assertMoveRefused(Yard yard, Workshop shop, Object... parts) {
    ObjectEdit edit = shop.moveStatic(yard.table, 0, to(1, 2, 3));
    assertEquals(edit.key(), assertRefused(() -> shop.compile(edit), parts).problem().key());
  }

  private static Vec3 position(CompileResult result, Yard yard, int instance) {
    return result.catalog().read(yard.compound).vec3(yard.instance(instance).offset());
  }

  @Test
  void damagedCollisionAtOneOfTwoPlacementsIsRefused() {
    var yard = new Yard(List.of(A), List.of(A));
    Tag cut = yard.scene.add(-1, Entry.typeInfo(26, 7), new TagEditor(12));
    Tag owner =
        yard.scene.add(
            Classes.COLLISION_OWNER,
            TagData.wrap(Tag.NONE, CollisionWriter.owner(cut, List.of(yard.shape))).edit());
    Workshop shop =
        yard.open(
            folder,
            yard.staticsRow(),
            yard.collisionRow(),
            yard.staticsRow().at(B),
            new StaticScene.Row(Classes.COLLISION_PAYLOAD, owner, B));
    ObjectEdit edit = shop.moveStatic(yard.table, 0, Workshop.to(1, 2, 3));

    assertRefused(() -> shop.compile(edit), edit.key(), cut, "cannot be read");
  }
}
