package org.dawnsmith.scene.internal.world.contents;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.HandTags.Row;
import org.dawnsmith.scene.Poses;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;

class SceneUpdateTest {
  private final HandTags tags = new HandTags();
  private final Tag mesh = tags.square();
  private final Tag instances = tags.instances(mesh, List.of(Poses.at(0, 0, 0), Poses.at(5, 0, 0)));

  /** Objects 0 and 1 place the statics 3 and 4, and 5 and 6; object 2 is a marker. */
  private final Tag table =
      tags.table(
          tags.statics(instances, Poses.at(0, 10, 0)),
          tags.statics(instances, Poses.at(0, 20, 0)),
          Row.marker(Pose.IDENTITY));

  private final Tag container = tags.container(0, table);
  private final Scene scene =
      tags.load(SceneSpec.ofMap(tags.map(Tag.NONE, tags.bubble("quay", container))));

  @Test
  void anEditMovesEveryCopyOfItsRowAndAnUndoMovesThemBack() {
    Catalog original = scene.catalog();

    assertTouches(update(instances, bytes -> bytes.putFloat(0xF0 + 0x18, 7)), 4, 6);
    assertEquals(new Vec3(5, 20, 7), scene.bounds(6).center());
    assertTouches(scene.update(original, List.of(instances, table, container)), 4, 6);
    assertEquals(new Vec3(5, 20, 0), scene.bounds(6).center());
  }

  @Test
  void followingOneRowOfALargeTableAllocatesLessThanAByteForEachRow() {
    int rows = 30_000;
    Tag large = tags.instances(mesh, Collections.nCopies(rows, Pose.IDENTITY));
    Tag holder = tags.container(0, tags.table(tags.statics(large, Pose.IDENTITY)));
    Scene full = tags.load(SceneSpec.ofMap(tags.map(Tag.NONE, tags.bubble("town", holder))));
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = 0;
    // The first round loads classes.
    for (int height : new int[] {1, 2}) {
      tags.change(large, bytes -> bytes.putFloat(0xF0 + 0x18, height));
      Catalog after = tags.catalog();
      allocated = -threads.getCurrentThreadAllocatedBytes();
      SceneChange change = full.update(after, List.of(large));
      allocated += threads.getCurrentThreadAllocatedBytes();
      assertTouches(change, 2);
    }
    assertTrue(allocated < rows, allocated + " bytes");
  }

  @Test
  void aSnapshotStaysAsSavedWhileTheSceneIsEditedAndPreviewed() {
    Scene loaded = scene.snapshot();
    update(instances, bytes -> bytes.putFloat(0xF0 + 0x18, 7));
    scene.preview(Map.of(scene.key(1).orElseThrow(), Poses.at(500, 0, 0)));
    Scene raised = scene.snapshot();
    update(instances, bytes -> bytes.putFloat(0xF0 + 0x18, 9));
    assertEquals(
        List.of(new Vec3(5, 20, 0), new Vec3(5, 20, 7), new Vec3(505, 0, 9)),
        List.of(loaded.bounds(6).center(), raised.bounds(6).center(), scene.bounds(6).center()));
    assertArrayEquals(new int[] {4, 6}, raised.find(scene.key(6).orElseThrow()));
    assertThrows(IllegalStateException.class, () -> raised.preview(Map.of()));
  }

  @Test
  void childrenFollowTheirOwner() {
    assertTouches(update(table, bytes -> bytes.putFloat(0x30 + 0x20, 100)), 0, 3, 4);
    assertEquals(new Vec3(105, 10, 0), scene.matrices().position(4));
  }

  @Test
  void generatedTablesAreNeitherShownNorACauseToReload() {
    Tag generated =
        tags.put(
            new Entry(tags.fresh(), 0x808099D6, 0, 0, Entry.Origin.GENERATED),
            tags.catalog().read(table).edit(),
            null);

    assertTouches(
        update(container, bytes -> bytes.appendTags(0x28, 0x80808BB0, List.of(table, generated))));
    assertEquals(scene.size(), tags.load(scene.spec()).size());
  }

  @Test
  void aChangedMeshTouchesItsObjects() {
    scene.bounds(3);

    var change = (SceneChange.Touched) update(mesh, bytes -> bytes.putFloat(0x6C, 3));

    assertTouches(change, 3, 4, 5, 6);
    assertArrayEquals(new int[] {scene.shape(3)}, change.shapes());
    assertEquals(new Vec3(6, 6, 0), scene.bounds(3).size());
  }

  @Test
  void anotherMemberNeedsAReload() {
    assertInstanceOf(
        SceneChange.ReloadNeeded.class,
        update(container, bytes -> bytes.appendTags(0x28, 0x80808BB0, List.of())));
  }

  @Test
  void anotherPayloadNeedsAReloadAndLeavesTheSceneAlone() {
    Catalog original = scene.catalog();

    SceneChange change =
        update(
            table,
            bytes -> bytes.putFloat(0x30 + 0x20, 100).put(bytes.length() - 0x10, tags.fresh()));

    assertInstanceOf(SceneChange.ReloadNeeded.class, change);
    assertEquals(Poses.at(0, 10, 0), scene.pose(0));
    assertSame(original, scene.catalog());
  }

  @Test
  void aPreviewMovesTheObjectAndItsIndexEntryUntilItEnds() {
    SpatialIndex index = SpatialIndex.of(scene, new NullProgressMonitor());
    var faraway = new Box(new Vec3(490, -10, -10), new Vec3(510, 10, 10));

    assertTouches(scene.preview(Map.of(scene.key(1).orElseThrow(), Poses.at(500, 0, 0))), 1, 5, 6);
    assertArrayEquals(new int[] {5, 6}, index.touching(faraway));
    assertTouches(scene.endPreview(), 1, 5, 6);
    assertArrayEquals(new int[0], index.touching(faraway));
  }

  @Test
  void aTriggersBoundsCanBePreviewedAndEdited() {
    Scene harbor = tags.load(SceneSpec.ofMission(Harbor.MAP, Harbor.MISSION));
    RowKey key = RowKey.parse("810B8029/TriggerVolume/A80").orElseThrow();
    int trigger = harbor.find(key)[0];
    Box wide = harbor.bounds(trigger).grownBy(10);

    assertTouches(harbor.previewVolume(key, wide.grownBy(1)), trigger);
    Poses.assertNear(wide.grownBy(1), harbor.bounds(trigger));
    harbor.endPreview();
    tags.change(key.source(), bytes -> bytes.put(0xA80 + 0xB0, wide));
    assertTouches(harbor.update(tags.catalog(), List.of(key.source())), trigger);
    Poses.assertNear(wide, harbor.bounds(trigger));
  }

  @Property(tries = 40, seed = "11")
  void followingEditsGivesWhatLoadingGives(@ForAll long seed) {
    var random = new Random(seed);
    var edited = new HandTags();
    Scene followed = edited.load(SceneSpec.ofMission(Harbor.MAP, Harbor.MISSION));
    for (int step = 0; step < 10; step++) {
      RowKey key = followed.key(random.nextInt(followed.size())).orElseThrow();
      edited.change(key.source(), bytes -> move(key, bytes, Poses.point(random, 100)));
      Scene before = Scene.load(followed.catalog(), followed.spec(), new NullProgressMonitor());
      Scene after = edited.load(followed.spec());

      SceneChange change = followed.update(edited.catalog(), List.of(key.source()));

      assertTouches(
          change,
          IntStream.range(0, after.size())
              .filter(object -> !before.worldPose(object).equals(after.worldPose(object)))
              .toArray());
      IntStream.range(0, after.size())
          .forEach(object -> assertEquals(after.bounds(object), followed.bounds(object)));
    }
  }

  private static void move(RowKey key, TagEditor bytes, Vec3 to) {
    switch (key.layout()) {
      case "DecoratorInstance" -> bytes.put16(key.offset(), (int) (to.x() * 300));
      case "CollisionInstance" -> bytes.put(key.offset(), to);
      case "TriggerVolume" -> bytes.put(key.offset() + 0x40, to);
      case "Placement", "SlotPlacement" -> bytes.put(key.offset() + 0x20, to);
      default -> bytes.put(key.offset() + 0x10, to);
    }
  }

  private SceneChange update(Tag tag, Consumer<TagEditor> change) {
    tags.change(tag, change);
    return scene.update(tags.catalog(), List.of(tag));
  }

  private static void assertTouches(SceneChange change, int... objects) {
    assertArrayEquals(objects, assertInstanceOf(SceneChange.Touched.class, change).objects());
  }
}
