package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Identities;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.Cohort;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.junit.jupiter.api.Test;

class AdditionsTest extends HarborProject {
  private final List<RowKey> made = new ArrayList<>();

  @Test
  void aCopyIsAnOrdinaryObject() {
    perform(ObjectEdits.name(ISOLATED, "Rock"));
    perform(Additions.copy(ISOLATED, at(1, 2, 3), made::add));
    RowKey copy = made.getFirst();
    assertEquals(ISOLATED + "/AddInstance/%016X".formatted(copy.addition()), copy.toString());
    assertEquals(Optional.of(copy), RowKey.parse(copy.toString().toLowerCase(Locale.ROOT)));
    assertEquals(Optional.of("Rock_01"), manifest().nameOf(copy));

    perform(ObjectEdits.name(copy, "Boulder"));
    perform(ObjectEdits.set(copy, ObjectInfo.of(project.state(), ISOLATED).installed()));
    perform(Transforms.move("Move", Members.of(copy, CRATE), Motion.by(new Vec3(0, 0, 4))));

    Scene scene = scene();
    Pose source = scene.worldPose(scene.find(ISOLATED)[0]);
    assertEquals(
        0,
        scene
            .worldPose(scene.find(copy)[0])
            .position()
            .minus(source.position())
            .minus(new Vec3(0, 0, 4))
            .length(),
        1e-3);
    assertEquals(scene.shape(scene.find(ISOLATED)[0]), scene.shape(scene.find(copy)[0]));
    assertEquals(Map.of(Manifest.nameKey(ISOLATED), "Rock"), manifest().names());
    assertEquals("Boulder", manifest().edits().get(copy.toString()).name());
    assertRefusedAndUnchanged(
        ObjectEdits.set(copy, Values.NONE.withScale(-1f)), copy, "above zero");
    perform(Additions.remove(List.of(copy)));
    assertRefusedAndUnchanged(ObjectEdits.set(copy, at(0, 0, 0)), copy, "no such new object");
    assertRefusedAndUnchanged(
        Additions.copy(TREE, Values.NONE, made::add), TREE, "fixed number of rows");
  }

  @Test
  void anIdentityIsNeverUsedAgainAndFitsADouble() {
    perform(Additions.duplicate(List.of(STATIC, STATIC, ISOLATED), made::add));
    perform(Additions.remove(List.copyOf(made)));
    perform(Additions.duplicate(List.of(STATIC, STATIC, ISOLATED), made::add));

    assertEquals(6, made.stream().map(RowKey::addition).distinct().count());
    for (RowKey key : made) {
      assertEquals(0, key.addition() >>> 53);
      assertEquals(
          List.of(true, false),
          List.of(Identities.isDrawn(key.addition()), Identities.isDrawn(key.addition() + 1)),
          "Studio gives the next copy the number after it");
    }
  }

  @Test
  void aSceneFollowsAdditionsAndRemovalsInPlace() {
    Scene scene = scene();
    int rock = scene.find(ISOLATED)[0];
    Tag mesh = scene.shapes().get(scene.shape(rock)).tag();
    int placed = scene.size();
    assertArrayEquals(
        new int[] {placed},
        follow(
            scene,
            Additions.place(mesh, scene.container(rock).orElseThrow(), at(5, 6, 7), made::add)));
    assertArrayEquals(new int[] {placed}, scene.find(made.getFirst()));

    assertArrayEquals(
        new int[] {placed}, follow(scene, ObjectEdits.set(made.getFirst(), at(8, 6, 7))));
    assertEquals(Pose.at(new Vec3(8, 6, 7)), scene.worldPose(placed));
    assertArrayEquals(new int[] {rock}, follow(scene, Additions.remove(List.of(ISOLATED))));
    assertTrue(scene.bounds(rock).isEmpty() && scene().isRemoved(rock));
    assertArrayEquals(new int[] {rock}, follow(scene, Additions.restore(List.of(ISOLATED))));
    assertFalse(scene.bounds(rock).isEmpty());
  }

  @Test
  void aCopyCanBePickedAtOnceAndLeavesNoTraceWhenItIsDropped() {
    Scene scene = scene();
    SpatialIndex index = SpatialIndex.of(scene, NONE);
    var faraway = new Box(new Vec3(-900, -900, 800), new Vec3(900, 900, 1000));
    assertArrayEquals(new int[0], index.touching(faraway));
    int drawn = index.cohorts().stream().mapToInt(Cohort::size).sum();

    int[] copies = follow(scene, Additions.copy(ISOLATED, at(0, 0, 900), made::add));
    assertEquals(
        List.of(ObjectKind.STATIC, ObjectKind.COLLISION),
        IntStream.of(index.touching(faraway))
            .mapToObj(scene::kind)
            .sorted(Comparator.comparing(ObjectKind.COLLISION::equals))
            .toList());
    assertTrue(IntStream.of(index.touching(faraway)).anyMatch(object -> object == copies[0]));
    assertEquals(drawn + 2, index.cohorts().stream().mapToInt(Cohort::size).sum());

    assertArrayEquals(copies, follow(scene, Additions.remove(made)));
    assertArrayEquals(new int[0], index.touching(faraway));
    assertArrayEquals(new int[0], scene.find(made.getFirst()));
    assertEquals(drawn, index.cohorts().stream().mapToInt(Cohort::size).sum());
    assertTrue(scene.children(scene.parent(copies[0])).noneMatch(scene::isGone));
  }

  @Test
  void moreAdditionsThanASceneHasRoomForNeedAReload() {
    Scene scene = scene();
    int size = scene.size();
    CompileResult more =
        project
            .state()
            .tryOut(
                Additions.duplicate(
                    Collections.nCopies(scene.capacity() - size + 1, ISOLATED), made::add),
                NONE)
            .editorResult(NONE);

    assertInstanceOf(SceneChange.ReloadNeeded.class, scene.update(more, List.of()));
    assertEquals(size, scene.size());
  }

  @Test
  void aTriggersPositionChangesOnlyItsTwelveBytesAndGoesWhenItIsSetBack() {
    var random = new Random(4);
    TagData installed = game.read(TRIGGER.source());
    int at = TRIGGER.offset() + 0x40;
    for (int round = 0; round < 5; round++) {
      var position =
          new Vec3(random.nextFloat(-99, 99), random.nextFloat(-99, 99), random.nextFloat(-99, 99));
      perform(ObjectEdits.set(TRIGGER, Values.NONE.withPosition(position)));
      assertEquals(
          installed.edit().put(at, position).toData(TRIGGER.source()), compiled(TRIGGER.source()));
    }
    assertTrue(Caveats.of(manifest(), TRIGGER).getFirst().contains("Studio"));

    perform(ObjectEdits.set(TRIGGER, Values.NONE.withPosition(installed.vec3(at))));

    assertEquals(Map.of(), manifest().edits());
  }

  private Scene scene() {
    return Scene.load(project.state().editorResult(NONE), SceneSpec.ofMap(Harbor.MAP), NONE);
  }

  /** The objects that change, without the collision that follows them. */
  private int[] follow(Scene scene, Operation operation) {
    CompileResult before = project.state().editorResult(NONE);
    perform(operation);
    CompileResult after = project.state().editorResult(NONE);
    SceneChange change = scene.update(after, after.changedSince(before));
    return IntStream.of(assertInstanceOf(SceneChange.Touched.class, change).objects())
        .filter(object -> scene.kind(object) != ObjectKind.COLLISION)
        .toArray();
  }
}
