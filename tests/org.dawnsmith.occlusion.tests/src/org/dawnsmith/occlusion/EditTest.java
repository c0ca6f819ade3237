package org.dawnsmith.occlusion;

import static org.dawnsmith.occlusion.Worlds.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.occlusion.internal.format.Cell;
import org.dawnsmith.occlusion.internal.format.CellId;
import org.dawnsmith.occlusion.internal.format.Face;
import org.dawnsmith.occlusion.internal.format.Grid;
import org.dawnsmith.occlusion.internal.format.KdNode;
import org.dawnsmith.occlusion.internal.format.Portal;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.TomeReader;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.dawnsmith.occlusion.internal.format.ViewTree;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;

class EditTest {
  private static final Box WALL = box(4.1, -0.9, -0.9, 5.9, 16.9, 16.9);
  private static final Box MOVED_WALL = box(10.1, -0.9, -0.9, 11.9, 16.9, 16.9);
  private static final Move ALONG_X = move(WALL, MOVED_WALL);
  private static final byte[] WALL_TOME = TomeWriter.write(wallTome());

  /** The clusters along x, one for each metre; a dash for none. */
  private static String clustersAlongX(Tome tome) {
    return IntStream.range(0, 16)
        .mapToObj(x -> tome.clusterAt(new Vec3(x + 0.5f, 8.5f, 8.5f)))
        .map(cluster -> cluster.isPresent() ? String.valueOf(cluster.getAsInt()) : "-")
        .collect(Collectors.joining());
  }

  private static List<String> describe(List<Portal> portals, Tome tome) {
    return portals.stream()
        .map(
            portal ->
                portal.face()
                    + " at "
                    + Math.round(new Grid(tome.box()).toWorld(0, portal.plane())))
        .toList();
  }

  private static void assertUnchanged(byte[] tome, Move move, String reason) {
    TomeEdit edit = edit(tome, List.of(), move);
    assertEquals(data(tome), edit.tome());
    String note = edit.note().orElseThrow();
    assertTrue(
        note.startsWith("Occlusion tome 80A00020 was left unchanged: ") && note.contains(reason),
        note);
  }

  @Test
  void theWorkedWallOpensItsOldPlaceAndClosesItsNew() {
    Tome tome = edited(WALL_TOME, List.of(), ALONG_X);

    assertEquals("0000011111--1111", clustersAlongX(tome));
    List<Cell> cells = tome.tiles().get(0).cells();
    assertEquals(List.of("HIGH_X at 7"), describe(cells.get(0).portals(), tome));
    assertEquals(List.of("LOW_X at 3"), describe(cells.get(1).portals(), tome));
    assertEquals(List.of(), cells.get(2).portals());
    assertEquals(Optional.of(new CellId(0, 2)), tome.cellAt(new Vec3(13, 8, 8)));
    assertEquals(cells.get(1).objects(), cells.get(2).objects());
  }

  @Test
  void clustersThatTheWallKeptApartGrowAndGetAPortalEachWay() {
    Tome tome = edited(WALL_TOME, List.of(), ALONG_X);

    for (int cluster = 0; cluster < 2; cluster++) {
      assertEquals(
          List.of(CellId.ofCluster(1 - cluster)),
          tome.clusters().get(cluster).portals().stream().map(Portal::target).toList());
      assertTrue(
          new Grid(tome.box())
              .toWorld(tome.clusters().get(cluster).box())
              .contains(box(3, 0, 0, 7, 16, 16)));
    }
  }

  @Test
  void aRemovalOnlyOpens() {
    assertEquals(
        "0000011111111111",
        clustersAlongX(edited(WALL_TOME, List.of(), new Move(mesh(WALL), Optional.empty()))));
  }

  @Test
  void aWallThatOverhangsTheTomeFarStillCloses() {
    assertEquals(
        "0000011111--1111",
        clustersAlongX(
            edited(WALL_TOME, List.of(), move(WALL, box(10.1, -40, -40, 11.9, 60, 60)))));
  }

  @Test
  void aWallThatMovesWithinItsOldPlaceStillSeparates() {
    Tome tome = edited(WALL_TOME, List.of(), move(WALL, box(5.1, -0.9, -0.9, 6.9, 16.9, 16.9)));

    assertEquals("00000--111111111", clustersAlongX(tome));
    assertTrue(tome.tiles().get(0).cells().stream().allMatch(cell -> cell.portals().isEmpty()));
  }

  @Test
  void geometryThatStaysIsNotOpened() {
    Tome tome = edited(WALL_TOME, List.of(mesh(box(5.1, -0.9, -0.9, 5.9, 16.9, 16.9))), ALONG_X);

    assertEquals("00000-1111--1111", clustersAlongX(tome));
  }

  @Test
  void aMeshThatDidNotBlockSightChangesNothing() {
    TomeEdit edit =
        edit(
            WALL_TOME,
            List.of(),
            move(box(9.1, 4.1, 4.1, 10.9, 9.9, 9.9), box(12.1, 4.1, 4.1, 13.9, 9.9, 9.9)));

    assertEquals(new TomeEdit(data(WALL_TOME), Optional.empty()), edit);
  }

  @Test
  void aMeshAcrossOpenPortalsIsNoOccluder() {
    byte[] empty = new TomeBaker(box(0, 0, 0, 16, 16, 16), 8, 1).bake();

    Tome tome = edited(empty, List.of(), move(box(7.1, 2.1, 2.1, 8.9, 13.9, 13.9), MOVED_WALL));

    assertTrue(tome.cellAt(MOVED_WALL.center()).isPresent());
  }

  @Test
  void aMeshWithoutAnInsideClosesNothing() {
    var sheet = new Mesh(mesh(MOVED_WALL).corners().subList(0, 30));

    assertEquals(
        "0000011111111111",
        clustersAlongX(edited(WALL_TOME, List.of(), new Move(mesh(WALL), Optional.of(sheet)))));
  }

  @Test
  void aMoveOutsideTheTomeChangesNothing() {
    assertEquals(
        data(WALL_TOME),
        edit(WALL_TOME, List.of(), move(box(50, 0, 0, 52, 9, 9), MOVED_WALL)).tome());
  }

  @Test
  void hierarchyTilesLoseThePortalsThatANewWallCovers() {
    Box from = box(2.1, -0.9, -0.9, 3.9, 8.9, 8.9);
    byte[] bytes =
        new TomeBaker(box(0, 0, 0, 64, 8, 8), 8, 1)
            .solid(from)
            .object(box(60, 4, 4, 61, 5, 5), 1)
            .bake();
    var eye = new Vec3(0.5f, 4.5f, 4.5f);

    Tome removed = edited(bytes, List.of(), new Move(mesh(from), Optional.empty()));
    Tome moved = edited(bytes, List.of(), move(from, box(31.1, -0.9, -0.9, 32.9, 8.9, 8.9)));

    assertFalse(Sight.far(read(bytes), eye).maySee(eye, 0));
    assertTrue(Sight.far(removed, eye).surelySees(eye, 0));
    assertFalse(Sight.far(moved, eye).maySee(eye, 0));
  }

  @Test
  void thePiecesOfACellAreLinkedAroundTheNewPlace() {
    Tome tome =
        edited(
            WALL_TOME,
            List.of(),
            new Move(
                mesh(WALL),
                Optional.of(
                    mesh(
                        box(-1, -3, -3, 1, 3, 3),
                        new Pose(new Vec3(11, 8, 8), Quat.fromEuler(new Vec3(0, 0, 30)), 1)))));

    for (int cell = 0; cell < 16 * 16 * 16; cell++) {
      var point = new Vec3(cell % 16 + 0.5f, cell / 16 % 16 + 0.5f, cell / 256 + 0.5f);
      Optional<CellId> here = tome.cellAt(point);
      Optional<CellId> next = tome.cellAt(point.plus(new Vec3(0, 1, 0)));
      if (here.isPresent() && next.isPresent() && !here.equals(next)) {
        assertTrue(
            tome.cell(here.get()).portals().stream()
                .anyMatch(
                    portal -> portal.face() == Face.HIGH_Y && portal.target().equals(next.get())),
            point.toString());
      }
    }
    assertTrue(tome.tiles().get(0).cells().size() > 2 + 6, "six slabs, and steps along the wall");
  }

  @Test
  void whenClosingNeedsTooManyCellsTheOldPlaceIsStillOpened() {
    Tome crowded =
        withTiles(
            wallTome(),
            (slot, tile) -> {
              var cells = new ArrayList<>(tile.cells());
              cells.addAll(Collections.nCopies(2045, tile.cells().getFirst()));
              return with(tile, cells, tile.view());
            });

    TomeEdit edit = edit(TomeWriter.write(crowded), List.of(), ALONG_X);

    assertEquals("0000011111111111", clustersAlongX(TomeReader.read(edit.tome())));
    assertEquals(
        Optional.of(
            "Occlusion tome 80A00020 was opened at the old place, but the new place does not occlude: tile 0 would have more than 2047 cells. The game only draws more than it needs to"),
        edit.note());
  }

  @Test
  void aTomeThatCannotBeEditedIsLeftUnchangedWithTheReason() {
    byte[] flagged = WALL_TOME.clone();
    flagged[0x10] = 1;
    assertUnchanged(flagged, ALONG_X, "0x10");
    assertUnchanged(TomeWriter.write(wallTome("3.3.6 T 16.0")), ALONG_X, "no voxel size");
    assertUnchanged(TomeWriter.write(wallTome("SH 0.7")), ALONG_X, "off the voxel grid");
    assertUnchanged(TomeWriter.write(wallTome("SH 0.001")), ALONG_X, "more than 64000000 voxels");
    assertUnchanged(
        TomeWriter.write(
            withTiles(wallTome(), (slot, tile) -> with(tile, tile.cells(), ViewTree.NONE))),
        ALONG_X,
        "no view tree");
    assertUnchanged(
        TomeWriter.write(
            withTiles(
                wallTome(),
                (slot, tile) ->
                    with(
                        tile,
                        List.of(),
                        ViewTree.of(
                            new KdNode.Leaf(ViewTree.SOLID),
                            tile.box(),
                            List.of(),
                            new float[0])))),
        ALONG_X,
        "no cell for the opened space");
    assertUnchanged(WALL_TOME, move(WALL, box(0, 0, 0, Float.NaN, 1, 1)), "not finite");
  }

  @Test
  void anEditCanBeCancelled() {
    var monitor = new NullProgressMonitor();
    monitor.setCanceled(true);

    assertThrows(
        OperationCanceledException.class,
        () -> Tomes.edit(data(WALL_TOME), List.of(ALONG_X), List.of(), monitor));
  }
}
