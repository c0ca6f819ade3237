package org.dawnsmith.occlusion.internal.voxels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.Worlds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VoxelizerTest {
  private static final VoxelGrid GRID = new VoxelGrid(new Vec3(-8, -8, -8), 0.5);
  private static final Voxelizer VOXELIZER =
      new Voxelizer(GRID, new VoxelBox(new Voxel(0, 0, 0), new Voxel(32, 32, 32)));
  private static final Box BODY = Worlds.box(-3, -1, -2, 3, 1, 2);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aTurnedBoxFillsTheVoxelsThatItsEquationsSay(int seed) {
    var random = new Random(seed * 31_337L);
    var pose =
        new Pose(
            new Vec3(random.nextFloat(), random.nextFloat(), 0),
            Quat.fromEuler(
                new Vec3(random.nextFloat(180), random.nextFloat(180), random.nextFloat(180))),
            1);

    VoxelSet inside = VOXELIZER.inside(Worlds.mesh(BODY, pose));
    VoxelSet solid = VOXELIZER.solid(Worlds.mesh(BODY, pose));

    for (Voxel voxel : VOXELIZER.box()) {
      Vec3 center = pose.unapply(GRID.center(voxel));
      Box cube = GRID.toWorld(VoxelBox.of(voxel));
      assertEquals(BODY.contains(center), inside.contains(voxel), voxel.toString());
      if (IntStream.range(0, 8)
          .anyMatch(corner -> BODY.contains(pose.unapply(cube.corner(corner))))) {
        assertTrue(solid.contains(voxel), voxel.toString());
      } else if (!BODY.grownBy(0.44f).contains(center)) {
        assertFalse(solid.contains(voxel), voxel.toString());
      }
    }
  }

  @Test
  void aFaceOnAPlaneOfTheGridTouchesBothSides() {
    assertEquals(14 * 6 * 10, VOXELIZER.solid(Worlds.mesh(BODY)).stream().count());
    assertEquals(12 * 4 * 8, VOXELIZER.inside(Worlds.mesh(BODY)).stream().count());
  }

  @Test
  void facesThroughTheCentresOfVoxelsDoNotLeak() {
    assertEquals(14 * 6 * 10, VOXELIZER.inside(Worlds.mesh(BODY.grownBy(0.25f))).stream().count());
  }

  @Test
  void whatIsEnclosedIsWhatNoStepsFromTheBorderReach() {
    var random = new Random(1);
    for (int round = 0; round < 200; round++) {
      var size = new Voxel(random.nextInt(9), random.nextInt(9), random.nextInt(9));
      var box = new VoxelBox(new Voxel(-1, 0, -2), size);
      VoxelSet walls = VoxelSet.of(box, voxel -> random.nextInt(10) < 7);
      VoxelSet outside =
          VoxelSet.of(box, voxel -> !box.grownBy(-1).contains(voxel) && !walls.contains(voxel));
      outside.spread((voxel, face) -> !walls.contains(voxel.next(face)));

      assertEquals(
          VoxelSet.of(box, voxel -> !outside.contains(voxel)).stream().toList(),
          walls.withEnclosed().stream().toList());
    }
  }
}
