package org.dawnsmith.occlusion;

import static org.dawnsmith.occlusion.Worlds.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.format.TomeWriter;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;

class TomeFormatTest {
  @Test
  void theWorkedTomeHasItsKnownSizeAndChecksum() {
    TagData tome = data(TomeWriter.write(wallTome()));

    assertEquals(0x2F0, tome.length());
    assertEquals(0x871A3A09, tome.i32(4));
    assertEquals(0x220, tome.i32(tome.i32(0xA0)));
    assertEquals(0xD0, tome.i32(0x220 + 0x2C) >>> 8);
    assertEquals(0x3CC, tome.i32(0x220 + tome.i32(0x220 + 0x1C)));
    assertEquals(0x1C, tome.i32(0x220 + tome.i32(0x220 + 0x20)));
  }

  @Test
  void aPointFindsItsClusterUnlessItIsInTheWallOrOutside() {
    Tome tome = read(TomeWriter.write(wallTome()));

    assertEquals(OptionalInt.of(0), tome.clusterAt(new Vec3(0, 0, 0)));
    assertEquals(OptionalInt.empty(), tome.clusterAt(new Vec3(4, 8, 8)));
    assertEquals(OptionalInt.of(1), tome.clusterAt(new Vec3(6, 8, 8)));
    assertEquals(OptionalInt.of(1), tome.clusterAt(new Vec3(16, 16, 16)));
    assertEquals(OptionalInt.empty(), tome.clusterAt(new Vec3(16.01f, 8, 8)));
  }

  @Test
  void aBakedTomeHasLeafAndHierarchyTiles() {
    Tome tome =
        read(
            new TomeBaker(box(-8, 0, 0, 24, 16, 8), 8, 1)
                .solid(box(2, 0, 0, 4, 12, 8))
                .object(box(5, 5, 1, 6, 6, 2), 7, 8)
                .bake());

    assertEquals(8, tome.tileTree().leafTileCount());
    assertEquals(15, tome.tiles().size());
    assertEquals(Optional.empty(), tome.cellAt(new Vec3(3, 3, 3)));
    assertEquals(
        1, tome.cell(tome.cellAt(new Vec3(5.5f, 5.5f, 1.5f)).orElseThrow()).objects().count());
    assertArrayEquals(new int[] {7, 8}, tome.objects().userIds());
  }
}
