package org.dawnsmith.rules.internal.collision;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.rules.Workshop.to;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.RawHavok;
import org.dawnsmith.fixtures.Solid;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.Trees;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolidObjectRuleTest {
  private static final Pose A = Pose.at(new Vec3(10, 0, 0));
  private static final Pose B = Pose.at(new Vec3(0, 20, 0));

  @TempDir Path folder;

  @Test
  void copiesAreAppendedInKeyOrderAfterTheInstalledInstances() {
    var yard = new Yard(List.of(A, B), List.of(A, B));
    Workshop shop = yard.open(folder);
    CompileResult built =
        build(
            shop,
            shop.copyStatic(yard.table, 0, 1, to(1, 2, 3)),
            shop.copyStatic(yard.table, 0, 2, to(4, 5, 6)),
            shop.edit(yard.instance(1), to(7, 8, 9)));

    assertEquals(
        List.of(A.position(), new Vec3(7, 8, 9), new Vec3(1, 2, 3), new Vec3(4, 5, 6)),
        positions(built));
  }

  @Test
  void aSharedInstanceGoesWithTheLastOfItsStatics() {
    var yard = new Yard(List.of(A, A, B), List.of(A, B), 1);
    Workshop shop = yard.open(folder);
    ObjectEdit first = shop.removeStatic(yard.table, 0);

    assertFalse(build(shop, first).changed().contains(yard.compound));
    assertEquals(
        List.of(new Vec3(1, 2, 3), B.position()),
        positions(build(shop, first, shop.moveStatic(yard.table, 1, to(1, 2, 3)))));
    CompileResult both =
        build(
            shop,
            first,
            shop.removeStatic(yard.table, 1),
            shop.copyStatic(yard.table, 0, 1, to(4, 5, 6)));
    assertEquals(List.of(B.position(), new Vec3(4, 5, 6)), positions(both));
    assertEquals(Optional.of(yard.instance(1)), both.addedAndRemoved().objectAt(yard.instance(0)));
  }

  @Test
  void theLastInstanceStaysAndMeetsNothing() {
    var yard = new Yard(List.of(A), List.of(A), 1);
    Workshop shop = yard.open(folder);

    TagData built = build(shop, shop.removeStatic(yard.table, 0)).catalog().read(yard.compound);

    int at = yard.instance(0).offset();
    assertEquals(
        shop.game
            .read(yard.compound)
            .edit()
            .put32(at + 0x38, 0x037FFC07)
            .put32(at + 0x3C, 0)
            .toData(yard.compound),
        built);
  }

  @Test
  void anInstanceThatADeltaHasAppendedIsNotAddedAgain() {
    var yard = new Yard(List.of(A), List.of(A));
    Workshop plain = yard.open(folder);
    ObjectEdit copy = plain.copyStatic(yard.table, 0, 1, to(1, 2, 3));
    var shop = new Workshop(plain.game, build(plain, copy).catalog().read(yard.compound));

    assertEquals(List.of(A.position(), new Vec3(1, 2, 3)), positions(build(shop, copy)));
  }

  @ParameterizedTest
  @CsvSource({"0x60, 1, disabled keys", "0x30, 31, cannot number 2 instances"})
  void aCompoundThatCannotGrowIsRefusedUntilCollisionStays(int field, int value, String cause) {
    var yard = new Yard(List.of(A), List.of(A));
    yard.scene.bytes(yard.compound).put8(0x140 + field, value);
    Workshop shop = yard.open(folder);
    ObjectEdit copy = shop.copyStatic(yard.table, 0, 1, to(1, 2, 3));
    Manifest manifest = Manifest.named("Test").withEdits(List.of(copy));

    assertRefused(
        () -> shop.compile(copy), cause, "dawnsmith set " + copy.key() + " --collision stays");
    CompileResult refused = shop.compile(manifest, CompilePurpose.EDITOR, null);
    assertEquals(Set.of(copy.key()), refused.stuckCollision().keySet());
    Manifest staying = manifest.withCollisionStaying(List.of(copy.key()), true);
    assertEquals(List.of(), shop.compile(staying, CompilePurpose.EDITOR, refused).problems());
    assertFalse(
        shop.compile(staying, CompilePurpose.BUILD, null)
            .orRefuse()
            .changed()
            .contains(yard.compound));
  }

  @Test
  void collisionThatWouldSpoilItsCompoundsBoxesIsRefused() {
    var yard = new Yard(List.of(A, B), List.of(A, B));
    Workshop shop = yard.open(folder);

    for (ObjectEdit far :
        List.of(
            shop.copyStatic(yard.table, 0, 1, to(1e30f, 0, 0)),
            shop.moveStatic(yard.table, 0, to(0, 0, -1e7f)),
            shop.moveStatic(yard.table, 0, to(0, 0, 0).withScale(1e8f)),
            shop.edit(yard.instance(0), to(0, 1e7f, 0)))) {
      assertRefused(() -> shop.compile(far), far.key(), "2,000 km");
    }
    assertEquals(
        List.of(new Vec3(0, 0, -1e6f), B.position()),
        positions(build(shop, shop.moveStatic(yard.table, 0, to(0, 0, -1e6f)))));
  }

  @Test
  void aPlacementAndItsCollisionThatMoveTogetherLeaveTheInstancesWhereTheyAre() {
    var yard = new Yard(List.of(A, B), List.of(A, B));
    Tag list = yard.scene.mapOf(yard.staticsRow(), yard.collisionRow());
    var shop = new Workshop(yard.scene.writeTo(folder));
    ObjectEdit statics = shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0x30), to(0, 0, 5));
    ObjectEdit body = shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0xC0), to(0, 0, 5));

    var together = new RawHavok(build(shop, statics, body).catalog().read(yard.compound));

    assertEquals(B.position(), together.place(1, Vec3.ZERO));
    assertEquals(
        List.of(new Vec3(10, 0, 5), new Vec3(0, 20, 5)),
        positions(build(shop, statics, shop.edit(yard.instance(0), to(10, 0, 5)))));
    assertRefused(
        () -> shop.compile(statics, shop.edit(yard.instance(0), to(1, 1, 1))),
        statics.key(),
        yard.instance(0),
        "place of its own");
  }

  @Test
  void aPlacementWhoseShapesADeltaHasMovedIsRefused() {
    var yard = new Yard(List.of(A), List.of(A));
    Tag list = yard.scene.mapOf(yard.staticsRow(), yard.collisionRow());
    byte[] lifted =
        CollisionWriter.convex(
            IntStream.range(0, 8)
                .mapToObj(Yard.SHAPE::corner)
                .map(new Vec3(0, 0, 5)::plus)
                .toList(),
            0);
    var shop = new Workshop(yard.scene.writeTo(folder), TagData.wrap(yard.shape, lifted));

    assertRefused(
        () -> shop.compile(shop.edit(new RowKey(list, LayoutIds.PLACEMENT, 0x30), to(0, 0, 5))),
        yard.shape,
        "move twice");
  }

  @Test
  void aTrunkThatIsAnInstanceOfASharedShapeMovesAsAWhole() {
    List<Pose> poses = List.of(Pose.IDENTITY, Pose.at(new Vec3(5, 0, 0)));
    var yard = new Yard(List.of(B), poses);
    Trees trees =
        Trees.add(
            yard.scene,
            Vec3.ZERO,
            poses.stream().map(pose -> new Pose(pose.position(), pose.rotation(), 1.25f)).toList(),
            0,
            2);
    Workshop shop =
        yard.open(
            folder,
            yard.collisionRow(),
            new StaticScene.Row(Classes.DECORATOR_PAYLOAD, trees.set(), Pose.IDENTITY));

    CompileResult built = build(shop, shop.moveTree(trees, 1, to(5, 7, 0)));

    assertFalse(built.changed().contains(yard.shape));
    assertEquals(Vec3.ZERO, positions(built).getFirst());
    assertEquals(0, positions(built).getLast().minus(new Vec3(5, 7, 0)).length(), 0.01);
  }

  private static CompileResult build(Workshop shop, ObjectEdit... edits) {
    return shop.compile(
            Manifest.named("Test").withEdits(List.of(edits)), CompilePurpose.BUILD, null)
        .orRefuse();
  }

  private static List<Vec3> positions(CompileResult built) {
    return Solid.allOf(built.catalog()).stream().map(solid -> solid.pose().position()).toList();
  }
}
