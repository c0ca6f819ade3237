package org.dawnsmith.scene.internal.world;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.HandTags.Row;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.Poses;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.junit.jupiter.api.Test;

class MapWalkTest {
  private final HandTags tags = new HandTags();
  private final Tag marker = tags.table(Row.marker(Poses.at(1, 2, 3)));

  @Test
  void aStaticIsPlacedByItsOwnerButALightIsNot() {
    var owner = new Pose(new Vec3(10, 0, 0), Quat.fromEuler(new Vec3(0, 0, 90)), 2);
    Tag lights = new Tag(0x810B8013);
    Scene scene =
        tags.loadTables(
            tags.table(
                tags.statics(tags.instances(tags.square(), List.of(Poses.at(3, 0, 1))), owner),
                Row.holding(0x80806F5A, lights, owner)));

    assertEquals(0, scene.parent(2));
    assertEquals(owner, scene.ownerPose(2));
    Poses.assertNear(new Box(new Vec3(8, 4, 2), new Vec3(12, 8, 2)), scene.bounds(2));
    assertEquals(scene.bounds(2), scene.extent(0));
    assertEquals(tags.catalog().read(lights).pose(0x1E0), scene.worldPose(3));
    assertEquals(
        List.of(false, true, false, true),
        IntStream.range(0, 4).mapToObj(scene::isMarker).toList());
  }

  @Test
  void aSharedTableIsReadOncePerBubble() {
    Tag twice = tags.bubble("a", tags.container(0, marker, marker), tags.container(0, marker));
    Scene scene =
        tags.load(
            SceneSpec.ofMap(
                tags.map(Tag.NONE, twice, tags.bubble("b", tags.container(0, marker)))));

    assertArrayEquals(new int[] {0, 1}, scene.find(new RowKey(marker, "Placement", 0x30)));
    assertEquals(new Scope(1, Scope.MAP), scene.scope(1));
  }

  @Test
  void aKeyedReferenceResolvesOrIsReported() {
    tags.name(tags.bubble("a", tags.container(0, marker)), null, 77L);
    Tag map =
        tags.change(
            tags.map(Tag.NONE, Tag.NONE, Tag.NONE),
            bytes -> bytes.put64(0x48, 0xABCL).put64(0x58, 77));
    Scene scene = tags.load(SceneSpec.ofMap(map));

    assertEquals(1, scene.scope(0).bubble());
    assertProblem(scene, map, "0000000000000ABC");
  }

  @Test
  void aBrokenChildDoesNotHideItsSiblings() {
    Tag broken =
        tags.change(tags.table(Row.marker(Pose.IDENTITY)), bytes -> bytes.put64(8, 1L << 40));
    Tag missing = tags.fresh();
    Scene scene = tags.loadTables(broken, missing, marker);

    assertEquals(1, scene.size());
    assertEquals(2, scene.problems().size());
    assertProblem(scene, broken, "does not fit");
    assertProblem(scene, missing, "not in the game");
  }

  @Test
  void anObjectWithoutItsMeshOrPayloadIsAMarker() {
    Tag mesh = tags.fresh();
    Tag owner = tags.fresh();
    Scene scene =
        tags.loadTables(
            tags.table(
                tags.statics(tags.instances(mesh, List.of(Poses.at(5, 0, 0))), Pose.IDENTITY),
                Row.holding(0x808071B3, owner, Pose.IDENTITY)));

    assertTrue(scene.isMarker(1));
    assertEquals(
        new Box(new Vec3(4.5f, -0.5f, -0.5f), new Vec3(5.5f, 0.5f, 0.5f)), scene.bounds(2));
    assertProblem(scene, mesh, "not in the game");
    assertProblem(scene, owner, "not in the game");
  }

  @Test
  void aRowWhoseEntityIsMissingIsAnEditableMarker() {
    Tag entity = tags.fresh();
    Scene scene = tags.loadTables(tags.table(new Row(Pose.IDENTITY, entity, 0, Tag.NONE)));

    assertTrue(scene.isMarker(0) && scene.key(0).isPresent());
    assertProblem(scene, entity, "not in the game");
  }

  @Test
  void cyclesEndAndDepthIsLimited() {
    Tag loop = tags.container(0, marker, marker);
    tags.change(loop, bytes -> bytes.put(bytes.length() - 4, loop));
    Tag deep =
        Stream.iterate(tags.table(Row.marker(Pose.IDENTITY)), inner -> tags.container(0, inner))
            .skip(30)
            .findFirst()
            .orElseThrow();
    Scene scene = tags.loadTables(loop, deep);

    assertEquals(1, scene.size());
    assertProblem(scene, "24 deep");
  }

  @Test
  void aProbesRowAndTerrainHaveNoKey() {
    Scene scene =
        tags.loadTables(
            tags.table(
                Row.holding(0x80806B7F, Tag.NONE, Pose.IDENTITY),
                Row.holding(0x8080714B, tags.fresh(), Pose.IDENTITY)));

    assertEquals(Optional.empty(), scene.key(0));
    assertEquals(Scene.NONE, scene.editable(0));
    assertEquals(ObjectKind.TERRAIN, scene.kind(2));
    assertEquals(1, scene.editable(2));
  }

  @Test
  void anEntitysTriggersAreChildrenOfItsRow() {
    var entity = new TagEditor(0xA0);
    entity.put32(entity.appendArray(0x10, 0x80809C04, 1, 12).start(), 0x810B8029);
    Scene scene =
        tags.loadTables(
            tags.table(
                new Row(
                    Poses.at(50, 0, 0),
                    tags.name(tags.add(0x80809C0F, entity), "gate"),
                    0,
                    Tag.NONE)));

    assertEquals("gate", scene.labels().object(0));
    assertArrayEquals(
        scene.children(0).toArray(),
        scene.find(RowKey.parse("810B8029/TriggerVolume/A80").orElseThrow()));
    assertEquals(Vec3.ZERO, scene.worldPose(1).position());
  }

  @Test
  void aNameHashIsShownAsTheOneTextThatHasIt() {
    // Two words with the same FNV-1 hash.
    assertEquals(References.nameHash("creamwove"), References.nameHash("quists"));
    Tag table =
        tags.change(
            tags.table(Row.marker(Pose.IDENTITY), Row.marker(Pose.IDENTITY)),
            bytes -> {
              bytes
                  .put32(0x30 + 0x64, References.nameHash("crane"))
                  .put32(0xC0 + 0x64, References.nameHash("quists"));
              HandTags.appendStrings(bytes, "quists\0Crane\0creamwove");
            });
    SceneLabels labels = tags.loadTables(table).labels();

    assertEquals("Crane", labels.object(0));
    assertEquals("%08X".formatted(References.nameHash("quists")), labels.object(1));
  }

  static void assertProblem(Scene scene, Object... parts) {
    assertTrue(
        scene.problems().stream()
            .anyMatch(
                problem ->
                    Stream.of(parts).allMatch(part -> problem.message().contains(part.toString()))),
        () -> scene.problems().toString());
  }
}
