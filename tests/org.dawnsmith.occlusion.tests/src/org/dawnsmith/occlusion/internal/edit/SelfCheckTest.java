package org.dawnsmith.occlusion.internal.edit;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.occlusion.Worlds.box;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.occlusion.Worlds;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.occlusion.internal.format.Tome;
import org.dawnsmith.occlusion.internal.voxels.Voxel;
import org.dawnsmith.occlusion.internal.voxels.VoxelBox;
import org.dawnsmith.occlusion.internal.voxels.VoxelSet;
import org.junit.jupiter.api.Test;

class SelfCheckTest {
  private static final VoxelSet IN_WALL = at(4);
  private static final VoxelSet BESIDE_WALL = at(8);

  private static VoxelSet at(int x) {
    return VoxelSet.of(VoxelBox.of(new Voxel(x, 8, 8)), voxel -> true);
  }

  private static Tome baked(Box... solids) {
    var baker = new TomeBaker(box(0, 0, 0, 16, 16, 16), 16, 1).solid(box(4, 0, 0, 6, 16, 16));
    Stream.of(solids).forEach(baker::solid);
    return Worlds.read(baker.bake());
  }

  private static Runnable check(List<VoxelSet> opened, List<VoxelSet> closed, Tome result) {
    return new SelfCheck(new TomeDraft(new Baked(baked()), opened, closed), result)::run;
  }

  @Test
  void aResultThatIsNotWhatWasAskedForFails() {
    assertRefused(check(List.of(IN_WALL), List.of(), baked()), "an opened place has no cluster");
    assertRefused(
        check(List.of(), List.of(BESIDE_WALL), baked()), "a closed place still has a cell");
    assertRefused(
        check(List.of(), List.of(BESIDE_WALL), baked(box(8, 8, 8, 10, 9, 9))),
        "a place that was not edited");
    assertRefused(
        check(List.of(), List.of(), baked(box(10, 0, 0, 11, 16, 16))), "the number of clusters");
  }

  @Test
  void aResultThatIsWhatWasAskedForPasses() {
    assertDoesNotThrow(check(List.of(), List.of(BESIDE_WALL), baked(box(8, 8, 8, 9, 9, 9)))::run);
  }
}
