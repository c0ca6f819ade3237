package org.dawnsmith.live.internal.mirror;

import static org.dawnsmith.live.Placements.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.internal.mirror.LiveObject.Origin;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MirrorTest {
  private static final Tag TABLE = new Tag(0x810B8006);
  private static final int SEEN = PLACED | HAS_POSE | HAS_SCALE;

  private final Placements rows = new Placements();
  private Scene scene;
  private Puppets puppets;
  private Mirror mirror;

  @BeforeEach
  void start() {
    load(Harbor.game());
  }

  @Test
  void aPoseIsShownOnlyBeyondACentimetreOrAThousandth() {
    Pose first = authored(0);
    add(0, SEEN, moved(first, 0.009f));
    add(1, SEEN, moved(authored(1), 0.011f));
    add(
        2,
        SEEN,
        new Pose(
            authored(2).position(),
            Quat.aboutAxis(new Vec3(0, 0, 1), 0.2).times(authored(2).rotation()),
            1));
    add(3, SEEN, new Pose(authored(3).position(), authored(3).rotation(), 1.5f));
    mirror.follow(rows);

    assertEquals(List.of(1, 2, 3), replaced());
    assertEquals(Optional.of(first), mirror.find(object(0)).orElseThrow().pose());
    assertEquals(1.5f, mirror.find(object(3)).orElseThrow().pose().orElseThrow().scale());
    assertEquals(Optional.of(key(1)), mirror.find(new ObjectId(1, 1)).orElseThrow().key());
    assertEquals(Optional.empty(), mirror.find(new ObjectId(1, 2)));
    assertEquals(
        new PlacementRow(Harbor.game().read(TABLE), key(3).offset()).pose(), scene.pose(object(3)));

    scene.preview(Map.of(key(1), moved(authored(1), 0.011f)));
    mirror.followScene();
    assertEquals(List.of(2, 3), replaced());
  }

  @Test
  void onlyAnExhaustiveSnapshotHidesWhatIsAbsent() {
    for (boolean exhaustive : List.of(true, false)) {
      rows.reset(exhaustive);
      add(0, PLACED | HAS_POSE, new Pose(authored(0).position(), authored(0).rotation(), 9));
      add(1, HAS_POSE, authored(1));
      add(2, PLACED, Pose.IDENTITY);
      mirror.follow(rows);

      assertEquals(
          exhaustive ? List.of(key(1), key(3)) : List.of(key(1)),
          mirror.hidden().stream().filter(key -> key.source().equals(TABLE)).toList());
      assertEquals(exhaustive ? List.of(1, 3) : List.of(1), replaced());
      assertEquals(
          List.of(false, true, false), mirror.objects().map(LiveObject::isMarker).toList());
    }
  }

  @Test
  void theRowsAfterOneThatAModRemovesAreFoundByTheirIdentities() {
    rows.reset(true);
    for (int entry = 1; entry < 4; entry++) {
      add(entry - 1, SEEN, authored(entry));
      rows.setIdentity(entry - 1, Harbor.game().read(TABLE).i64(key(entry).offset() + 0x70));
    }
    mirror.follow(rows);

    assertEquals(List.of(0), replaced());
    assertEquals(
        List.of(key(1), key(2), key(3)),
        mirror.objects().map(object -> object.key().orElseThrow()).toList());
  }

  @Test
  void theRowsAfterARemovedOneAreFoundWithoutIdentitiesToo() {
    for (int dropped = 0; dropped < 4; dropped++) {
      start();
      rows.reset(true);
      var expected = new ArrayList<RowKey>();
      for (int entry = 0; entry < 4; entry++) {
        if (entry != dropped) {
          // The last is displaced, if a row before it shows that one was dropped.
          boolean isDisplaced = entry == 3 && dropped < 2;
          add(expected.size(), SEEN, moved(authored(entry), isDisplaced ? 5 : 0));
          expected.add(key(entry));
        }
      }
      mirror.follow(rows);

      assertEquals(expected, mirror.objects().map(object -> object.key().orElseThrow()).toList());
      assertEquals(dropped < 2 ? List.of(dropped, 3) : List.of(dropped), replaced());
    }
  }

  @Test
  void severalRowsForOneTupleMoveAndHideNothing() {
    rows.reset(true);
    add(0, SEEN, Pose.IDENTITY);
    add(0, HAS_POSE, Pose.IDENTITY);
    add(99, SEEN, Pose.IDENTITY);
    mirror.follow(rows);

    assertEquals(List.of(1, 2, 3), replaced());
    assertEquals(
        Set.of(Origin.UNMATCHED),
        mirror.objects().map(LiveObject::origin).collect(Collectors.toSet()));
  }

  @Test
  void copiesMoveTogetherUnlessTheyHaveNoIdentity() {
    Catalog game = Harbor.game();
    TagData root = game.read(Harbor.MAP);
    Rows bubbles = root.array(0x10, 16);
    byte[] references = root.bytes(bubbles.start(), 16 * bubbles.count());
    TagEditor twice = root.edit();
    int start = twice.appendArray(0x10, 0x80807D53, 2 * bubbles.count(), 16).start();
    twice.put(start, references).put(start + references.length, references);
    TagEditor table = game.read(TABLE).edit().put64(key(1).offset() + 0x70, -1);
    load(
        new OverlayCatalog(
            game,
            List.of(
                new OverlayCatalog.Item(game.entry(Harbor.MAP), twice.toData(Harbor.MAP)),
                new OverlayCatalog.Item(game.entry(TABLE), table.toData(TABLE)))));
    add(0, SEEN, Pose.IDENTITY);
    add(1, SEEN, Pose.IDENTITY);
    mirror.follow(rows);

    assertTrue(scene.find(key(0)).length > 1);
    assertTrue(IntStream.of(scene.find(key(0))).allMatch(mirror::replaces));
    assertTrue(IntStream.of(scene.find(key(1))).noneMatch(mirror::replaces));
  }

  @Test
  void spawnedObjectsKeepWithinTheLimits() {
    spawn(1000, HAS_POSE);
    IntStream.range(0, 2100).forEach(i -> spawn(i % 300, SEEN));
    mirror.follow(rows);

    assertEquals(2048, mirror.objects().count());
    assertEquals(
        255,
        mirror
            .objects()
            .filter(object -> !object.isMarker())
            .map(LiveObject::entity)
            .distinct()
            .count());
    assertTrue(mirror.problems().getFirst().message().endsWith("2048 are not shown: 53"));

    puppets.loadWanted(new NullProgressMonitor());
    assertTrue(mirror.objects().allMatch(LiveObject::isMarker));
    assertTrue(mirror.problems().getLast().message().contains("(and 254 more)"));
    rows.reset(true);
    spawn(0, SEEN);
    mirror.follow(rows);
    assertFalse(puppets.hasWanted());
  }

  @Test
  void onlyMovedRowsAreRefreshedAndNothingIsAllocated() {
    IntStream.range(0, CAPACITY).forEach(entry -> add(entry, SEEN, Pose.IDENTITY));
    mirror.follow(rows);
    assertFalse(mirror.follow(rows));

    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int round = 1; round <= 100; round++) {
      rows.poses()[0] = round;
      rows.poses()[POSE * (CAPACITY - 1)] = round;
      mirror.follow(rows);
    }
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;

    assertEquals(2, mirror.refreshed());
    assertTrue(allocated < 100 * 16, () -> allocated + " bytes");
    assertEquals(100, mirror.find(object(0)).orElseThrow().pose().orElseThrow().position().x());
  }

  @Test
  void theGamesMapIsFoundByWhicheverTagItKnows() {
    Catalog game = Harbor.game();
    Worlds worlds = Worlds.discover(game, new NullProgressMonitor());
    BiFunction<Tag, Tag, Optional<SceneSpec>> find =
        (map, mission) ->
            GameMaps.specOf(
                new LoadedWorld(map, mission, Tag.NONE, 0, "", -1, List.of()), worlds, game);

    assertEquals(Optional.of(SceneSpec.ofMap(Harbor.MAP)), find.apply(Harbor.MAP, TABLE));
    assertEquals(
        Optional.of(SceneSpec.ofMission(Harbor.MAP, Harbor.MISSION)),
        find.apply(Tag.NONE, Harbor.MISSION));
    assertEquals(Optional.empty(), find.apply(TABLE, Harbor.MISSION));
    assertEquals(Optional.empty(), find.apply(Tag.NONE, Tag.NONE));
  }

  private void load(Catalog catalog) {
    scene = Scene.load(catalog, SceneSpec.ofMap(Harbor.MAP), new NullProgressMonitor());
    puppets = new Puppets(Optional.of(catalog));
    mirror = new Mirror(ReportablePlacements.of(scene), puppets);
  }

  private static RowKey key(int entry) {
    return new RowKey(TABLE, "Placement", 0x30 + 0x90 * entry);
  }

  private int object(int entry) {
    return scene.find(key(entry))[0];
  }

  private Pose authored(int entry) {
    return scene.worldPose(object(entry));
  }

  private List<Integer> replaced() {
    return IntStream.range(0, 4).filter(entry -> mirror.replaces(object(entry))).boxed().toList();
  }

  private static Pose moved(Pose pose, float metres) {
    return new Pose(pose.position().plus(new Vec3(0, 0, metres)), pose.rotation(), pose.scale());
  }

  @Test
  void rowsThatOnlyShiftAreNotRefreshedAndKeepWhatWasFound() {
    add(0, SEEN, authored(0));
    add(1, SEEN, moved(authored(1), 1));
    add(2, SEEN, authored(2));
    mirror.follow(rows);

    rows.reset(false);
    spawn(1, SEEN);
    add(2, SEEN, authored(2));
    add(1, SEEN, moved(authored(1), 1));
    add(0, SEEN, moved(authored(0), 1));
    mirror.follow(rows);

    assertEquals(1, mirror.refreshed());
    assertEquals(List.of(0, 1), replaced());
  }

  private void add(int entry, int flags, Pose pose) {
    Vec3 at = pose.position();
    Quat turn = pose.rotation();
    System.arraycopy(
        new float[] {at.x(), at.y(), at.z(), pose.scale(), turn.x(), turn.y(), turn.z(), turn.w()},
        0,
        rows.poses(),
        rows.count() * POSE,
        POSE);
    addRow(TABLE.value(), entry, 0, flags);
  }

  private void spawn(int entity, int flags) {
    addRow(-1, -1, 0x80900000 + entity, SPAWNED | flags);
  }

  private void addRow(int table, int tableRow, int entity, int flags) {
    int row = rows.count();
    rows.resize(row + 1, rows.isExhaustive());
    rows.set(row, row, 1, table, tableRow, entity);
    rows.setFlags(row, flags);
  }
}
