package org.dawnsmith.packages.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;

class StaticViewsTest {
  private static final Tag TABLE = new Tag(0x810B800B);
  private static final Tag BLOCK = new Tag(0x810B8015);
  private static final Tag SET = new Tag(0x810B801D);

  private final Catalog game = Harbor.game();

  @Test
  void theIdHashGivesTheKnownValues() {
    assertEquals(0x15515FBC, IdMap.hash(1, 0));
    assertEquals(0xA22626E2, IdMap.hash(0x0123456789ABCDEFL, 0xDEADBEEF));
  }

  @Test
  void aTableLeadsToItsMeshesBoxesAndPlacement() {
    var table = InstanceTable.read(game, TABLE);
    var bounds = BoundsTable.read(game, table.boundsTag());

    assertEquals(4, table.rows().count());
    for (int row = 0; row < 4; row++) {
      assertTrue(game.isOfClass(table.mesh(row).orElseThrow(), Classes.STATIC_MESH));
      assertTrue(table.box().contains(bounds.box(row)));
    }
    assertEquals(List.of(1), StaticOwner.of(game, TABLE).stream().map(StaticOwner::mode).toList());
    assertEquals(1, table.placements(game).size());
  }

  @Test
  void theIdMapHoldsABakedIdAndNoOther() {
    var map = IdMap.read(game, game.ofClass(Classes.ID_MAP).getFirst());
    long id = BoundsTable.read(game, InstanceTable.read(game, TABLE).boundsTag()).id(0);

    assertTrue(map.contains(id));
    assertFalse(map.contains(~id));
  }

  @Test
  void everyTreeStandsInItsCell() {
    assertEquals(List.of(SET), DecoratorSet.ofBlock(game, BLOCK));
    var set = DecoratorSet.read(game, SET);
    BoundsTable cells = set.cells(game);
    int[] starts = set.cellStarts(cells);

    assertEquals(
        set.records().count(), set.types(game).stream().mapToInt(DecoratorSet.Type::count).sum());
    for (int cell = 0; cell + 1 < starts.length; cell++) {
      for (int index = starts[cell]; index < starts[cell + 1]; index++) {
        assertTrue(cells.box(cell).grownBy(0.01f).contains(set.axes(index).position()));
      }
    }
  }

  @Test
  void thePoseOfATreeMapsPointsAsItsAxesDo() {
    var random = new Random(3);
    for (int i = 0; i < 200; i++) {
      Quat turn =
          Quat.fromEuler(
              new Vec3(random.nextFloat(360), random.nextFloat(360), random.nextFloat(360)));
      var axes =
          new DecoratorAxes(
              new Vec3(1, 2, 3), 2, turn.rotate(new Vec3(1, 0, 0)), turn.rotate(new Vec3(0, 0, 1)));
      var point = new Vec3(0.5f, -2, 1);

      assertEquals(0, axes.pose().apply(point).minus(axes.apply(point)).length(), 1e-4);
    }
  }
}
