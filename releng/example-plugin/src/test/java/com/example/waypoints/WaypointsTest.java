package com.example.waypoints;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.testkit.GameTag;
import org.dawnsmith.testkit.TestProject;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaypointsTest {
  @TempDir Path folder;

  @Test
  void aBuoyMovesInTheWorldAndTheBuiltRouteHasItsNewLengths() {
    TestProject project = TestProject.onSampleGame(folder);
    RowKey buoy = project.objects(Route.LAYOUT).getFirst();
    assertEquals(List.of(12f, 13f, 10f, 0f), legs(project.installed(), buoy.source()));

    // The fairway runs south, so this is sideways to its first leg.
    project.move(List.of(buoy), new Vec3(9, 0, 0));

    Vec3 shown = project.shownAt(buoy).getFirst().position();
    assertEquals(0, shown.minus(new Vec3(15, -12, 0)).length(), 1e-4);
    Catalog built = project.build().tags();
    assertEquals(15, legs(built, buoy.source()).getFirst(), 1e-4);
    assertEquals(38, built.read(buoy.source()).f32(Route.TOTAL_LENGTH), 1e-4);
  }

  @Test
  void aLegOfNoLengthIsRefused() {
    var route = new TagEditor(0x20);
    Rows rows = route.appendArray(Route.WAYPOINTS, Route.WAYPOINT_CLASS, 2, Route.WAYPOINT_SIZE);
    route.put(rows.offset(0), Pose.IDENTITY).put(rows.offset(1), Pose.at(new Vec3(1, 0, 0)));
    TestProject project =
        TestProject.onTags(
            folder, List.of(new GameTag(Route.CLASS, route.toData(Tag.of(0x200, 0)))));
    RowKey second = project.objects(Route.LAYOUT).getLast();

    Refusal refusal =
        assertThrows(Refusal.class, () -> project.set(second, Values.NONE.withPosition(Vec3.ZERO)));

    assertTrue(refusal.getMessage().contains("waypoints 1 and 2"), refusal.getMessage());
  }

  @Test
  void addedAndRemovedBuoysAreShownAndBuiltWhileTheOthersKeepTheirKeys() {
    TestProject project = TestProject.onSampleGame(folder);
    List<RowKey> buoys = project.objects(Route.LAYOUT);
    List<Pose> last = project.shownAt(buoys.getLast());
    var added = new ArrayList<RowKey>();

    project.perform(Additions.remove(List.of(buoys.getFirst())));
    project.perform(
        Additions.copy(buoys.getFirst(), Values.NONE.withPosition(new Vec3(12, 5, 0)), added::add));
    project.perform(
        Additions.copy(buoys.getFirst(), Values.NONE.withPosition(new Vec3(0, 5, 0)), added::add));

    assertEquals(List.of(), project.shownAt(buoys.getFirst()));
    assertEquals(last, project.shownAt(buoys.getLast()));
    // The route is turned: its own +Y is east.
    assertEquals(
        0,
        project.shownAt(added.getLast()).getFirst().position().minus(new Vec3(11, -12, 0)).length(),
        1e-4);
    Catalog built = project.build().tags();
    assertEquals(List.of(12f, 5f, 13f, 10f, 0f), legs(built, buoys.getFirst().source()));
    assertEquals(40, built.read(buoys.getFirst().source()).f32(Route.TOTAL_LENGTH), 1e-4);
  }

  @Test
  void aRouteKeepsTwoWaypointsAndADuplicateMustBeMoved() {
    TestProject project = TestProject.onSampleGame(folder);
    List<RowKey> buoys = project.objects(Route.LAYOUT);

    assertThrows(Refusal.class, () -> project.perform(Additions.remove(buoys.subList(1, 4))));
    project.perform(Additions.duplicate(List.of(buoys.getFirst()), key -> {}));

    assertTrue(project.check().stream().anyMatch(note -> note.message().contains("move it")));
  }

  @Test
  void scatteringIsOneUndoStep() {
    TestProject project = TestProject.onSampleGame(folder);
    RowKey buoy = project.objects(Route.LAYOUT).getFirst();
    var copies = new ArrayList<RowKey>();

    project.perform(new Scatter(6, 3).around(List.of(buoy), new Random(1), copies::add));

    assertEquals(6, copies.stream().map(project::values).distinct().count());
    copies.forEach(copy -> assertTrue(project.values(copy).position().length() <= 3));
    project.project().undo(new NullProgressMonitor());
    assertEquals(Map.of(), project.manifest().edits());
  }

  private static List<Float> legs(Catalog tags, Tag tag) {
    Route route = Route.read(tags, tag);
    return IntStream.of(route.waypoints().offsets())
        .mapToObj(row -> route.data().f32(row + Route.LEG_LENGTH))
        .toList();
  }
}
